# What a designer wants, and what to add to a set that uses the base set. The first piece is the
# one that was wanted. docs/cookbook.md is made from these files.
- want: a monster that shrugs off weak throws
  write: |
    monsters:
      - name: Iron Tortoise
        level: 1
        hp: 7
        damage: 1
        abilities:
          - {when: hits, if: {section: 1}, do: {set_damage: 0}}
- want: a monster that steals gold
  note: >-
    The party gets it back by slaying the thief.
  write: |
    monsters:
      - name: Purse Weasel
        level: 1
        hp: 6
        damage: 1
        abilities:
          - {when: misses, do: {steal: {gold: 1}}}
- want: a boss that has a second phase
  write: |
    bosses:
      - name: The Egg
        hp: 8
        damage: 1
        reverse: The Hatchling
        abilities:
          - {when: dies, do: {become: The Hatchling}}
      - {name: The Hatchling, hp: 10, damage: 3}
- want: armor that hits back
  write: |
    equipment:
      - name: Hedgehog Coat
        kind: armor
        price: 4
        abilities:
          - {when: {after: damage}, do: {damage: 1, to: doer}}
