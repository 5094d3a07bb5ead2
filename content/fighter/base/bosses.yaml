bosses:
  - name: The Regional Manager
    type: demon
    hp: 18
    damage: 2
    icon: player-king
    flavor: His door is always open. It is a trapdoor.

  - name: Old Mother Mildew
    type: ooze
    hp: 15
    damage: 2
    abilities: [{when: misses, do: {heal: 1}}]
    icon: poison-cloud
    flavor: She grows on you.

  - name: The Late King Osric
    type: undead
    hp: 15
    damage: 2
    throw: weak-hand
    icon: crown-of-thorns
    flavor: Four centuries late, and still not sorry.

  - name: Gladys, Eater of Knights
    type: beast
    hp: 16
    damage: 3
    abilities: [{do: {counts_as_miss: 1}}]
    icon: dragon-breath
    flavor: Tinned food keeps.
