monsters:
  - name: The Rat Alderman
    level: boss
    hp: 14
    damage: 3
    types: [nature, evil]
    icon: crown
    flavor: Returned unopposed, nine litters running.
    abilities:
      - when: misses
        if: {coin: tails}
        do: {damage: 1, to: weakest}

  - name: The Head Chef
    level: boss
    hp: 15
    damage: 3
    types: [fire, large, primitive]
    icon: kitchen-knives
    flavor: You are the special.
    abilities:
      - when: strikes
        do: {forfeit: 'shout "Yes, Chef!"', to: character}
      - when: knocked_out
        do: {heal: 2}

  - name: The Wizard Downstairs
    level: boss
    hp: 12
    damage: 4
    types: [magical, evil]
    icon: player-pyromaniac
    flavor: He has been meaning to speak to you about the noise.
    abilities:
      - when: dies
        do: {become: the-wizards-backup}

  - name: The Wizard's Backup
    level: boss
    set_aside: true
    hp: 9
    damage: 4
    types: [undead, magical]
    icon: broken-skull
    flavor: Last saved some time ago.
    abilities:
      - when: would_strike
        if: {class: wizard}
        do: {add_damage: 2}

  - name: The Dowager Mummy
    level: boss
    hp: 19
    damage: 4
    types: [undead, slow]
    icon: queen-crown
    flavor: In her day, looters wiped their feet.
    abilities:
      - when: would_strike
        if: {cursed: true}
        do: {add_damage: 1}
      - when: battle_starts
        do: {lose_turn: {contest: the last player to sit up straight}}

  - name: The Two-Headed Chairman
    level: boss
    hp: 18
    damage: 4
    types: [large, fire, evil]
    icon: two-dragons
    flavor: The motion is seconded.
    abilities:
      - when: strikes
        if: {hp: {at_most: half}}
        do: {damage: 1, to: left}

  - name: The Final Auditor
    level: boss
    hp: 20
    damage: 3
    types: [demon, evil, magical]
    icon: mdi:scale-balance
    flavor: And you kept the receipts?
    abilities:
      - when: would_strike
        do: {add_damage: {per: treasure}}

rooms:
  - name: The Council Drain
    level: boss
    icon: podium
    story: The hero names one thing that they will fix if elected.

  - name: The Pass
    level: boss
    icon: knife-fork
    flavor: Behind you!
    trap: {damage: 2}

  - name: The Sanctum, Formerly the Garage
    level: boss
    icon: rune-stone
    flavor: There is still a stain.
    abilities:
      - when: would_hit
        if: {class: [wizard, cleric]}
        do: {add_damage: 1}

  - name: The Good Tomb
    level: boss
    icon: pyramids
    flavor: Kept for visitors.
    curse:
      abilities:
        - when: would_hit
          do: {add_damage: -1}

  - name: The Boardroom
    level: boss
    icon: capitol
    flavor: The table is very, very long.
    abilities:
      - when: before_bounce
        if: {hero: true}
        do: {handicap: distance, to: attacker}

  - name: The Last Chance Saloon
    level: boss
    icon: beer
    flavor: Time, please.
    abilities:
      - when: knocked_out
        limit: once_per_encounter
        do: {revive: 1, to: character}
