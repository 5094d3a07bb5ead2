rooms:
  # Level 1
  - name: The Welcome Mat
    level: 1
    icon: bear-trap
    flavor: It says WELCOME on the underside, too.
    trap: {damage: 2}

  - name: Reception
    level: 1
    icon: bell
    story: Each player signs in, and states the purpose of their character's visit.

  - name: The Boot Room
    level: 1
    icon: boot-stomp
    flavor: Some are still occupied.
    abilities:
      - when: battle_starts
        do: {add_defense: 1, to: hero}

  - name: Low Beam
    level: 1
    icon: player-pain
    flavor: Duck or grouse.
    abilities:
      - when: room_entered
        do: {damage: 1, to: {each: character, only: [human, elf, orc]}}

  - name: Hall of Unflattering Mirrors
    level: 1
    icon: mirror
    flavor: They are ordinary mirrors.
    curse:
      abilities:
        - do: {handicap: eyes_shut}

  # Level 2
  - name: The Wishing Sump
    level: 2
    icon: water-drop
    flavor: Results may vary.
    abilities:
      - when: before_bounce
        do:
          toss:
            heads: {heal: 2, to: attacker}
            tails: {damage: 2, to: attacker}

  - name: Freshly Mopped Corridor
    level: 2
    icon: mdi:broom
    flavor: There was a little yellow sign.
    trap: [{damage: 1}, {lose_turn: true}]

  - name: The Library
    level: 2
    icon: book
    flavor: Shh.
    abilities:
      - manual: Everyone whispers until the battle ends. Whoever forgets takes 1 damage.

  - name: Mushroom Pantry
    level: 2
    icon: super-mushroom
    flavor: All are edible once.
    abilities:
      - when: hits
        do: {heal: 1, to: attacker}

  - name: Lost Property
    level: 2
    icon: hand
    flavor: One glove, still waving.
    curse:
      lasts: until_removed
      abilities:
        - when: would_strike
          if: {coin: tails}
          do: {add_damage: 1}

  # Level 3
  - name: The Fire Exit
    level: 3
    icon: hole-ladder
    flavor: Where the fire goes out for a break.
    abilities:
      - when: strikes
        if: {hp: {at_most: 2}}
        do: {escape: character}

  - name: Darts Night
    level: 3
    icon: archery-target
    flavor: You are standing on double top.
    trap: {damage: 3}

  - name: The Cold Store
    level: 3
    icon: ice-cube
    flavor: The little light does go off.
    abilities:
      - when: would_hit
        if: {type: fire}
        do: {add_damage: 1}
      - when: battle_starts
        do: {handicap: weak_hand, to: {contest: the player with the coldest hands}}

  - name: Chapel of Mild Disapproval
    level: 3
    icon: lit-candelabra
    flavor: Not angry. Disappointed.
    curse:
      abilities:
        - when: battle_starts
          do: {disable_powers: true}

  - name: The Practice Yard
    level: 3
    icon: crossed-swords
    flavor: Go on, have that one again.
    abilities:
      - when: misses
        if: {hero: true}
        limit: once_per_encounter
        do: {bounce_again: true}

  # Level 4
  - name: The Gift Shop
    level: 4
    icon: vase
    flavor: All breakages must be paid for.
    trap: {lose_treasure: true}

  - name: The Sauna
    level: 4
    icon: heat-haze
    flavor: Armour is not permitted.
    abilities:
      - when: room_entered
        do: {add_defense: -1, to: {each: character}}
      - when: would_hit
        do: {add_damage: 1}

  - name: Statue Garden
    level: 4
    icon: pawn
    flavor: Such lifelike expressions.
    trap:
      toss:
        heads: {damage: 2}
        tails: {petrify: true}

  - name: The Echoing Vault
    level: 4
    icon: speech-bubbles
    flavor: The echoing vault.
    abilities:
      - when: hits
        if: {coin: heads}
        do: {extra_attack: true}

  - name: Ancestors' Gallery
    level: 4
    icon: arcane-mask
    flavor: You have their nose. They want it back.
    curse:
      lasts: until_removed
      abilities:
        - when: battle_starts
          do: {damage: 1}

  # Level 5
  - name: The Chopping Block
    level: 5
    icon: guillotine
    flavor: Heads, usually.
    trap: {damage: 4}

  - name: The Slowly Lowering Ceiling
    level: 5
    icon: crush
    flavor: Cosy, said the agent.
    counters: {headroom: 10}
    abilities:
      - when: turn_ends
        do:
          add_counter: {headroom: -1}
          if: {counter: headroom}
          else: {damage: 1, to: attacker}

  - name: The Staff Canteen
    level: 5
    icon: roast-chicken
    flavor: Adventurers eat free. Briefly.
    abilities:
      - when: battle_starts
        do:
          one_of:
            - {damage: 2, to: monster}
            - {lift_curse: {choose: character}}

  - name: Bridge of Second Thoughts
    level: 5
    icon: uncertainty
    flavor: Did you leave the cauldron on?
    trap: {damage: 2}
    curse:
      abilities:
        - do: {handicap: distance}

  - name: The Finishing Room
    level: 5
    icon: arena
    flavor: The crowd wants it over by ten.
    abilities:
      - when: would_hit
        if: {hp: {at_most: half, of: monster}}
        do: {add_damage: 1}
