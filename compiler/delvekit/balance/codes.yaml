bad-expectation:
  severity: error
  summary: A dungeon's `expect` asks for something that cannot be played or cannot be true.
  explanation: >-
    A range gives its lowest value first. The `party`, `players` and `skill` are those that `sim`
    would accept, and only games with bounces or throws have a skill.
  failing: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - {name: Den, difficulty: simple, levels: [2, 2, 1], boss: the-head-chef,
         expect: {win_rate: [0.9, 0.6]}}
  mended: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - {name: Den, difficulty: simple, levels: [2, 2, 1], boss: the-head-chef,
         expect: {win_rate: [0.6, 0.9]}}

expectation-missed:
  severity: error
  summary: Simulated games show that a dungeon is not as hard as it says.
  explanation: >-
    The smart bot played it on a fixed seed, and the whole 95% interval lies outside the range.
    Change the dungeon, or the range. A dungeon that extends another inherits its `expect`:
    write `expect: null` to drop that.
  command: check {} --balance --jobs 1
  failing: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - {name: Den, difficulty: simple, levels: [2, 2, 1], boss: the-head-chef,
         expect: {win_rate: [0.1, 0.2], games: 20}}
  mended: &met |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - {name: Den, difficulty: simple, levels: [2, 2, 1], boss: the-head-chef,
         expect: {win_rate: [0.5, 1], games: 20}}

expectation-unsure:
  severity: note
  summary: A simulated figure lies outside its range, but its interval reaches into it.
  explanation: >-
    That may be luck, so it does not fail. Four times the `games` halve the interval.
  command: check {} --balance --jobs 1
  failing: |
    game: party
    name: Example
    uses: [base]
    dungeons:
      - {name: Den, difficulty: simple, levels: [2, 2, 1], boss: the-head-chef,
         expect: {win_rate: [0.8, 0.9], skill: 1, games: 20}}
  mended: *met

expectation-met:
  severity: note
  summary: A simulated figure lies in the range that its dungeon expects.
  explanation: >-
    Nothing needs mending: the note gives the figure. Silence it if you want to hear only of misses.
  command: check {} --balance --jobs 1
  failing: *met
  mended: |
    game: party
    name: Example
    uses: [base]
    silence: [expectation-met]
    dungeons:
      - {name: Den, difficulty: simple, levels: [2, 2, 1], boss: the-head-chef,
         expect: {win_rate: [0.5, 1], games: 20}}

nothing-expected:
  severity: note
  summary: "`check --balance` found nothing to hold the set to."
  explanation: >-
    Only a set's own dungeons are played, and only those that have an `expect`.
  command: check {} --balance --jobs 1
  failing: |
    game: party
    name: Example
    uses: [base]
  mended: *met
