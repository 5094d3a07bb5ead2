# A Dungeon Petz set. Try these in this folder:
#   delvekit check .
#   delvekit play . --bot human,smart,smart
#   delvekit print . --dungeon opening-week -o output/opening-week.pdf
game: petz
name: The Corner Shop
uses: [base]                         # borrow whatever you do not write yourself

pets:
  - name: Sock Weasel
    diet: omnivore                   # herbivore, carnivore or omnivore
    bars: [yellow, green, yellow, red, purple, green, yellow]   # one more for each size, to 7
    icon: fox                        # find more with: delvekit icons fox
    flavor: Only ever takes the left one.

cages:
  - name: Laundry Basket
    strength: 1                      # strength, antimagic and abilities should total 3
    antimagic: 1
    abilities:                       # its rules text is written for you, from this
      - do: {amuse: 1}
    icon: basket

exhibitions:
  - name: The Obstacle Course
    scope: pet                       # one pet, or the whole display
    score: {play: 2, anger: 1, suffering: -1}    # both scored and printed from this
    icon: footprint

customers:
  - name: A Lonely Gargoyle
    score: {play: 2, magic: 1, poop: -1, suffering: -2}         # everyone minds suffering
    icon: batwings
    flavor: Has had enough of pigeons.

dungeons:                            # a scenario: pin what you like, and the rest is drawn
  - name: Opening Week
    story: The paint is still wet, and the stock has eaten the sign.
    icon: storefront
    rounds:
      - {round: 2, exhibition: The Obstacle Course}
      - {round: 3, customers: A Lonely Gargoyle}
    market:
      young: [Sock Weasel]
      cages: [Laundry Basket]
