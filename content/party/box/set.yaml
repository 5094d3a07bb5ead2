# Stand-ins for the coasters of a published box: of typical strength, and never printed.
# A number that is left out comes from `figures.typical`.
game: party
id: box
name: Your Own Box
version: "1"
description: >-
  Stand-ins for the coasters of a box that you own, so that your dungeons can be checked and
  played with them.
owned: true

characters:
  - {name: Your Fighter, race: human, class: fighter, hp: 11, defense: 1, bonus: {against: large}}
  - {name: Your Thief, race: halfling, class: thief, bonus: {against: slow}}
  - {name: Your Wizard, race: elf, class: wizard, hp: 7, damage: 3, bonus: {against: magical}}
  - {name: Your Cleric, race: dwarf, class: cleric, defense: 1, bonus: {against: undead}}
  - {name: Your Fifth Character, race: human, class: fighter, bonus: {against: nature}}
  - {name: Your Sixth Character, race: elf, class: wizard, bonus: {against: evil}}

monsters:
  - {name: A Level 1 Monster, level: 1, types: [primitive], count: 8}
  - {name: A Level 2 Monster, level: 2, types: [undead], count: 8}
  - {name: A Level 3 Monster, level: 3, types: [nature], count: 8}
  - {name: A Level 4 Monster, level: 4, types: [magical], count: 8}
  - {name: A Level 5 Monster, level: 5, types: [large], count: 8}
  - {name: A Boss, level: boss, types: [evil]}

rooms:
  - {name: A Level 1 Room, level: 1, count: 6}
  - {name: A Trapped Level 1 Room, level: 1, trap: {damage: 2}, count: 2}
  - {name: A Level 2 Room, level: 2, count: 6}
  - {name: A Trapped Level 2 Room, level: 2, trap: {damage: 2}, count: 2}
  - {name: A Level 3 Room, level: 3, count: 6}
  - {name: A Trapped Level 3 Room, level: 3, trap: {damage: 3}, count: 2}
  - {name: A Level 4 Room, level: 4, count: 6}
  - {name: A Trapped Level 4 Room, level: 4, trap: {damage: 3}, count: 2}
  - {name: A Level 5 Room, level: 5, count: 6}
  - {name: A Trapped Level 5 Room, level: 5, trap: {damage: 4}, count: 2}
  - {name: A Boss Room, level: boss}

treasures:
  - {name: A Valuable, kind: valuable, count: 12}
  - {name: A Trapped Valuable, kind: valuable, gems: 4, trap: true, count: 4}
  - name: A Weapon
    kind: weapon
    count: 10
    abilities: [{when: would_hit, do: {add_damage: 1}}]
  - name: An Item
    kind: item
    count: 8
    abilities: [{limit: once_per_encounter, do: {heal: 2}}]
  - name: A Spell
    kind: spell
    count: 8
    abilities: [{do: {damage: 3, to: monster}}]
