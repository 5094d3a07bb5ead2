# A Dungeon Lords set. Try these in this folder:
#   delvekit check . --balance
#   delvekit play . --bot human,smart,smart,smart
#   delvekit play . --dungeon the-tradesmens-entrance
#   delvekit print . -o output/pieces.pdf
game: lords
name: The Starter Home
uses: [base]                         # borrow whatever you do not write yourself

creatures:
  - name: Cellar Toad
    wage: {food: 1}                  # paid on hiring, and again each pay day
    modes:                           # it uses one in a battle; its text is written from these
      - do: {damage: 3}              # to the front adventurer, unless you say otherwise
      - do: {damage: 2, to: rear}
    icon: mdi:paw                    # find more with: delvekit icons skull
    flavor: Came with the property.

rooms:
  - name: Pickling Vault
    zone: lower                      # upper, lower, core or rim; leave it out for anywhere
    abilities:
      - pay: {work: 3}               # three imps, busy for the season
        do: {gain: {food: 2}}
    icon: mdi:barrel

traps:
  - name: Loose Stair Rod
    count: 2
    do: [{damage: 2}, {damage: 1, to: second}]
    icon: falling

adventurers:
  - {name: Meter Reader, class: thief, rank: 2, hp: 3, power: 1}    # a thief's power is disarm

dungeons:
  - name: Moving In                  # a whole game: pin what you like, and the rest is drawn
    years:
      - seasons:
          - {creatures: [Cellar Toad], rooms: [Pickling Vault]}

  - name: The Tradesmen's Entrance   # a combat scenario: a puzzle for one
    combat:
      creatures: [Cellar Toad]
      traps: [Loose Stair Rod]
      party: [Off-Duty Bouncer, Meter Reader]    # front first
      combat_cards: [Sticky Fingers]             # one for each round
      goal: {capture: 1}
