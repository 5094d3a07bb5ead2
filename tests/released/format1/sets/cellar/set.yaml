game: party
name: Cellar
types: [damp]
figures: {encounter_leeway: 3}
options: {experienced: true}
characters:
  - &cook
    name: Cook
    race: gnome
    class: thief
    hp: 9
    damage: 2
    bonus: {against: Damp, damage: 1}
    abilities: {name: Ladle, when: before_bounce, do: {multiply_damage: 2}}
  - {<<: *cook, name: Maid, class: cleric}
  - {name: Butler, extends: cook}
  - {name: Boots, extends: cook, bonus: null}
rooms:
  - {name: Steps, level: 1, trap: {damage: 1}}
  - {name: Vault, level: Boss}
treasures:
  - {name: Cork, kind: valuable, gems: 1, count: 2}
dungeons:
  - name: The Cellar
    story: Something has been at the port.
    levels: [[{monster: Mould}]]
    boss: {name: My Troll, owned: true}
    silence: nearest-difficulty
