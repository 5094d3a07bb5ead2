# What a designer wants, and what to add to a set that uses the base set. The first piece is the
# one that was wanted. docs/cookbook.md is made from these files.
- want: a foe that eats sixes
  write: |
    encounters:
      - name: Dice Moth
        xp: 2
        boxes: [{strength: 5, hearts: 1}, {magic: 4, time: 2}]
        item: {strength: 1}
        skill: {name: Nudge, do: {increase: 1}}
        abilities:
          - {when: rolled, if: {value: 6}, do: {discard: it}}
- want: a foe that comes back unless it is beaten outright
  write: |
    encounters:
      - name: Persistent Salesman
        xp: 2
        boxes: [{strength: 5, hearts: 1}, {magic: 4, time: 2}]
        item: {strength: 1}
        skill: {name: Patter, do: {reroll: 2}}
        abilities:
          - when: consequences
            if: {uncovered_box: {at_least: 1}}
            do: {return_to_deck: true}
- want: a hero who learns from pain
  write: |
    heroes:
      - name: Crash Tester
        solo: {strength: 3, agility: 2, magic: 2, health: 6}
        paired: {strength: 2, agility: 1, magic: 1, health: 4}
        abilities:
          - {when: {after: damage}, do: {modify: {strength: 1}, until: descends}, limit: once_per_turn}
