# Every word for outside the battle, for random games and for their wording.
game: party
name: Salt Road
uses: [base]
types: [aquatic]
monsters:
- name: Gull
  level: 1
  hp: 4
  damage: 1
  types: [aquatic]
  abilities:
  - when: strikes
    do: {steal_treasure: character}
- name: Magpie Crab
  level: 1
  hp: 4
  damage: 1
  types: [aquatic]
  abilities:
  - when: strikes
    do:
      steal_treasure: {random: treasure}
  - when: dies
    do: {add_treasure: 1}
- name: Hag
  level: 2
  hp: 5
  damage: 1
  types: [undead]
  count: 2
  abilities:
  - when: strikes
    do: {lay_curse: Hot Doubloon}
  - when: strikes
    do:
      lose: {gems: 1}
- {name: Mimic, level: 2, hp: 4, damage: 2, set_aside: true}
- name: Bosun
  level: boss
  hp: 6
  damage: 2
  types: [undead]
rooms:
- name: Market
  level: 2
  set_aside: true
  abilities:
  - when: room_entered
    do:
    - skip: [monster, treasure]
    - {shop: 3}
- name: Two Hatches
  level: 1
  abilities:
  - when: room_entered
    do:
      one_of:
      - - swap_monster: {level: higher}
        - {add_treasure: 1}
      - - skip: [monster, treasure]
- name: Plank
  level: 1
  abilities:
  - when: room_entered
    do:
      bounce:
        hit:
          gain: {gems: 2}
          to: same
        miss: {damage: 2, to: same}
      by: {each: character}
- name: Crow's Nest
  level: 3
  abilities:
  - when: room_entered
    do: {look_at: next_encounter}
  - when: between_encounters
    do:
      add_encounter: {level: lower, monster: Mimic, skip: trap}
- name: Hot Doubloon
  level: 1
  set_aside: true
  curse:
    lasts: until_removed
    abilities:
    - when: before_bounce
      do: {damage: 1}
    - when: hits
      do: {pass_curse: left}
treasures:
- name: Mimic Chest
  kind: valuable
  gems: 4
  abilities:
  - when: treasure_revealed
    do: {fight: Mimic}
- name: Grog
  kind: item
  gems: 1
  abilities:
  - pay: {treasure: this}
    do:
    - {lift_curse: true}
    - {heal: 3}
- name: Bond
  kind: valuable
  gems: 1
  abilities:
  - when: game_ends
    do:
      gain:
        gems: {per: treasure}
  - when: treasure_revealed
    whose: any
    do:
      gain: {gems: 1}
- name: Chart
  kind: spell
  gems: 2
  abilities:
  - when: between_encounters
    do:
      skip_encounter: {choose: encounter}
  - when: between_encounters
    do:
      put_next: {choose: encounter}
- name: Hook
  kind: weapon
  gems: 2
  abilities:
  - pay: {gems: 1}
    do: {add_damage: 2}
  - when: battle_ends
    limit: single_use
    do:
      steal_treasure: {choose: ally}
      which: {kind: valuable}
  - when: misses
    do: {give_treasure: left, which: this}
- name: Net
  kind: item
  gems: 2
  abilities:
  - when: dies
    pay:
      treasure: {kind: valuable}
    do:
      gain_treasure: 2
      which: {kind: weapon}
  - when: knocked_out
    do:
      lose_treasure: {random: treasure}
  - pay: {treasure: 2}
    do:
    - {gain_treasure: Grog}
    - pass_curse: {choose: ally}
dungeons:
- name: The Harbour
  levels:
  - 2
  - - room: Market
      skip: [monster, treasure]
  - if:
      gems: {at_least: 3, of: hero}
    encounters: 1
  boss: Bosun
  draw:
    type: [aquatic, undead]
  next: The Wreck
  keep: {treasures: 1, curses: all}
  party: [Human Doorman, Dwarf Almoner]
- name: The Wreck
  levels: [1]
  boss: Bosun
