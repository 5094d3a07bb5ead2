nearest-difficulty:
  severity: note
  summary: A dungeon declares no difficulty.
  explanation: >-
    The note says which of simple, medium and hard is nearest to its size. Declaring one prints it
    on the coaster, and has its size checked from then on.
  failing: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        levels: [2, 2, 1]
        boss: the-rat-alderman
  mended: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: simple
        levels: [2, 2, 1]
        boss: the-rat-alderman

difficulty-levels:
  severity: warning
  summary: A dungeon has more or fewer levels than its difficulty calls for.
  explanation: >-
    A simple dungeon has 3 levels, a medium one 4 and a hard one 5. The Boss is not a level. These
    are figures, which a set can change under `figures.difficulties`.
  failing: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: simple
        levels: [3, 2]
        boss: the-rat-alderman
  mended: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: simple
        levels: [2, 2, 1]
        boss: the-rat-alderman

difficulty-encounters:
  severity: warning
  summary: A dungeon is much longer or shorter than its difficulty calls for.
  explanation: >-
    With the Boss, a simple dungeon has about 6 encounters, a medium one 9 and a hard one 12. More
    than 2 away from that earns this warning.
  failing: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: simple
        levels: [3, 3, 3]
        boss: the-rat-alderman
  mended: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: simple
        levels: [3, 2, 2]
        boss: the-rat-alderman

too-few-coasters:
  severity: error
  counts: [monsters, rooms, treasures]
  summary: A dungeon needs more rooms, monsters or treasures than there are.
  explanation: >-
    Each encounter takes a room and a monster of its level, and a treasure, and no coaster is used
    twice. Coasters that the dungeon picks by hand, monsters that are set aside, and whatever its
    `draw` list leaves out cannot be drawn.
  failing: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: simple
        levels: [2, 2, 1]
        draw: [guard-snail, pickled-leech, heckler-demon, toll-troll]
        boss: the-rat-alderman
  mended: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: simple
        levels: [1, 2, 1]
        draw: [guard-snail, pickled-leech, heckler-demon, toll-troll]
        boss: the-rat-alderman

not-a-boss:
  severity: error
  summary: A dungeon's Boss is an ordinary monster.
  explanation: >-
    The Boss must be a monster with `level: boss`. To promote one, write a monster that `extends` it
    and has that level.
  failing: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: simple
        levels: [2, 2, 1]
        boss: toll-troll
  mended: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: simple
        levels: [2, 2, 1]
        boss: the-rat-alderman

wrong-level:
  severity: warning
  summary: A hand-picked room or monster is of another level than its encounter.
  explanation: >-
    It will be played where you put it, but its back shows its own level, so the players will see it
    coming.
  failing: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: simple
        levels: [2, [{monster: toll-troll}], 2]
        boss: the-rat-alderman
  mended: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: simple
        levels: [2, 2, [{monster: toll-troll}]]
        boss: the-rat-alderman

unusable-treasure:
  severity: warning
  counts: [characters]
  summary: No character can use a treasure.
  explanation: >-
    Its `only` lists races or classes that no character has, in the set or in those that it uses. It
    would be worth its gems and nothing more.
  failing: |
    game: party
    name: Example
    uses: [base]
    treasures:
      - name: Tin Whistle
        kind: item
        gems: 1
        only: [piper]
    classes: [piper]
  mended: |
    game: party
    name: Example
    uses: [base]
    treasures:
      - name: Tin Whistle
        kind: item
        gems: 1
        only: [bard]

two-backs:
  severity: error
  summary: A monster's `reverse` cannot be printed on its back.
  explanation: >-
    A coaster has two sides. The first form names the second as its `reverse`, and the second names
    none, though it may `become` the first again. Neither can be a coaster that you own.
  failing: |
    game: party
    name: Example
    monsters:
      - {name: Miller, level: 1, hp: 4, damage: 1, reverse: Wolf, abilities: [{when: dies, do: {become: Wolf}}]}
      - {name: Wolf, level: 1, hp: 6, damage: 2, reverse: Wolf}
  mended: |
    game: party
    name: Example
    monsters:
      - {name: Miller, level: 1, hp: 4, damage: 1, reverse: Wolf, abilities: [{when: dies, do: {become: Wolf}}]}
      - {name: Wolf, level: 1, hp: 6, damage: 2}

no-curse:
  severity: error
  summary: A step lays the curse of a room that has none.
  explanation: >-
    A curse is printed on its room, and `lay_curse` names that room. With `set_aside: true` the room
    is never drawn, and is there for its curse alone.
  failing: |
    game: party
    name: Example
    rooms:
      - name: Cracked Shrine
        level: 1
      - name: Vestry
        level: 1
        abilities: [{when: room_entered, do: {lay_curse: Cracked Shrine, to: hero}}]
  mended: |
    game: party
    name: Example
    rooms:
      - name: Cracked Shrine
        level: 1
        curse: {abilities: [{when: would_hit, do: {add_damage: -1}}]}
      - name: Vestry
        level: 1
        abilities: [{when: room_entered, do: {lay_curse: Cracked Shrine, to: hero}}]

broken-campaign:
  severity: error
  summary: A campaign cannot be played to an end.
  explanation: >-
    Following `next` from this dungeon leads back to it, or to a dungeon that is only a name. A
    campaign ends with the first dungeon that has no `next`.
  failing: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - {name: The Well, difficulty: simple, levels: [2, 2, 1], boss: the-rat-alderman, next: The Well}
  mended: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - {name: The Well, difficulty: simple, levels: [2, 2, 1], boss: the-rat-alderman}
