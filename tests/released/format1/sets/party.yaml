game: party
name: Party Sampler
id: party
version: "1"
types: [damp]
figures: {stalemate_bounces: 120}
characters:
  - name: Porter
    race: dwarf
    class: fighter
    hp: 16
    damage: 2
    defense: 1
    bonus: {against: [damp, undead], damage: 1}
    counters: {grit: 1}
    abilities:
      - {name: Shoulder, when: would_strike, whose: any, do: {redirect: true}}
      - {when: strikes, limit: always, do: {add_counter: {grit: 1}}}
      - {when: would_hit, pay: {counters: {grit: 1}}, do: {add_damage: {per: {counter: grit}, times: 2}}}
  - name: Locksmith
    race: halfling
    class: thief
    hp: 12
    damage: 2
    abilities:
      - {when: misses, whose: own, if: {coin: heads}, do: {bounce_again: true}}
      - {when: room_entered, limit: once_per_dungeon, do: {add_trap_attempts: 1, to: {each: character, only: [dwarf, thief]}}}
      - {when: strikes, limit: single_use, if: {hp_at_most: half}, do: {escape: true}}
  - name: Tutor
    race: elf
    class: wizard
    hp: 9
    damage: 3
    abilities:
      - {pay: {hp: 1}, do: {multiply_damage: 2}}
      - {when: battle_starts, if: {any: [{boss: true}, {type: fire}]}, do: {disable_powers: monster}}
      - {when: hits, do: {one_of: [{heal: 1, to: {choose: ally}}, [{damage: 1, to: monster}, {heal: 1, to: self}]]}}
  - name: Matron
    race: human
    class: cleric
    hp: 13
    damage: 1
    abilities:
      - {when: knocked_out, whose: any, do: {revive: {per: standing}, to: character}}
      - {do: [{lift_curse: {choose: character}}, {heal: 2, to: chosen}]}
      - {when: turn_ends, limit: always, if: {not: {hero: true}}, do: {heal: 1, to: weakest}}
      - {name: Manners, manual: Thank the player on your right.}
monsters:
  - name: Drip
    level: 1
    hp: 6
    damage: 2
    types: damp
    abilities:
      - {when: would_strike, if: {coin: tails}, do: {redirect: weakest}}
      - {when: dies, do: {become: Puddle}}
  - name: Puddle
    level: 1
    hp: 2
    damage: 1
    types: [damp, slow]
    set_aside: true
    abilities: {when: dies, do: {forfeit: wring out a sleeve, to: character}}
  - name: Ember
    level: 1
    hp: 9
    damage: 3
    types: fire
    abilities:
      - {when: would_hit, if: {race: [elf, dwarf]}, do: {prevent: 1}}
      - {when: misses, do: {toss: {heads: {damage: 1, to: left}, tails: {heal: 1}}}}
  - name: Usher
    level: 2
    hp: 12
    damage: 4
    types: undead
    counters: {ticket: 2}
    abilities:
      - {when: hits, if: {counter_at_least: {ticket: 1}}, do: [{add_counter: {ticket: -1}}, {lose_turn: attacker}]}
      - {when: misses, limit: once_per_encounter, if: {class: [fighter, cleric]}, do: {petrify: attacker}}
      - {when: knocked_out, do: {lose_treasure: character}}
  - name: Clerk
    level: 2
    hp: 11
    damage: 3
    abilities:
      - {when: battle_starts, do: {add_defense: -1, to: hero}}
      - {when: would_strike, do: {add_damage: {per: treasure}}}
      - {when: turn_ends, if: {hp_at_most: 3}, limit: once_per_encounter, do: {damage: 2, to: {contest: the last to stand up}}}
  - name: Landlord
    level: boss
    hp: 24
    damage: 5
    types: [evil, large]
    abilities:
      - {when: would_strike, do: {add_damage: {per: knocked_out, times: 2}}}
      - {when: strikes, do: {damage: 1, to: {each: character}, if: {monster_hp_at_most: half}, else: {heal: 1}}}
rooms:
  - name: Coal Hole
    level: 1
    story: Somebody has swept it.
    trap: [{damage: 2}, {handicap: weak_hand}]
    abilities: {when: before_bounce, if: {hero: true}, do: {handicap: eyes_shut, to: attacker}}
  - name: Scullery
    level: 1
    curse:
      lasts: until_removed
      abilities: {when: would_hit, do: {add_damage: -1}}
  - name: Box Room
    level: 2
    curse:
      abilities: {when: before_bounce, do: {handicap: small_target}}
    abilities: {when: hits, if: {cursed: false, coin: heads}, limit: once_per_encounter, do: {extra_attack: true}}
  - name: Landing
    level: 2
    abilities:
      - {when: battle_starts, do: {handicap: distance, to: {choose: character, only: [elf, human]}}}
      - {when: battle_ends, do: {lift_curse: {each: character}}}
  - {name: Office, level: boss, abilities: {when: battle_starts, do: {one_of: [{damage: 2, to: monster}, {add_defense: 1, to: {each: character}}]}}}
treasures:
  - {name: Teaspoon, kind: valuable, gems: 3, trap: true}
  - {name: Poker, kind: weapon, gems: 1, only: [dwarf, elf, thief], abilities: {when: would_hit, do: {add_damage: 1}}}
  - {name: Tea Tray, kind: item, gems: 2, trap: {damage: 1}, abilities: {when: would_strike, limit: once_per_encounter, do: {prevent: all}}}
  - {name: Round of Toast, kind: spell, gems: 1, abilities: {do: [{revive: 2, to: {each: ally}}, {heal: 2, to: {each: ally}}]}}
  - {name: Bell, kind: item, gems: 2, abilities: {when: hits, if: {monster_hp_at_most: 4}, do: {damage: 1, to: monster}}}
dungeons:
  - name: The Boarding House
    story: The rent is due.
    levels: [[{room: Coal Hole, monster: Drip, treasure: Round of Toast}, {monster: Ember}], 2]
    boss: {monster: Landlord, room: Office}
    party: [Porter, Locksmith, Tutor, Matron]
    abilities: {when: room_entered, if: {boss: true}, do: {forfeit: knock twice, to: hero}}
    silence: nearest-difficulty
