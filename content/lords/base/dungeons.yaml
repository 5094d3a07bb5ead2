dungeons:
  - name: Two Years to Qualify
    id: standard
    icon: locked-fortress
    flavor: Build it, staff it, pay for it, and keep the public out.
    expect: {win_rate: [0.15, 0.35], score: [13, 19], games: 200}

  - name: The Induction Day
    icon: help
    flavor: Two callers, two staff and a piano. Mind who goes first.
    combat:
      creatures: [doormat-kobold, odd-job-ogre]
      traps: [grand-piano]
      party: [big-osric, trainee-verger]
      combat_cards: [sticky-fingers, careers-advice]
      goal: {tiles_lost: 0}

  - name: A Delegation from the Parish
    icon: speech-bubbles
    flavor: The thief ruins traps and the priest ruins everything else.
    combat:
      food: 1
      creatures: [odd-job-ogre, hedge-hag, previous-owner]
      traps: [wet-cement, rebounding-door]
      party: [dame-hilda-the-prompt, borrowing-meg, sister-poultice]
      combat_cards: [dramatic-pause, umbrella-charm, rude-gesture]
      goal: {tiles_lost: 0, capture: all}

  - name: Someone Has Complained
    icon: angel-wings
    flavor: He has disarm, heal, magic and a clipboard.
    combat:
      tunnels: [c1, c2, b2, d2]
      conquered: [c1]
      gold: 1
      food: 2
      creatures: [night-porter, odd-job-ogre, hedge-hag]
      traps: [rusty-nail, coin-glued-to-the-floor]
      paladin: sir-clement-the-concerned
      party: [big-osric, gifted-pupil, apple-scrumper]
      combat_cards: [after-you, know-your-rights, sticky-fingers]
      goal: {tiles_lost: 1, capture: all}

  - name: The Final Inspection
    icon: scroll-unfurled
    flavor: Save the kitchen. It was only fitted in the spring.
    combat:
      year: 2
      tunnels: [c1, c3]
      rooms: [{room: fitted-kitchen, at: c2}]
      gold: 1
      food: 2
      imps: 1
      creatures: [load-bearing-statue, boiler-wyrm, hag-emerita]
      traps: [imp-in-a-cake, pepper-pot, wet-cement]
      paladin: dame-prudence-the-appalled
      party: [gudrun-doorbreaker, the-loss-adjuster, reader-in-fireballs]
      combat_cards: [cardboard-hero, jury-summons, general-strike]
      goal: {tiles_lost: 1, hold: c2, capture: all, keep: {traps: 1}}
