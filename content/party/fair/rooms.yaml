rooms:
  - name: The Coconut Shy
    level: 1
    icon: palm-tree
    flavor: They throw back.
    abilities:
      - when: room_entered
        do: {bounce: {hit: {gain: {gems: 2}, to: same}, miss: {damage: 2, to: same}}, by: hero}

  - name: The Wheel of Misfortune
    level: 2
    icon: cog-wheel
    abilities:
      - when: room_entered
        do:
          table: d6
          rows:
            1: {damage: 2, to: {each: character}}
            2-3: {grant: Dizzy, to: hero, until: battle_ends}
            4-5: {gain: {gems: 2}, to: hero}
            6: {add_treasure: 1}

  - name: The Prize Booth
    level: 2
    icon: mdi:gift
    flavor: Everyone's a winner. Some pay more.
    abilities:
      - {when: room_entered, do: [{skip: [monster, treasure]}, {shop: 3}]}

  - name: The Lucky Dip
    level: 3
    icon: mdi:barrel
    flavor: Something in the sawdust shakes your hand.
    abilities:
      - {when: between_encounters, do: {may: {gain_treasure: 1, to: hero}, pay: {gems: 2}, by: hero}}

  - name: The Tunnel of Love
    level: 3
    icon: two-hearts
    flavor: What's yours is theirs.
    curse:
      lasts: until_removed
      abilities:
        - {modify: {max_hp: -2}}
        - {when: hits, do: {pass_curse: left}}

  - name: The Helter-Skelter
    level: 4
    icon: mdi:slide
    flavor: It goes down further than it went up.
    abilities:
      - {modify: {damage: 1}, to: {each: party}, if: {round: odd}}
      - {modify: {damage: 1}, to: {each: monster}, if: {round: even}}
