game: petz
id: petz
name: Mind the Teeth
version: "1"

dungeons:
  - name: Market Day
    story: The shutters are up, the straw is fresh, and something in the back has stopped humming.
    icon: storefront

  - name: The Quiet Season
    story: The judges want good manners this year, and the first buyers want nothing with claws.
    icon: tea
    players: 2
    rounds:
      - {round: 2, exhibition: Puppy School}
      - {round: 3, exhibition: Sunday Lunch, customers: A Retired Ogre}
      - {round: 4, customers: The Heir to the Dark Throne}

  - name: Fangs Are In
    story: One countess was seen with one scar, and now everybody wants something that bites.
    icon: tooth
    rounds:
      - {round: 2, exhibition: The Loudest Growl}
      - {round: 3, customers: The Head of Security}
      - {round: 4, exhibition: Fireworks Night, customers: Countess Nightshade}
    market:
      young: [Grudge Badger, Pocket Hydra]
      cages: Former Bank Vault
