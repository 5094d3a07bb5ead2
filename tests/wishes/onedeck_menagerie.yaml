# Model-written pieces for One Deck Dungeon, thought of with no sight of the reference.
game: onedeck
name: The Menagerie
uses: [base]
encounters:
  - name: Soot Bat Swarm
    xp: 2
    boxes: [{agility: 4, hearts: 1}, {magic: 3, time: 2}]
    abilities: [{when: after_roll, do: {discard: all, color: agility, showing: [1, 2]}}]
    item: {agility: 1}
    skill: {name: Tumbler's Trick, pay: {agility: 1}, do: {flip: 2}}
  - name: Echo Knight
    xp: 4
    boxes: [{strength: 3, hearts: 1}, {strength: 3, hearts: 1}, {any: 7, wide: true, time: 2}]
    abilities:
      - {do: {values: different}}
      - {when: consequences, if: {uncovered_box: 0}, do: {add_xp: 1}}
    item: {strength: 1}
    skill: {name: Echo, do: {reroll: 1}}
heroes:
  - name: Wren
    solo: {strength: 2, agility: 2, magic: 3, health: 5}
    paired: {strength: 1, agility: 1, magic: 2, health: 3}
    feat: {name: Tinker, when: encounter_ends, do: {may: {save: 1, up_to: 2}}}
dungeons:
  - name: The Guttering Stair
    difficulty: 1
    floors: [{abilities: [{when: flees, do: {spend_time: 2}}, {modify: {wide_boxes: 2}, if: {open_door: {at_least: 3}}}]}, {}, {}]
    boss:
      name: Colossus
      health: 8
      boxes: [{strength: 5, hearts: 2, skulls: 2}, {magic: 5, hearts: 2, skulls: 2}]
      abilities:
        - {when: faced, if: {round: {at_least: 2}}, do: {set_aside: 1, to: {each: hero}}}
        - {when: encounter_ends, if: {covered_skull: {at_least: 3}}, do: {take_back: all, to: {each: hero}}}
