# A Dungeon Fighter set. Try these in this folder:
#   delvekit check .
#   delvekit play .
#   delvekit print . --dungeon closing-time -o output/closing-time.pdf
game: fighter
name: Closing Time
uses: [base]                         # borrow whatever you do not write yourself

monsters:
  - name: Overdue Bookworm
    level: 1                         # its tier of the tower, 1 to 4
    hp: 3
    damage: 1                        # what a miss costs the thrower
    gold: 3
    type: beast
    throw: Eyes Shut                 # one of the base set's special throws, or your own
    icon: book                       # find more with: delvekit icons worm
    flavor: Has finished the ending for you.

bosses:
  - name: The Head Librarian
    hp: 16
    damage: 2
    type: undead
    icon: burning-book
    abilities:                       # its rules text is written for you, from this
      - when: misses
        do: {heal: 1}

equipment:
  - name: Complete Works
    kind: weapon                     # weapon, armor or item
    price: 4
    damage: 2                        # added to a hit, in exchange for the throw
    throw: Both Palms
    icon: "mdi:bookshelf"

maps:
  - name: The Stacks                 # drawn for you, from its arrows
    rooms:                           # the party comes in at the first
      - {name: Front Desk, to: [Reading Room, Rolling Ladder]}
      - {name: Reading Room, kind: fountain, to: Periodicals}
      - {name: Rolling Ladder, throw: Jump, to: Rare Books}
      - {name: Periodicals, to: Book Sale}
      - {name: Rare Books, reward: {gold: 4}, to: Book Sale}
      - {name: Book Sale, kind: shop, to: exit}

dungeons:
  - name: Closing Time
    story: The book is ninety years late, and they have sent for you.
    difficulty: easy                 # easy, normal or hellish
    boss: The Head Librarian
