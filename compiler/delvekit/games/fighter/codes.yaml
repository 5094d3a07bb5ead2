map-cycle:
  severity: error
  summary: A map's arrows run in a circle.
  explanation: >-
    The party only moves forward, so no chain of arrows may lead back to a room. The message lists
    the rooms of one circle.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, to: Shed}
          - {name: Shed, to: [Barn, Well]}
          - {name: Barn, to: exit}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, to: Shed}
          - {name: Shed, to: Barn}
          - {name: Barn, to: exit}

dead-end:
  severity: error
  summary: No arrow leaves a room.
  explanation: >-
    Every room leads to another, or to `exit`, which is the next board or the boss.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, to: Shed}
          - {name: Shed, to: Barn}
          - {name: Barn}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, to: Shed}
          - {name: Shed, to: Barn}
          - {name: Barn, to: exit}

unreachable-room:
  severity: error
  summary: No route from the entrance leads to a room.
  explanation: >-
    The party comes in at the first room, or at those named under `entrance`, and follows each
    room's `to`.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, to: Shed}
          - {name: Shed, to: Barn}
          - {name: Barn, to: exit}
          - {name: Loft, to: Barn}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, to: [Shed, Loft]}
          - {name: Shed, to: Barn}
          - {name: Barn, to: exit}
          - {name: Loft, to: Barn}

unknown-room:
  severity: error
  summary: An arrow or an entrance names a room that its map does not have.
  explanation: >-
    Arrows point by name to rooms on the same side of the same board, or to `exit`.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, to: Shad}
          - {name: Shed, to: Barn}
          - {name: Barn, to: exit}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, to: Shed}
          - {name: Shed, to: Barn}
          - {name: Barn, to: exit}

duplicate-room:
  severity: error
  summary: Two rooms of one map have the same name, or one is called exit.
  explanation: >-
    Arrows point to rooms by name, so each room of a map needs its own. Different maps may repeat a
    name.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, to: Shed}
          - {name: Shed, to: Barn}
          - {name: Barn, to: exit}
          - {name: Well, to: Barn}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, to: Shed}
          - {name: Shed, to: Barn}
          - {name: Barn, to: exit}

room-kind:
  severity: error
  summary: A room's kind disagrees with its throw or its reward.
  explanation: >-
    A dangerous room imposes a throw and a plain one does not. Only a treasure room pays a reward.
    Leave `kind` out, and it follows from the rest.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, kind: dangerous, to: Shed}
          - {name: Shed, to: Barn}
          - {name: Barn, to: exit}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, throw: Jump, to: Shed}
          - {name: Shed, to: Barn}
          - {name: Barn, to: exit}

route-length:
  severity: warning
  summary: A route across a board is unusually short or long.
  explanation: >-
    A route crosses a board in 4 or 5 rooms, and the towers are sized for that. A set can allow
    other lengths under `figures.route`.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: [Well, Barn]}
          - {name: Well, to: Shed}
          - {name: Shed, to: Barn}
          - {name: Barn, to: exit}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, to: Shed}
          - {name: Shed, to: Barn}
          - {name: Barn, to: exit}

no-reverse:
  severity: error
  summary: A dungeon asks for the reverse of a map that has one side.
  explanation: >-
    A map has a second side only if it has `reverse`.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, to: Shed}
          - {name: Shed, to: Barn}
          - {name: Barn, to: exit}
    dungeons:
      - name: The Pit
        maps: [{map: The Yard, side: reverse}]
  mended: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, to: Shed}
          - {name: Shed, to: Barn}
          - {name: Barn, to: exit}
    dungeons:
      - name: The Pit
        maps: [The Yard]

tower-short:
  severity: error
  summary: The monsters cannot fill a dungeon's tower, or last its longest route.
  counts: [monsters]
  explanation: >-
    Each level of the tower needs as many monsters as the difficulty or `tower` says. Once it is
    empty, rooms draw from the unused level IV monsters, and there must be enough of those too.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    dungeons:
      - name: The Pit
        tower: [20, 4, 4, 3]
  mended: |
    game: fighter
    name: Example
    uses: [base]
    dungeons:
      - name: The Pit
        tower: [8, 4, 4, 3]

tower-overfull:
  severity: error
  summary: A dungeon names more monsters of a level than its tower holds.
  explanation: >-
    Each monster under `monsters` takes one place in its own level of the tower.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    dungeons:
      - name: The Pit
        difficulty: easy
        monsters: [Tax Dragon, Warlord Auntie]
  mended: |
    game: fighter
    name: Example
    uses: [base]
    dungeons:
      - name: The Pit
        difficulty: normal
        monsters: [Tax Dragon, Warlord Auntie]

named-too-often:
  severity: error
  summary: A dungeon names a piece more often than the set has copies of it.
  explanation: >-
    Each mention of a monster, a map or a hero takes one printed copy. Raise the piece's `count`.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    monsters:
      - {name: Eel, level: 1, hp: 3, damage: 1, count: 1}
    dungeons:
      - name: The Pit
        monsters: [Eel, Eel]
  mended: |
    game: fighter
    name: Example
    uses: [base]
    monsters:
      - {name: Eel, level: 1, hp: 3, damage: 1, count: 2}
    dungeons:
      - name: The Pit
        monsters: [Eel, Eel]

missing-piece:
  severity: error
  summary: A dungeon lacks a boss, a boss board, a target or enough maps.
  counts: [maps, boss_boards, bosses, targets]
  explanation: >-
    A game needs its maps, a boss board, a boss and a target. The base set has them all, and two
    maps.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    dungeons:
      - name: The Pit
        maps: 3
  mended: |
    game: fighter
    name: Example
    uses: [base]
    maps:
      - name: The Yard
        rooms:
          - {name: Gate, to: Well}
          - {name: Well, to: Shed}
          - {name: Shed, to: Barn}
          - {name: Barn, to: exit}
    dungeons:
      - name: The Pit
        maps: 3

throws-clash:
  severity: error
  summary: One piece asks for two throws that cannot be combined.
  explanation: >-
    Each special throw `needs` something, such as the throwing hand. Two that need the same thing
    cannot be made at once.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    monsters:
      - {name: Eel, level: 1, hp: 3, damage: 1, throw: [Weak Hand, Neighbour's Hand]}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    monsters:
      - {name: Eel, level: 1, hp: 3, damage: 1, throw: [Weak Hand, Eyes Shut]}

impossible-throw:
  severity: warning
  summary: A monster can appear in a room whose throw cannot be combined with its own.
  explanation: >-
    The party must then pay HP to swap the monster. The base set avoids this by giving rooms the
    throws of stance, facing, distance and path, and monsters those of hand and eye.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    monsters:
      - {name: Eel, level: 1, hp: 3, damage: 1, throw: Under a Leg}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    monsters:
      - {name: Eel, level: 1, hp: 3, damage: 1, throw: Weak Hand}

no-dice-left:
  severity: warning
  summary: A monster can ban all three hero dice.
  explanation: >-
    Taking back the dice then gives the party nothing to throw, and only white dice can end the
    fight.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    monsters:
      - {name: Eel, level: 1, hp: 3, damage: 1, abilities: [{do: [{ban: red}, {ban: blue}, {ban: green}]}]}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    monsters:
      - {name: Eel, level: 1, hp: 3, damage: 1, abilities: [{do: [{ban: red}, {ban: blue}]}]}

weapon-fields:
  severity: error
  summary: A weapon lacks its damage or its throw, or another card has them.
  explanation: >-
    A weapon is reusable, and adds `damage` in exchange for a special `throw`. Armor and items do
    what their `abilities` say.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    equipment:
      - {name: Mop, kind: weapon, price: 3, damage: 2}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    equipment:
      - {name: Mop, kind: weapon, price: 3, damage: 2, throw: Spin}

no-effect:
  severity: warning
  summary: An armor or an item does nothing.
  explanation: >-
    It would only fill a slot. A rule that only people can follow is written as `manual`.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    equipment:
      - {name: Hat, kind: armor, price: 1}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    equipment:
      - {name: Hat, kind: armor, price: 1, abilities: [{when: struck, do: {prevent: 1}}]}

endless-ability:
  severity: error
  summary: A card could be used at any time, without limit.
  explanation: >-
    An `any_time` ability needs a `limit`, or a card that is `single_use`.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    equipment:
      - {name: Sling, kind: item, price: 2, abilities: [{when: any_time, do: {damage: 1}}]}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    equipment:
      - {name: Sling, kind: item, price: 2, single_use: true, abilities: [{do: {damage: 1}}]}

uncarriable:
  severity: warning
  summary: No hero has a slot for an equipment card.
  counts: [heroes]
  explanation: >-
    Nobody could buy it, and it would be discarded when found.
  failing: |
    game: fighter
    name: Example
    heroes:
      - name: Monk
        slots: {weapon: 2}
        abilities:
          red: {do: {add_damage: 1}}
          blue: {do: {add_damage: 2}}
          green: {do: {add_damage: 3}}
    equipment:
      - {name: Apron, kind: armor, price: 3, abilities: [{when: struck, do: {prevent: 1}}]}
  mended: |
    game: fighter
    name: Example
    heroes:
      - name: Monk
        slots: {weapon: 2, armor: 1}
        abilities:
          red: {do: {add_damage: 1}}
          blue: {do: {add_damage: 2}}
          green: {do: {add_damage: 3}}
    equipment:
      - {name: Apron, kind: armor, price: 3, abilities: [{when: struck, do: {prevent: 1}}]}

unaffordable:
  severity: warning
  summary: An equipment card costs more gold than the game has.
  explanation: >-
    The treasury never holds more than the supply, which is 30 gold unless `figures.supply` says
    otherwise.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    equipment:
      - {name: Mop, kind: weapon, price: 40, damage: 2, throw: Spin}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    equipment:
      - {name: Mop, kind: weapon, price: 4, damage: 2, throw: Spin}

bad-target:
  severity: error
  summary: A target cannot be played or drawn.
  explanation: >-
    The bullseye is worth more than any other section, some section has odds above 0, and spots,
    holes and bones lie in rings that exist.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    targets:
      - name: Dartboard
        rings: [{value: 2, odds: 6}, {value: 12, odds: 3}]
        bullseye: {value: 10, odds: 1}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    targets:
      - name: Dartboard
        rings: [{value: 2, odds: 6}, {value: 4, odds: 3}]
        bullseye: {value: 10, odds: 1}

two-backs:
  severity: error
  summary: A boss's `reverse` cannot be printed on its back.
  explanation: >-
    A card has two sides. The first form names the second as its `reverse`, and the second names
    none, though it may `become` the first again. Neither can be a card that you own.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    bosses:
      - {name: Grub, hp: 8, damage: 1, reverse: Moth, abilities: [{when: dies, do: {become: Moth}}]}
      - {name: Moth, hp: 8, damage: 2, reverse: Grub}
  mended: |
    game: fighter
    name: Example
    uses: [base]
    bosses:
      - {name: Grub, hp: 8, damage: 1, reverse: Moth, abilities: [{when: dies, do: {become: Moth}}]}
      - {name: Moth, hp: 8, damage: 2}
