# One campaign, in order. What each expects is for that dungeon alone.
dungeons:
  - name: The Sideshows
    story: A fair has come to town at midnight, and nobody saw the wagons.
    difficulty: simple
    expect: {win_rate: [0.65, 0.95], players: 4, skill: 0.4, games: 100}
    icon: mdi:ferris-wheel
    levels:
      - [{room: the-coconut-shy}, {}]
      - [{room: the-wheel-of-misfortune}, {}, {room: the-prize-booth}]
      - [{monster: very-small-car}]
    boss: mr-punchline
    next: the-ghost-train
    keep: {treasures: 1, curses: all}

  - name: The Ghost Train
    story: The children went in an hour ago. You must be this brave to ride.
    difficulty: medium
    expect: {win_rate: [0.4, 0.7], players: 4, skill: 0.4, games: 100}
    icon: mdi:train
    levels:
      - 2
      - 2
      - [{room: the-tunnel-of-love}, {}]
      - [{monster: the-late-magician}]
    boss: the-13-13-to-nowhere
    next: the-big-top
    keep: {treasures: 1, curses: all}
    abilities:
      - {name: Lights Out, modify: {max_hp: 2}, to: {each: monster, where: {type: undead}}}

  - name: The Big Top
    story: Everyone in town has a seat, and none of them can get up. You are the last act.
    difficulty: hard
    expect: {win_rate: [0.15, 0.45], players: 4, skill: 0.4, games: 100}
    icon: mdi:tent
    levels:
      - 2
      - [{}, {}, {room: the-prize-booth}]
      - [{monster: very-small-car}, {}]
      - [{room: the-helter-skelter}, {}]
      - 1
    boss: {monster: the-ringmaster, room: the-centre-ring}
