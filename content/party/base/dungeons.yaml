# The easiest first. What each expects is for the first four characters.
dungeons:
  - name: Trouble in the Cellar
    story: The rats have formed a local government, and it is blocking the beer.
    difficulty: simple
    expect: {win_rate: [0.74, 0.86], players: 4, skill: 0.4}
    icon: beer
    levels: [2, 2, 1]
    boss: {monster: the-rat-alderman, room: the-council-drain}

  - name: Compliments to the Chef
    story: You sent the soup back. You have been asked to step into the kitchen.
    difficulty: simple
    expect: {win_rate: [0.74, 0.86], players: 4, skill: 0.4}
    icon: knife-fork
    levels: [2, 1, 2]
    boss: {monster: the-head-chef, room: the-pass}
    abilities:
      - name: Hot Plates
        when: would_strike
        if: {type: fire, coin: tails}
        do: {add_damage: 1}

  - name: The Wizard's Basement
    story: He has had no planning permission for any of the lower floors, or the moat.
    difficulty: medium
    expect: {win_rate: [0.52, 0.65], players: 4, skill: 0.4}
    icon: tower
    levels:
      - 2
      - [{room: the-library}, {}]
      - 2
      - 2
    boss: {monster: the-wizard-downstairs, room: the-sanctum-formerly-the-garage}

  - name: Tea with Great-Aunt
    story: She has been dead for three thousand years, and you never write.
    difficulty: medium
    expect: {win_rate: [0.52, 0.65], players: 4, skill: 0.4}
    icon: pyramids
    levels:
      - [{treasure: gravediggers-spade}, {}]
      - 2
      - 2
      - [{room: ancestors-gallery}, {}]
    boss: {monster: the-dowager-mummy, room: the-good-tomb}
    abilities:
      - name: Family Ties
        when: would_strike
        if: {type: undead, hero: true}
        do: {add_damage: 1}

  - name: Hostile Takeover
    story: A dragon has bought the kingdom, and plans to restructure it with fire.
    difficulty: hard
    expect: {win_rate: [0.22, 0.35], players: 4, skill: 0.4}
    icon: dragon-breath
    levels: [2, 2, 3, 2, 2]
    boss: {monster: the-two-headed-chairman, room: the-boardroom}
    abilities:
      - name: Economies of Scale
        when: would_strike
        if: {type: [large, fire]}
        do: {add_damage: 1}

  - name: The Bottom Line
    story: Someone has noticed that adventurers never declare their income.
    difficulty: hard
    expect: {win_rate: [0.26, 0.39], players: 4, skill: 0.4}
    icon: gold-bar
    levels:
      - 2
      - 2
      - 2
      - [{room: the-gift-shop}, {}, {}]
      - [{monster: bailiff-of-the-pit}, {}]
    boss: {monster: the-final-auditor, room: the-last-chance-saloon}
    abilities:
      - name: Windfall Tax
        when: battle_starts
        do: {damage: 1, to: hero}
