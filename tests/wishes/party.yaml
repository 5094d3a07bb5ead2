# Pieces that a designer might think of before reading the reference.
game: party
name: The Drowned Coast
uses: [base]
types: [aquatic]
tags: [regalia]
characters:
  - name: Tide Chaplain
    race: selkie
    class: cleric
    hp: 7
    damage: 2
    bonus: {against: undead, damage: 3}
    abilities: [{do: {heal: 2, to: {choose: ally}}}]
  - {name: Puffin Raider, race: puffin, class: raider, hp: 7, damage: 2, abilities: [{when: misses, do: {bounce_again: true}}]}
  - name: Bone Caller
    race: human
    class: wizard
    hp: 6
    damage: 2
    abilities: [{limit: once_per_dungeon, do: {summon: {copy: last_defeated}}}]
  - {name: Galley Hand, race: dwarf, class: fighter, hp: 9, damage: 2, abilities: [{when: would_strike, whose: neighbour, do: {redirect: self}}]}
monsters:
  - {name: Hold Vole, level: 1, hp: 4, damage: 1, abilities: [{when: would_strike, if: {race: dwarf}, do: {add_damage: 2}}]}
  - {name: Crusted Deckhand, level: 1, hp: 7, damage: 1, types: [undead], abilities: [{when: round_ends, do: {heal: 1}}]}
  - name: Boulder Lobster
    level: 2
    hp: 9
    damage: 2
    types: [aquatic]
    abilities: [{when: would_hit, do: {prevent: 1}}]
  - {name: Hagfish Knot, level: 2, hp: 6, damage: 2, types: [aquatic], abilities: [{when: strikes, do: {heal: 1}}]}
  - {name: Stinging Drift, level: 2, hp: 5, damage: 1, abilities: [{when: strikes, do: {lose_turn: character}}]}
  - {name: Salted Mate, level: 3, hp: 9, damage: 2, abilities: [{forbid: [damage, targeted], source: {kind: spell}}]}
  - name: Blood Tope
    level: 3
    hp: 8
    damage: 2
    abilities: [{when: would_strike, if: {hp: {at_most: half, of: character}}, do: {add_damage: 1}}]
  - {name: Keg Imp, level: 1, hp: 2, damage: 1, abilities: [{when: dies, do: {damage: 3, to: {each: character}}}]}
  - name: Commodore Vane
    level: boss
    hp: 4
    damage: 2
    reverse: Shade of Vane
    abilities: [{when: dies, do: {become: Shade of Vane}}]
  - {name: Shade of Vane, level: boss, hp: 7, damage: 4, types: [undead], abilities: [{when: strikes, do: {heal: 2}}]}
  - name: Weed Witch
    level: 4
    hp: 8
    damage: 2
    abilities:
      - {when: round_starts, do: {summon: Elver}}
      - {forbid: [damage], if: {in_play: Elver}}
  - {name: Elver, hp: 2, damage: 1, underling: true}
  - name: Tar Pudding
    level: 3
    hp: 10
    damage: 1
    abilities: [{when: hits, limit: single_use, do: {summon: {copy: self}, count: 2, hp: {half: hp}, instead: true}}]
  - {name: Light-Fingered Skua, level: 1, hp: 2, damage: 1, abilities: [{when: strikes, do: {steal_treasure: character}}]}
  - name: Loot Gremlin
    level: 2
    hp: 9
    damage: 1
    abilities: [{when: round_ends, if: {round: 2}, do: {escape: monster, with: treasure}}]
  - {name: Rock Singer, level: 3, hp: 7, damage: 2, abilities: [{when: would_strike, do: {redirect: left}}]}
  - name: The Old Squid
    level: boss
    hp: 12
    damage: 0
    abilities:
      - {when: appears, do: {summon: Squid Arm, count: 4}}
      - {modify: {damage: {per: {in_play: Squid Arm}}}}
  - {name: Squid Arm, hp: 2, damage: 0, underling: true}
  - {name: Biting Trunk, level: 2, hp: 4, damage: 2, set_aside: true}
rooms:
  - {name: Knee-Deep Deck, level: 1, abilities: [{when: before_bounce, do: {handicap: weak_hand, to: attacker}}]}
  - {name: Warm Mess, level: 1, abilities: [{modify: {max_hp: 3}, to: {each: character}}]}
  - {name: Gaff Gallery, level: 2, trap: [{damage: 4}]}
  - name: Inky Cabin
    level: 2
    curse: {lasts: until_removed, abilities: [{modify: {damage: -1}}]}
  - name: The Capstan
    level: 3
    abilities:
      - when: room_entered
        do:
          table: d20
          rows:
            1-4: {damage: 2, to: {each: character}}
            5-14: []
            15-19: {modify: {damage: 1}, to: {each: character}, until: battle_ends}
            20: {gain_treasure: 1}
  - name: Forked Gangway
    level: 1
    abilities:
      - when: room_entered
        do:
          one_of:
            - [{swap_monster: {level: higher}}, {add_treasure: 1}]
            - [{skip: [monster, treasure]}]
  - {name: Night Bazaar, level: 2, abilities: [{when: room_entered, do: [{skip: [monster, treasure]}, {shop: 3}]}]}
  - name: Scalding Mint
    level: 3
    curse:
      lasts: until_removed
      abilities:
        - {when: before_bounce, do: {damage: 1}}
        - {when: hits, do: {pass_curse: left}}
treasures:
  - {name: Boarding Sabre, kind: weapon, gems: 2, only: [fighter, thief], abilities: [{modify: {damage: 1}}]}
  - {name: Limpet Buckler, kind: item, gems: 2, abilities: [{modify: {defense: 1}}]}
  - {name: Bottled Squall, kind: spell, gems: 3, abilities: [{limit: once_per_dungeon, do: {damage: 4, to: monster}}]}
  - {name: Blessed Rum, kind: item, gems: 1, abilities: [{pay: {treasure: this}, do: [{lift_curse: true}, {heal: 2}]}]}
  - {name: Wired Strongbox, kind: valuable, gems: 5, trap: true}
  - name: Braided Bicorne
    kind: item
    gems: 1
    tags: [regalia]
    abilities:
      - {modify: {defense: 1}, if: {has: {tag: regalia}, at_least: 2}}
      - {when: game_ends, if: {has: {tag: regalia}, at_least: 3}, do: {gain: {gems: 4}}}
  - name: Braided Coat
    kind: item
    gems: 1
    tags: [regalia]
    abilities: [{modify: {defense: 1}, if: {has: Braided Sash, not: {has: Braided Bicorne}}}]
  - {name: Braided Sash, kind: item, gems: 1, tags: [regalia]}
  - {name: Whalebone Key, kind: item, gems: 1}
  - name: Tally Knife
    kind: weapon
    gems: 2
    counters: {notch: 0}
    abilities:
      - {when: dies, do: {add_counter: {notch: 1}}}
      - {modify: {damage: {per: {counter: notch}}}}
  - {name: Tempting Trunk, kind: valuable, gems: 4, abilities: [{when: treasure_revealed, do: {fight: Biting Trunk}}]}
dungeons:
  - name: The Sunken Yard
    levels: [1, 1]
    boss: Commodore Vane
    draw: {type: [aquatic, undead]}
    abilities: [{modify: {max_hp: 3}, to: {each: monster, where: {type: undead}}}]
    next: The Spring Tide
    keep: {treasures: 1, curses: all}
  - name: The Spring Tide
    levels: [1, 1, 1, {if: {in_play: Whalebone Key}, encounters: 1}]
    boss: The Old Squid
    abilities: [{when: round_ends, if: {round: {at_least: 3}}, do: {damage: 1, to: {each: character}}}]
    next: The Last Chorus
    keep: {treasures: 1, curses: all}
  - name: The Last Chorus
    levels: [1]
    boss: Commodore Vane
    counters: {verse: 0}
    abilities:
      - {when: would_hit, do: {add_damage: {per: {counter: verse}}}}
      - {when: hits, do: {add_counter: {verse: 1}}}
      - {when: misses, do: {set_counter: {verse: 0}}}
