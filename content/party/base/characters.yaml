# The first four are the party when none is named.
characters:
  - name: Human Doorman
    race: human
    class: fighter
    hp: 11
    damage: 2
    defense: 1
    bonus: {against: large, damage: 2}
    icon: knight-helmet
    flavor: Your name is not on the list.
    abilities:
      - name: Step In
        when: would_strike
        whose: any
        do: {redirect: self}

  - name: Halfling Locksmith
    race: halfling
    class: thief
    hp: 7
    damage: 2
    bonus: {against: slow, damage: 2}
    icon: three-keys
    flavor: Mostly by invitation.
    abilities:
      - name: Didn't Count
        when: misses
        do: {bounce_again: true}

  - name: Elf Postgraduate
    race: elf
    class: wizard
    hp: 6
    damage: 3
    bonus: {against: magical, damage: 2}
    icon: crystal-wand
    flavor: Ninety years in, and nearly ready to write up.
    abilities:
      - name: The Thesis
        limit: once_per_dungeon
        do: {damage: 4, to: monster}

  - name: Dwarf Almoner
    race: dwarf
    class: cleric
    hp: 9
    damage: 1
    defense: 1
    bonus: {against: undead, damage: 2}
    icon: ankh
    flavor: Mercy, in level spoonfuls.
    abilities:
      - name: Soup
        do: {heal: 3, to: {choose: character}}

  - name: Elf Bard
    race: elf
    class: bard
    hp: 8
    damage: 2
    bonus: {against: primitive, damage: 2}
    icon: ocarina
    flavor: Tragedy sells.
    abilities:
      - name: New Material
        when: would_hit
        limit: always
        do: {add_damage: {per: knocked_out, times: 1}}

  - name: Orc Berserker
    race: orc
    class: barbarian
    hp: 12
    damage: 2
    bonus: {against: nature, damage: 2}
    icon: battered-axe
    flavor: Working on it, with a counsellor.
    abilities:
      - name: Lose Temper
        limit: always
        pay: {hp: 2}
        do: {add_damage: 2}

  - name: Gnome Tinker
    race: gnome
    class: thief
    hp: 7
    damage: 2
    bonus: {against: mindless, damage: 2}
    icon: gear-hammer
    flavor: There are always three screws left over.
    abilities:
      - name: Prototype
        do:
          toss:
            heads: {damage: 3, to: monster}
            tails: {damage: 1}

  - name: Human Paladin-in-Training
    race: human
    class: paladin
    hp: 10
    damage: 2
    bonus: {against: [demon, evil], damage: 1}
    icon: heavy-shield
    flavor: The horse comes in second year.
    abilities:
      - name: Up You Get
        limit: once_per_dungeon
        do: {revive: 5, to: {choose: ally}}

  - name: Halfling Poacher
    race: halfling
    class: ranger
    hp: 8
    damage: 2
    bonus: {against: nature, damage: 2}
    icon: archer
    flavor: It was like that when she found it.
    abilities:
      - name: Second Arrow
        when: hits
        do: {extra_attack: true}

  - name: Gnome Hedge Witch
    race: gnome
    class: wizard
    hp: 7
    damage: 2
    bonus: {against: demon, damage: 2}
    icon: bubbling-potion
    flavor: Also does hedges.
    abilities:
      - name: Hush
        when: battle_starts
        limit: once_per_dungeon
        do: {disable_powers: monster}
      - name: Nettle Tea
        do: {lift_curse: {choose: character}}

  - name: Dwarf Stoker
    race: dwarf
    class: fighter
    hp: 10
    damage: 2
    bonus: {against: fire, damage: 2}
    icon: shovel
    flavor: Call that a fire?
    abilities:
      - name: Full Shovel
        do: {multiply_damage: 2}

  - name: Orc Chaplain
    race: orc
    class: cleric
    hp: 9
    damage: 2
    bonus: {against: evil, damage: 2}
    icon: ringing-bell
    flavor: Turns the other cheek. Yours.
    abilities:
      - name: Short Sermon
        do:
          one_of:
            - {add_damage: 2}
            - {heal: 1, to: {each: character}}
