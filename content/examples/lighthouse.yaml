# A Dungeon Party dungeon in one file. The base set supplies the coasters that it leaves to chance.
game: party
name: The Unlit Lighthouse
uses: [base]
types: [seaside]

characters:
  - name: Human Lamplighter
    race: human
    class: wizard
    hp: 8
    damage: 2
    bonus: {against: seaside, damage: 2}
    icon: lantern-flame
    abilities:
      - name: Full Beam
        limit: once_per_dungeon
        do: {multiply_damage: 3}

monsters:
  - name: Chip-Stealing Gull
    level: 1
    hp: 5
    damage: 2
    types: [nature, seaside]
    icon: seagull
    count: 2
    flavor: It has done this before.
  - name: Gull the Size of a Pony
    extends: chip-stealing-gull
    level: 3
    hp: 11
    count: 1
    types: [nature, seaside, large]
    flavor: So that is where the chips went.
    abilities:
      - when: strikes
        limit: once_per_encounter
        do: {lose_treasure: character}
  - name: The Wrecker
    level: boss
    hp: 16
    damage: 3
    types: [evil, seaside]
    icon: anchor
    flavor: Finders, keepers, lighthouse keepers.
    abilities:
      - when: would_strike
        if: {hp: {at_most: half}}
        do: {add_damage: 1}

rooms:
  - name: Two Hundred Stairs
    level: 2
    icon: spiral-shell
    story: The hero counts the last ten aloud.
    trap: [{damage: 1}, {lose_turn: true}]
  - name: The Lamp Room
    level: boss
    icon: lighthouse
    curse:
      abilities:
        - do: {handicap: eyes_shut}

treasures:
  - name: Pocket Foghorn
    kind: item
    gems: 2
    icon: horn-call
    abilities:
      - when: battle_starts
        limit: single_use
        do: {disable_powers: monster}

dungeons:
  - name: The Unlit Lighthouse
    story: Three ships this week. Somebody had better go up and check the bulb.
    difficulty: simple
    expect: {win_rate: [0.7, 0.9]}
    icon: lighthouse
    levels:
      - 2
      - [{room: Two Hundred Stairs, treasure: Pocket Foghorn}, {}]
      - 1
    boss: {monster: The Wrecker, room: The Lamp Room}
