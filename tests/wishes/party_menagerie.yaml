# Model-written pieces for Dungeon Party, thought of with no sight of the reference.
game: party
name: The Menagerie
uses: [base]
monsters:
  - {name: Ditch Hound, level: 1, types: [nature], hp: 6, damage: 2, abilities: [{when: would_strike, if: {wounds: {at_least: 1, of: character}}, do: {add_damage: 1}}]}
  - {name: Rattling Pikeman, level: 2, types: [undead, mindless], hp: 8, damage: 2, abilities: [{when: dies, limit: once_per_encounter, do: {toss: {tails: {heal: 3}}}}]}
  - {name: Cutpurse Magpie, level: 2, hp: 9, damage: 1, abilities: [{when: strikes, do: {steal_treasure: {most: gems, among: treasure}, goes_to: slayer}}]}
  - name: Quarry Sentinel
    level: 3
    hp: 14
    damage: 4
    abilities:
      - {when: {would: damage}, if: {blow: true, amount: {at_most: 2}}, do: {cancel: true}}
      - {forbid: [strike], if: {round: 1}}
  - name: Pantry Gulper
    level: 4
    hp: 15
    damage: 2
    abilities:
      - when: strikes
        if: {coin: tails, number: {total: {counter: gullet}, among: character}, at_most: 0}
        do: {add_counter: {gullet: 1}, to: character}
      - {when: turn_starts, if: {counter: gullet, of: character}, do: {lose_turn: character}}
      - {when: round_ends, do: {damage: 1, to: {each: character, where: {counter: gullet}}}}
      - {when: {after: damage}, if: {blow: true, amount: {at_least: 4}}, do: {set_counter: {gullet: 0}, to: {each: character}}}
      - {when: battle_ends, do: {set_counter: {gullet: 0}, to: {each: character}}}
  - name: Grudge Wraith
    level: 4
    hp: 12
    damage: 3
    abilities:
      - {when: {after: damage}, do: {add_counter: {grudge: {equal_to: amount}}, to: doer}}
      - {when: would_strike, do: {redirect: {most: {counter: grudge}, among: character, where: {counter: grudge}}}}
      - {when: battle_ends, do: {set_counter: {grudge: 0}, to: {each: character}}}
  - name: The Kiln Queen
    level: boss
    hp: 24
    damage: 3
    counters: {breath: 1}
    abilities:
      - when: round_ends
        do:
          if: {counter: breath}
          do: [{add_counter: {breath: -1}}, {damage: d6, to: {each: character}}]
          else: {table: d6, rows: {1-4: [], 5-6: {add_counter: {breath: 1}}}}
  - {name: Bell, hp: 3, damage: 1, set_aside: true}
  - name: Abbot
    level: boss
    hp: 18
    damage: 3
    abilities:
      - {when: battle_starts, do: {summon: Bell, count: 3}}
      - {when: {would: damage}, if: {in_play: Bell}, do: {amount: {set: {per: amount, for_every: 2}}}}
      - {when: dies, whose: other_monster, if: {is: Bell, of: monster}, do: {modify: {damage: 1}, to: self}}
treasures:
  - {name: Boar Spear, kind: weapon, gems: 2, abilities: [{when: would_hit, if: {type: large}, do: {add_damage: 2}}]}
  - name: Stormjar Wand
    kind: item
    gems: 3
    counters: {charge: 3}
    abilities:
      - do:
          pay: {counters: {charge: 1}}
          may:
            - {grant: {when: would_hit, do: {add_damage: d6}}, until: turn_ends}
            - {if: {counter: charge}, start_over: true, else: {set_gems: 0}}
  - {name: Helm, kind: item, gems: 2}
  - name: Gauntlet
    kind: item
    gems: 2
    abilities:
      - {modify: {defense: 1}}
      - {when: game_ends, if: {has: Helm}, do: {gain: {gems: 4}}}
  - {name: Borrowed Thunder, kind: spell, gems: 4, abilities: [{do: {borrow_power: {choose: ally}}}]}
characters:
  - name: Brannoch
    race: dwarf
    class: guardian
    hp: 11
    damage: 1
    defense: 1
    counters: {guard: 0}
    abilities:
      - when: would_strike
        whose: neighbour
        do:
          - redirect: self
          - {grant: {when: {after: damage}, do: {modify: {damage: {equal_to: amount}}, until: [hits, battle_ends]}}, times: 1, until: turn_ends}
  - name: Tilly
    race: halfling
    class: duelist
    hp: 7
    damage: 2
    counters: {streak: 0}
    abilities:
      - {when: would_hit, limit: always, do: {add_damage: {per: {counter: streak}, up_to: 3}}}
      - {when: hits, whose: any, limit: always, do: {add_counter: {streak: 1}, to: self}}
      - {when: misses, whose: any, limit: always, do: {set_counter: {streak: 0}, to: self}}
      - {when: misses, limit: once_per_dungeon, do: {bounce_again: true}}
rooms:
  - name: Flooding Cistern
    level: 3
    counters: {water: 0}
    abilities:
      - {modify: {damage: -1}, to: {each: monster, where: {type: fire}}}
      - when: round_ends
        do:
          - add_counter: {water: 1}
          - {if: {counter: water, at_least: 3}, damage: 1, to: {each: character, where: {defense: {at_least: 1}}}}
  - name: Crossroads Shrine
    level: 2
    abilities:
      - when: room_entered
        do: {may: [{look_at: next_encounter}, {may: {swap_monster: {level: same}, in: next_encounter}, by: hero}], pay: {treasure: 1}, by: hero}
