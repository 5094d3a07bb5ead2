# Inventive pieces that were thought of with no sight of the reference.
game: party
name: Far-Fetched
uses: [base]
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
monsters:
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
