# A One Deck Dungeon set. Try these in this folder:
#   delvekit check .
#   delvekit play .
#   delvekit print . --dungeon the-ice-house -o output/the-ice-house.pdf
game: onedeck
name: The Ice House
uses: [base]                         # borrow heroes, and the rest of the 44 encounters

encounters:
  - name: Frost Weevil               # a combat has boxes
    icon: beetle                     # find more with: delvekit icons snow
    xp: 3
    boxes:
      - {magic: 3, armor: true}      # armor must be covered first
      - {strength: 9, wide: true, hearts: 2}   # a wide box takes dice that add up
      - {strength: 4, time: 2}       # hearts and time: what it costs if left uncovered
      - {agility: 3, hearts: 1}
      - {agility: 5, hearts: 1, time: 1}
    abilities:                       # its rules text is written for you, from this
      - {name: Numbing, when: rolled, if: {value: 1}, do: {discard: it}}
    item: {strength: 1}
    skill: {name: Cold Snap, in: [combat], pay: {agility: 1}, do: {gain: {magic: 5}}}

  - name: Thin Ice                   # a peril has two options
    icon: snowflake
    flavor: It is making a noise.
    xp: 2
    options:
      - {name: Skate across, agility: 9, hearts: 2, time: 1}
      - {name: Thicken it, magic: 7, cost: 2, hearts: 1}   # cost: time spent before rolling
    item: {agility: 1}
    potion: {name: Hot Toddy, do: {increase: 2, dice: all}}

dungeons:
  - name: The Ice House
    story: It was built to keep things from going off. Something has gone off.
    icon: frost-emblem
    difficulty: 1                    # 1 to 3
    floors:                          # each adds its boxes to every encounter from then on
      - combat: [{agility: 4, hearts: 1, time: 1}]
        peril: [{any: 3, hearts: 1}] # a grey box takes any colour
      - combat: [{strength: 5, hearts: 2}]
        peril: [{any: 4, hearts: 1, time: 1}]
        abilities:
          - {name: Frozen Locks, when: explores, do: {spend_time: 1}}
      - combat: [{magic: 5, hearts: 2}]
        peril: [{any: 5, hearts: 2}]
    boss:
      name: Last Winter
      icon: ice-cube
      health: 8
      boxes:                         # each covered skull wounds it
        - {strength: 5, armor: true}
        - {magic: 15, wide: true, hearts: 3, skulls: 1}
        - {strength: 6, hearts: 2, skulls: 1}
        - {agility: 6, hearts: 2, skulls: 1}
        - {agility: 6, hearts: 2}
        - {agility: 5, hearts: 2}
        - {strength: 6, hearts: 2}
        - {magic: 5, hearts: 2}
