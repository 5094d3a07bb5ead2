# A Dungeon Party set. Try these in this folder:
#   delvekit check .
#   delvekit play .
#   delvekit print . --dungeon the-old-mill -o output/the-old-mill.pdf
game: party
name: The Old Mill
uses: [base]                         # borrow whatever you do not write yourself

monsters:
  - name: Flour Moth
    level: 1                         # 1 to 5, or boss
    hp: 5
    damage: 2                        # what a miss costs the attacker
    types: [nature]
    icon: butterfly                  # find more with: delvekit icons moth
    flavor: Self-raising.

  - name: The Miller's Ghost
    level: boss
    hp: 15
    damage: 3
    types: [undead]
    icon: death-skull
    abilities:                       # its rules text is written for you, from this
      - when: strikes
        do: {heal: 1}

rooms:
  - name: Between the Millstones
    level: 2
    icon: cog-wheel
    trap: {damage: 2}                # what happens to whoever fails to disarm it

treasures:
  - name: Week-Old Baguette
    kind: weapon                     # valuable, item, weapon or spell
    gems: 2
    icon: bat-sword
    abilities:
      - when: would_hit
        do: {add_damage: 1}

dungeons:
  - name: The Old Mill
    story: The sails turn on windless nights, and somebody is still sending invoices.
    difficulty: simple               # 3 levels and about 6 encounters, with the Boss
    icon: tower
    levels: [2, 2, 1]                # how many encounters at each level
    boss: The Miller's Ghost
