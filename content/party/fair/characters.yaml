characters:
  - name: Orc Strongwoman
    race: orc
    class: fighter
    hp: 11
    damage: 2
    bonus: {against: mindless, damage: 2}
    icon: muscle-up
    flavor: Bends iron bars, then apologises.
    abilities:
      - name: Catch
        when: would_strike
        whose: neighbour
        do: [{redirect: self}, {modify: {damage: 2}, until: hits}]

  - name: Halfling Juggler
    race: halfling
    class: thief
    hp: 8
    damage: 2
    bonus: {against: large, damage: 2}
    icon: bowling-pin
    flavor: One of those is your watch.
    counters: {club: 0}
    abilities:
      - {modify: {damage: {per: {counter: club}}}}
      - {when: hits, limit: always, do: {add_counter: {club: 1}}}
      - {when: misses, limit: always, do: {set_counter: {club: 0}}}

  - name: Gnome Flea Trainer
    race: gnome
    class: ranger
    hp: 7
    damage: 2
    bonus: {against: nature, damage: 2}
    icon: beetle
    flavor: Please do not clap.
    abilities:
      - name: Allez-Oop
        do: {summon: the-great-fleadini}

  - name: Elf Palm Reader
    race: elf
    class: cleric
    hp: 8
    damage: 2
    bonus: {against: undead, damage: 2}
    icon: crystal-ball
    flavor: She knew you would pick her.
    abilities:
      - name: Good Fortune
        do:
          one_of:
            - {heal: d6, to: {choose: character}}
            - {modify: {defense: 1}, to: {each: character}, until: round_ends}
