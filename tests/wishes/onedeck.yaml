# Pieces that designers wished for, each said without `text` or `manual`.
game: onedeck
name: The Sunken Customs House
uses: [base]
keywords:
  - {name: Thick Hide N, abilities: [{when: {would: damage}, do: {amount: {less: N}}}]}
  - {name: Queasy, abilities: [{when: after_roll, do: {reroll: all, showing: [6]}}]}
heroes:
  - name: Wrecker
    solo: {strength: 2, agility: 1, magic: 1, health: 6}
    paired: {strength: 1, agility: 1, magic: 1, health: 4}
    feat: {name: False Light, do: {roll: {heroic: 2}, on_one: {damage: 1}}}
  - name: Diver
    solo: {strength: 2, agility: 1, magic: 1, health: 6}
    paired: {strength: 1, agility: 1, magic: 1, health: 4}
  - name: Turtle Rider
    solo: {strength: 2, agility: 1, magic: 1, health: 6}
    paired: {strength: 1, agility: 1, magic: 1, health: 4}
    keywords: [Thick Hide 1]
    abilities: [{name: Cornered, if: {hp: {at_most: half}}, modify: {strength: 1}}]
encounters:
  - name: Tide Waiter
    xp: 2
    boxes: [{magic: 5, armor: true}, {strength: 3, hearts: 2}, {agility: 3, time: 1}]
    item: {strength: 1}
    skill: {name: Vault, pay: {strength: 1}, do: {gain: {agility: 6}}}
  - name: Wet Steps
    xp: 2
    options: [{name: Wade, strength: 9, hearts: 2}, {name: Bail, agility: 6, cost: 3, hearts: 1}]
    item: {agility: 1}
    potion: {name: Second Wind, do: {reroll: all, showing: [1, 2]}}
  - name: Foghorn
    xp: 3
    boxes: [{strength: 4, hearts: 1}]
    abilities: [{when: rolled, if: {value: 6}, do: {discard: it}}]
    item: {magic: 1}
    skill: {name: Drown Out, pay: {magic: 2}, do: {remove_box: 1}}
  - name: Bonded Safe
    xp: 3
    boxes:
      - {any: 3, needs: exact, hearts: 1}
      - {any: 1, needs: pair, time: 2}
      - {any: 1, needs: run, hearts: 1}
    item: {agility: 1}
    skill: {name: Tumbler, do: {flip: 1}}
  - name: Bailiff
    xp: 4
    boxes: [{strength: 5, hearts: 1}]
    abilities: [{when: consequences, if: {uncovered_box: {at_least: 1}}, do: {return_to_deck: true}}]
    item: {strength: 1}
    skill: {name: Long Arm, modify: {agility: 1}}
  - name: Limpet
    xp: 2
    boxes: [{strength: 5, hearts: 3}]
    abilities: [{forbid: [flee, drink, trade]}]
    item: {health: 1}
    potion: {name: Oil, do: {modify: {boxes: -1}, until: encounter_ends}}
  - name: Bad Oyster
    xp: 2
    boxes: [{magic: 6, hearts: 1}]
    abilities: [{when: {after: damage}, do: {grant: Queasy, until: descends}}]
    item: {magic: 1}
    skill: {name: Pearl, when: levels_up, do: {gain_potion: 1}}
  - name: Bilge Thief
    xp: 2
    boxes: [{agility: 4, time: 1}]
    abilities:
      - {when: flees, do: {lose_potion: 1}}
      - {when: after_roll, do: {discard: {per: floor}}}
    item: {agility: 1}
    skill: {name: Short Cut, when: loots, do: {regain_time: 1}}
bosses:
  - {name: The Collector Unmasked, health: 8, boxes: [{magic: 2, hearts: 2, skulls: 4}]}
dungeons:
  - name: The Customs House
    difficulty: 1
    floors:
      - {}
      - abilities: [{when: flees, do: {spend_time: 1}}]
      - abilities: [{modify: {magic: -1}}]
    boss:
      name: The Collector
      health: 8
      reverse: The Collector Unmasked
      boxes: [{strength: 4, hearts: 1, skulls: 2}, {agility: 4, hearts: 1, skulls: 2}]
      abilities:
        - when: wounded
          if: {wound: {at_least: half}}
          do: {become: The Collector Unmasked, keeps_wounds: true}
