dungeons:
  - id: easy
    name: A Nice Day Out
    difficulty: easy
    icon: daisy
    story: The brochure says gentle slopes, and hardly mentions the screaming.
    expect: {win_rate: [0.65, 0.85], games: 200}

  - id: normal
    name: An Honest Day's Work
    difficulty: normal
    icon: crossed-swords
    story: Three floors, one boss, and no allowance for lunch.
    expect: {win_rate: [0.4, 0.6], games: 200}

  - id: hellish
    name: Against Medical Advice
    difficulty: hellish
    icon: fire
    story: The innkeeper asked you to settle up before you left.
    expect: {win_rate: [0.1, 0.3], games: 200}
