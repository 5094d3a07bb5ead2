# Pieces of One Deck Dungeon, for what was missed by some that were thought of with no sight of the
# reference.
game: onedeck
name: The Locksmith's Cellar
uses: [base]

keywords:
  - {name: Restful N, abilities: [{when: descends, do: {heal: N}}]}

heroes:
  - name: Safecracker
    solo: {strength: 2, agility: 3, magic: 2, health: 5}
    paired: {strength: 1, agility: 2, magic: 1, health: 3}
    abilities:
      - {name: Click, when: covered, if: {excess: 0}, limit: once_per_encounter, do: {roll: {heroic: 1}}}
    skill: {name: Turn Over, do: {flip: 1}}

encounters:
  - name: Glass Golem
    xp: 3
    boxes: [{strength: 3, hearts: 1}, {magic: 4, time: 2}]
    abilities: [{when: covered, do: {spend_time: {per: excess}}}]
    item: {magic: 1, keywords: [Restful 1]}
    skill: {name: Pocket, when: encounter_ends, do: {keep: 1}}
  - name: Puffer Toad
    xp: 3
    boxes: [{strength: 3, hearts: 1}, {agility: 3, hearts: 1}, {any: 5, wide: true, time: 2}]
    abilities: [{when: covered, if: {covered_box: 2}, do: {raise_boxes: 1}}]
    item:
      abilities: [{name: Toadstone, when: {would: damage}, limit: once_per_turn, do: {amount: {less: 1}}}]
    skill: {name: Hoard, pay: {magic: 2}, do: {keep: 2, color: strength}}
  - name: Wet Dog
    xp: 2
    boxes: [{strength: 3, hearts: 2}, {agility: 2, time: 1}]
    abilities: [{when: skill_used, do: {uncover: 1}}]
    counters: {charge: 2}
    item:
      strength: 1
      abilities: [{name: Whistle, when: placing, pay: {counters: {charge: 1}}, do: {gain: {agility: 4}}}]
    potion: {name: Flea Dip, do: {reroll: all}}
