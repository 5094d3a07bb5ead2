game: petz
id: petz
name: Mind the Teeth
version: "1"
description: >-
  Pets, cages, customers and exhibitions for Dungeon Petz, for imps who can spare a finger.

dungeons:
  - name: Market Day
    story: The shutters are up, the straw is fresh, and something in the back has stopped humming.
    icon: storefront
    expect: {win_rate: [0.15, 0.35], score: [68, 78], games: 200}

  - name: The Quiet Season
    story: The judges want good manners this year, and the first buyers want nothing with claws.
    icon: tea
    players: 2
    expect: {win_rate: [0.4, 0.6], score: [85, 95], games: 200}
    rounds:
      - {round: 2, exhibition: Puppy School}
      - {round: 3, exhibition: Sunday Lunch, customers: A Retired Ogre}
      - {round: 4, customers: The Heir to the Dark Throne}

  - name: Fangs Are In
    story: One countess was seen with one scar, and now everybody wants something that bites.
    icon: tooth
    expect: {score: [69, 79], games: 200}
    rounds:
      - {round: 2, exhibition: The Loudest Growl}
      - {round: 3, customers: The Head of Security}
      - {round: 4, exhibition: Fireworks Night, customers: Countess Nightshade}
    market:
      young: [Grudge Badger, Pocket Hydra]
      cages: Former Bank Vault
