treasures:
  - name: Enormous Teddy
    kind: item
    gems: 2
    tags: [prize]
    icon: mdi:teddy-bear
    flavor: You have to carry it all night.
    abilities:
      - {modify: {max_hp: 3}}

  - name: Goldfish in a Bag
    kind: valuable
    gems: 1
    tags: [prize]
    icon: fish
    flavor: It will outlive you all.
    abilities:
      - {when: game_ends, do: {gain: {gems: {per: {has: {tag: prize}}, times: 2}}}}

  - name: Test-Your-Strength Mallet
    kind: weapon
    gems: 3
    tags: [prize]
    icon: large-hammer
    flavor: Ding.
    abilities:
      - {limit: once_per_encounter, do: {add_damage: d6}}

  - name: Toffee Apple
    kind: item
    gems: 1
    icon: apple
    flavor: One of your five a year.
    abilities:
      - pay: {treasure: this}
        do: [{heal: 4}, {grant: Sticky, to: monster, until: battle_ends}]

  - name: Clown Shoes
    kind: item
    gems: 2
    icon: mdi:shoe-sneaker
    flavor: It is very hard to fall over in these.
    abilities:
      - {when: {would: damage}, limit: once_per_encounter, do: {cancel: true}}

  - name: Bucket of Whitewash
    kind: spell
    gems: 2
    icon: splash
    flavor: For once, it is not confetti.
    abilities:
      - do: {damage: 2, to: {each: monster}}

  - name: All-Night Wristband
    kind: item
    gems: 3
    icon: mdi:ticket
    flavor: Again! Again!
    abilities:
      - {when: misses, limit: once_per_round, pay: {gems: 1}, do: {bounce_again: true}}
