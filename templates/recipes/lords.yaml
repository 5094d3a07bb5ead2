# What a designer wants, and what to add to a set that uses the base set. The first piece is the
# one that was wanted. docs/cookbook.md is made from these files.
- want: a creature that drags the last adventurer to the front
  write: |
    creatures:
      - name: Hook Goblin
        wage: {food: 1}
        modes:
          - do: [{move: rear, to: front}, {damage: 1, to: front}]
- want: a trap that hurts more for each prisoner
  write: |
    traps:
      - name: Wall of Complaints
        do: {damage: {per: prisoners, plus: 2}}
- want: a room that earns a ransom
  write: |
    rooms:
      - name: Lost Property Desk
        abilities:
          - {when: {after: capture}, do: {gain: {gold: 1}}}
- want: an adventurer who recovers between battles
  write: |
    adventurers:
      - name: Hardened Rambler
        class: warrior
        rank: 2
        hp: 6
        abilities:
          - {when: battle_ends, do: {heal: 1}}
