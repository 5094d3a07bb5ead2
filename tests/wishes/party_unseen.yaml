# Inventive pieces that were thought of with no sight of the reference.
game: party
name: Far-Fetched
uses: [base]
keywords:
  - {name: Envenomed, abilities: [{when: turn_starts, do: {damage: 1}}]}
  - {name: Sure-Footed, abilities: [{when: would_hit, do: {add_damage: 1}}]}
characters:
  - name: Tamsin
    race: gnome
    class: wizard
    hp: 7
    damage: 2
    counters: {omen: 0, hope: 0, doubt: 0}
    abilities:
      - when: before_bounce
        whose: ally
        limit: always
        do:
          - set_counter: {hope: 0, doubt: 0}
          - may: {one_of: [{add_counter: {hope: 1}}, {add_counter: {doubt: 1}}]}
      - when: hits
        whose: ally
        limit: always
        do:
          - {if: {counter: hope}, add_counter: {omen: 1}}
          - {if: {counter: doubt}, set_counter: {omen: 0}}
      - when: misses
        whose: ally
        limit: always
        do:
          - {if: {counter: doubt}, add_counter: {omen: 1}}
          - {if: {counter: hope}, set_counter: {omen: 0}}
          - set_counter: {hope: 0, doubt: 0}
      - when: misses
        whose: any
        limit: always
        pay: {counters: {omen: 3}}
        do: {hit_instead: true}
  - name: Gnome Locksmith
    race: gnome
    class: thief
    hp: 7
    damage: 1
    bonus: {against: mindless}
    abilities:
      - do:
          grant: {when: would_hit, do: {add_damage: 2}}
          to: {choose: ally}
          until: [hits, battle_ends]
      - {when: {would: fail_trap, to: {each: character}}, limit: once_per_dungeon, do: {cancel: true}}
  - name: Dwarf Brewmaster
    race: dwarf
    class: fighter
    hp: 10
    damage: 2
    bonus: {against: demon}
    counters: {pint: 0}
    abilities:
      - when: {would: damage, to: monster, by: self}
        if: {blow: true}
        limit: always
        do: {set_counter: {pint: {equal_to: amount}}}
      - when: {would: damage, to: monster, by: self}
        if: {blow: true}
        do:
          bounce:
            hit: [{amount: {more: {per: {counter: pint}}}}, {may: {start_over: true}}]
            miss: [{cancel: true}, {extra_strike: self}]
monsters:
  - name: Hedgerow Ambusher
    level: 1
    types: [primitive]
    hp: 6
    damage: 2
    abilities: [{when: battle_starts, do: {extra_strike: {least: hp}}}]
  - name: Cellar Widow
    level: 2
    types: [nature]
    hp: 9
    damage: 1
    abilities:
      - {when: strikes, do: {grant: Envenomed, to: character, until: [{after: heal}, battle_ends]}}
  - name: Verdigris Beetle
    level: 2
    types: [mindless]
    hp: 10
    damage: 2
    abilities:
      - {when: hits, if: {coin: tails}, do: {disable_treasure: character, which: {kind: weapon}}}
  - name: Peat Troll
    level: 4
    types: [large, nature]
    hp: 17
    damage: 3
    counters: {scorch: 0}
    abilities:
      - {when: round_starts, do: {set_counter: {scorch: 0}}}
      - {when: {after: damage, source: {kind: spell}}, do: {add_counter: {scorch: 1}}}
      - {when: round_ends, if: {not: {counter: scorch}}, do: {heal: 3}}
  - name: Gullet Worm
    level: 5
    types: [large, slow]
    hp: 20
    damage: 3
    counters: {ache: 0}
    abilities:
      - when: strikes
        if:
          hp: {at_least: 1, of: character}
          number: {count: {each: character, where: {counter: gullet}}}
          at_most: 0
        do: [{add_counter: {gullet: 1}, to: character}, {set_counter: {ache: 0}}]
      - when: turn_starts
        if: {counter: gullet, of: character}
        do: [{lose_turn: character}, {damage: 1, to: character}]
      - when: {after: damage}
        do:
          - add_counter: {ache: {equal_to: amount}}
          - {if: {counter: ache, at_least: 6}, set_counter: {gullet: 0}, to: {each: character}}
      - {when: knocked_out, do: {set_counter: {gullet: 0}, to: character}}
      - {when: battle_ends, do: {set_counter: {gullet: 0}, to: {each: character}}}
  - name: Pier-Glass Squire
    level: 3
    types: [magical]
    hp: 13
    damage: 0
    counters: {image: 1}
    abilities:
      - {modify: {damage: {per: {counter: image}}}}
      - {when: {after: damage}, if: {blow: true}, do: {set_counter: {image: {equal_to: amount}}}}
  - name: Old Cinderthroat
    level: boss
    types: [fire, large]
    hp: 24
    damage: 3
    counters: {breath: 0}
    abilities:
      - {when: round_ends, do: {add_counter: {breath: 1}}}
      - when: round_ends
        pay: {counters: {breath: 3}}
        do: {bounce: {miss: {damage: 5, to: same}}, by: {each: character}, at: room}
      - {when: {after: damage}, if: {blow: true, amount: {at_least: 5}}, do: {add_counter: {breath: -1}}}
  - name: Gullet Toad
    level: 2
    hp: 12
    damage: 1
    counters: {ache: 0}
    abilities:
      - when: misses
        if: {coin: tails, number: {count: {each: character, where: {counter: gullet}}}, at_most: 0}
        do: [{add_counter: {gullet: 1}, to: attacker}, {set_counter: {ache: 0}}]
      - {when: before_bounce, if: {counter: gullet, of: attacker}, do: {lose_turn: attacker}}
      - {when: round_ends, do: {damage: 1, to: {each: character, where: {counter: gullet}}}}
      - when: {after: damage}
        do:
          - add_counter: {ache: {equal_to: amount}}
          - {if: {counter: ache, at_least: 5}, set_counter: {gullet: 0}, to: {each: character}}
      - {when: battle_ends, do: {set_counter: {gullet: 0}, to: {each: character}}}
  - name: Looking-Glass Knight
    level: 3
    hp: 12
    damage: 0
    counters: {image: 0}
    abilities:
      - {modify: {damage: {per: {counter: image}}}}
      - {modify: {damage: 1}, if: {counter: image, at_most: 0}}
      - when: {would: damage}
        if: {blow: true, amount: {exactly: {equal_to: {counter: image}}}}
        do: {cancel: true}
      - {when: {after: damage}, if: {blow: true}, do: {set_counter: {image: {equal_to: amount}}}}
  - name: Widow Ash
    level: boss
    hp: 12
    damage: 2
    abilities:
      - when: round_ends
        if: {not: {in_play: Widow Ember}}
        do: {summon: Widow Ember, hp: {equal_to: hp}}
  - name: Widow Ember
    level: boss
    set_aside: true
    hp: 12
    damage: 2
    abilities:
      - when: round_ends
        if: {not: {in_play: Widow Ash}}
        do: {summon: Widow Ash, hp: {equal_to: hp}}
rooms:
  - name: Tallow Chapel
    level: 3
    abilities:
      - {modify: {damage: 1}, to: {each: monster, where: {type: undead}}}
      - {when: {would: heal, to: {each: character}}, if: {monsters: {at_least: 1}}, do: {amount: {more: 1}}}
  - {name: Pendulum Gallery, level: 2, trap: [{damage: 3}, {damage: 1, to: {each: neighbour}}]}
  - name: Miser's Stoop
    level: 3
    curse:
      lasts: until_removed
      abilities: [{when: would_strike, do: {add_damage: {per: gems, for_every: 4}}}]
  - name: Hall of Turning Stairs
    level: 2
    abilities:
      - when: misses
        if: {coin: tails}
        do:
          - reverse_play: true
          - {grant: Sure-Footed, to: {each: character}, until: [hits, misses, battle_ends]}
  - name: Pawnbroker's Shrine
    level: 3
    abilities:
      - when: room_entered
        do:
          may:
            - lose_treasure: same
            - {if: {number: {roll: d6}, at_most: {equal_to: worth}}, modify: {damage: 1}, to: same}
          by: {each: character}
  - name: The Ticking Brand
    level: 1
    curse:
      lasts: until_removed
      counters: {fuse: 4}
      abilities:
        - {when: hits, do: {pass_curse: next}}
        - when: turn_ends
          limit: once_per_turn
          do:
            - add_counter: {fuse: -1}
            - if: {counter: fuse, at_most: 0}
              do: [{damage: 6}, {damage: 2, to: {each: neighbour}}, {lift_curse: self, which: this}]
treasures:
  - name: Headsman's Cleaver
    kind: weapon
    only: [fighter]
    gems: 3
    abilities:
      - {when: would_hit, do: {add_damage: 1}}
      - when: hits
        if: {hp: {at_most: 2, of: monster}, not: {is: {level: boss}, of: monster}}
        do: {damage: {equal_to: hp, of: monster}, to: monster}
  - name: Rimeglass Scroll
    kind: spell
    gems: 2
    abilities:
      - do:
          - {if: {type: fire}, damage: 5, to: monster, else: {damage: 2, to: monster}}
          - {grant: {when: would_strike, do: {prevent: all}}, to: monster, times: 1}
  - name: Mottled Egg
    kind: item
    gems: 1
    counters: {warmth: 0, chill: 0}
    abilities:
      - {when: battle_starts, do: {set_counter: {chill: 0}}}
      - {when: knocked_out, do: {add_counter: {chill: 1}}}
      - when: battle_ends
        if: {won: true, not: {counter: chill}}
        do:
          - add_counter: {warmth: 1}
          - if: {counter: warmth, at_least: 3}
            do: [{lose_treasure: self, which: this}, {gain_treasure: Whelp}]
  - name: Whelp
    kind: item
    gems: 4
    set_aside: true
    abilities: [{when: turn_ends, do: {damage: 1, to: monster}}]
  - name: Gambler's Flail
    kind: weapon
    gems: 2
    abilities:
      - when: {would: damage, to: monster, by: self}
        if: {blow: true}
        do:
          may:
            bounce:
              hit: [{amount: {times: 2}}, {start_over: true}]
              miss: [{cancel: true}, {extra_strike: self}]
  - name: Speckled Egg
    kind: item
    gems: 1
    counters: {warmth: 0}
    abilities:
      - {when: knocked_out, do: {lose_treasure: self, which: this}}
      - when: battle_ends
        do:
          - add_counter: {warmth: 1}
          - if: {counter: warmth, at_least: 3}
            do: [{lose_treasure: self, which: this}, {gain_treasure: Hatchling}]
  - name: Hatchling
    kind: item
    gems: 5
    set_aside: true
    abilities: [{when: turn_ends, do: {damage: 1, to: monster}}]
  - name: Leaking Hourglass
    kind: item
    gems: 2
    abilities:
      - {when: turn_starts, do: [{damage: 1}, {damage: 2, to: monster}]}
  - name: Lullaby
    kind: spell
    gems: 1
    abilities:
      - do: {modify: {damage: -5, down_to: 1}, to: monster, until: {after: damage}}
  - name: Trophy Belt
    kind: item
    gems: 1
    abilities:
      - {modify: {damage: {per: {defeated: {type: undead}}}}}
      - {when: game_ends, if: {defeated: {type: undead}, at_least: 3}, do: {gain: {gems: 4}}}
dungeons:
  - name: The Sleeping Keep
    levels: [2, 2]
    boss: Old Cinderthroat
    counters: {noise: 0}
    abilities:
      - {when: {after: fail_trap}, do: {add_counter: {noise: 1}}}
      - {when: knocked_out, do: {add_counter: {noise: 1}}}
      - {modify: {damage: 1}, to: {each: monster}, if: {counter: noise, at_least: 3}}
      - {when: battle_ends, if: {counter: noise, at_least: 6}, do: {skip_encounter: {each: encounter}}}
      - when: battle_starts
        if: {boss: true, counter: noise, less_than: 3}
        do: {forbid: [strike], to: monster, until: round_ends}
  - {name: The Widows' Walk, levels: [1], boss: {monster: Widow Ash, with: [Widow Ember]}}
  - name: The Restless Dead
    levels: [1]
    boss: Widow Ash
    abilities:
      - when: fallen_turn
        do:
          bounce:
            hit:
              grant: {when: misses, do: {bounce_again: true}}
              to: next
              times: 1
              until: turn_ends
