monsters:
  - name: Mould
    level: 1
    hp: 4
    damage: 1
    types: damp
    abilities:
      - {when: strikes, do: {heal: 1}}
