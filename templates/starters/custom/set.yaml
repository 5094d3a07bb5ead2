# A game of your own: delvekit checks and prints its pieces, and runs no rules.
# Any other YAML file in this folder may hold more of them.
game: custom
name: My Game
print: {card: poker}                # or bridge, tarot, mini, or 63mm x 88mm

cards:
  - name: Ferry Token
    type: Item
    stats: {cost: 2}                # any names; each is printed as a badge
    text: Pay 1 [gem] to cross the river. **Discard** this afterwards.
    icon: anchor                    # find more with: delvekit icons WORD
    count: 3
    back: {name: Item, icon: key}
  - name: Gilded Ferry Token
    extends: ferry-token            # the same, but for what follows
    stats: {cost: 5}
    text: Cross the river, and restore 2 [heart].
    flavor: The ferryman bites it anyway.
    count: 1

coasters:
  - name: The Far Bank
    text: The first player to arrive here wins.
    icon: castle-flag
