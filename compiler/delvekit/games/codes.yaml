cannot-play:
  severity: warning
  summary: A dungeon cannot be started with the pieces that the set has.
  explanation: >-
    Each of the set's own dungeons is set up as `play` would with no flags, and the hint is what
    `play` would say. Silence it in a set that is only meant to be used by others.
  failing: |
    game: party
    name: Example
    monsters: [{name: Rat, level: 1, hp: 4, damage: 1}, {name: King, level: boss, hp: 9, damage: 2}]
    rooms: [{name: Stairs, level: 1}, {name: Hall, level: boss}]
    treasures: [{name: Cup, kind: valuable, gems: 1, count: 2}]
    dungeons: [{name: Den, levels: [1], boss: King}]
  mended: |
    game: party
    name: Example
    uses: [base]
    dungeons: [{name: Den, difficulty: simple, levels: [2, 2, 1], boss: the-head-chef}]

cannot-print-used:
  severity: warning
  summary: Pieces of a used set cannot be printed with this set's settings, layouts or figures.
  explanation: >-
    The set's own pieces print. But `print --pool` and a dungeon's kit also hold those of the sets
    that it uses, at this set's sizes. To resize only your own kinds, use `sizes`.
  failing: |
    game: party
    name: Example
    uses: [base]
    print: {coaster: 50mm}
  mended: |
    game: party
    name: Example
    uses: [base]
    print: {coaster: 95mm}

left-out-of-kit:
  severity: warning
  summary: A dungeon's kit has no room for some of the set's own pieces that it could draw.
  explanation: >-
    A kit holds just enough to play once, so it is one of the many games that `sim` averages over,
    and may be easier or harder. `--pool` prints all that the dungeon could draw, and `sim --kit`
    measures the kit alone.
  command: print {} --dungeon den -o kit.pdf
  mended_command: print {} --dungeon den --pool -o kit.pdf
  failing: &crowded |
    game: party
    name: Example
    uses: [base]
    monsters:
      - {name: Rat, level: 1, hp: 4, damage: 1}
      - {name: Bat, level: 1, hp: 3, damage: 2}
      - {name: Cat, level: 1, hp: 5, damage: 1}
    dungeons: [{name: Den, difficulty: simple, levels: [2, 2, 1], boss: the-head-chef}]
  mended: *crowded
