misplaced-role:
  severity: error
  summary: An ability speaks of someone who is not there at its trigger.
  explanation: >-
    Each trigger supplies certain roles. There is an attacker only during an attack, and no monster
    until the battle starts. A room or a dungeon has no bearer, so its steps must say whom they are
    for, with `to`. Each game's reference lists its triggers with their roles.
  failing: |
    game: party
    name: Example
    rooms:
      - name: Wasp Nest
        level: 1
        abilities:
          - when: room_entered
            do: {damage: 1, to: attacker}
  mended: |
    game: party
    name: Example
    rooms:
      - name: Wasp Nest
        level: 1
        abilities:
          - when: room_entered
            do: {damage: 1, to: hero}

misplaced-verb:
  severity: error
  summary: A verb is used at a trigger where it can do nothing.
  explanation: >-
    Some verbs change something that is under way, such as the damage of a hit, and so work only
    at the triggers that come before it is final. The hint lists those triggers.
  failing: |
    game: party
    name: Example
    treasures:
      - name: Sharp Stick
        kind: weapon
        gems: 1
        abilities:
          - when: hits
            do: {add_damage: 1}
  mended: |
    game: party
    name: Example
    treasures:
      - name: Sharp Stick
        kind: weapon
        gems: 1
        abilities:
          - when: would_hit
            do: {add_damage: 1}

impossible-condition:
  severity: warning
  counts: true
  summary: Nothing in the set can meet an ability's condition.
  explanation: >-
    The ability would be printed, and never work. It is judged against the set and all that it
    uses. A character's Bonus is not checked in this way, since characters travel between sets.
  failing: |
    game: party
    name: Example
    monsters:
      - {name: Toad, level: 1, hp: 5, damage: 1, types: [nature]}
    treasures:
      - name: Wet Blanket
        kind: item
        gems: 1
        abilities:
          - {when: would_hit, if: {type: fire}, do: {add_damage: 2}}
  mended: |
    game: party
    name: Example
    monsters:
      - {name: Toad, level: 1, hp: 5, damage: 1, types: [nature, fire]}
    treasures:
      - name: Wet Blanket
        kind: item
        gems: 1
        abilities:
          - {when: would_hit, if: {type: fire}, do: {add_damage: 2}}

does-nothing:
  severity: warning
  summary: A step would be printed, and would do nothing when it is played.
  explanation: >-
    At this trigger there is nothing for the step to work on: the monster has yet to be hurt, say,
    or the battle is already over. The hint names the verb or the trigger that does what the
    sentence seems to mean.
  failing: |
    game: party
    name: Example
    treasures:
      - name: Smelling Salts
        kind: item
        gems: 1
        abilities:
          - {when: battle_ends, do: {damage: 2, to: monster}}
  mended: |
    game: party
    name: Example
    treasures:
      - name: Smelling Salts
        kind: item
        gems: 1
        abilities:
          - {when: battle_starts, do: {damage: 2, to: monster}}

trigger-loop:
  severity: warning
  summary: An ability sets off its own trigger, with nothing to stop it.
  explanation: >-
    Alone or with other pieces, the ability brings about its own trigger every time. Play cuts
    such a chain off at its limit, but people at a table could not. A `limit`, an `if` or a cost
    breaks the loop.
  failing: |
    game: party
    name: Example
    treasures:
      - name: Spare Coin
        kind: item
        gems: 1
        abilities:
          - {when: misses, do: {bounce_again: true}}
  mended: |
    game: party
    name: Example
    treasures:
      - name: Spare Coin
        kind: item
        gems: 1
        abilities:
          - {when: misses, limit: once_per_encounter, do: {bounce_again: true}}

table-rows:
  severity: error
  summary: A table's rows do not cover each roll exactly once.
  explanation: >-
    Every total that the dice can show needs one row, and no row may hold a number that they cannot
    show. A row on which nothing happens is written `[]`, and `16+` runs to the highest total.
  failing: |
    game: party
    name: Example
    rooms:
      - name: Wheel of Tides
        level: 1
        abilities:
          - when: room_entered
            do: {table: d6, rows: {1-2: {damage: 1, to: hero}}}
  mended: |
    game: party
    name: Example
    rooms:
      - name: Wheel of Tides
        level: 1
        abilities:
          - when: room_entered
            do: {table: d6, rows: {1-2: {damage: 1, to: hero}, 3+: []}}

too-many-repeats:
  severity: error
  summary: A step repeats more than 100 times.
  explanation: >-
    A `repeat` makes at most 100 passes, counting those of the repeats within it. One whose amount
    is only known in play stops at that limit, and the transcript names its piece.
  failing: |
    game: party
    name: Example
    rooms:
      - name: Hailstorm
        level: 1
        abilities:
          - when: room_entered
            do: {repeat: 200, do: {damage: 1, to: {random: character}}}
  mended: |
    game: party
    name: Example
    rooms:
      - name: Hailstorm
        level: 1
        abilities:
          - when: room_entered
            do: {repeat: 2, do: {damage: 1, to: {random: character}}}

unknown-ability:
  severity: error
  summary: A step refreshes an ability by a name that none has.
  explanation: >-
    `refresh: {ability: NAME}` looks on the step's own piece or, with `to`, on a player's pieces.
    The ability needs that `name`.
  failing: |
    game: party
    name: Example
    monsters:
      - name: Bellows Imp
        level: 1
        hp: 4
        damage: 1
        abilities:
          - {name: Puff, when: turn_ends, limit: once_per_encounter, do: {heal: 1}}
          - {when: strikes, do: {refresh: {ability: Huff}}}
  mended: |
    game: party
    name: Example
    monsters:
      - name: Bellows Imp
        level: 1
        hp: 4
        damage: 1
        abilities:
          - {name: Puff, when: turn_ends, limit: once_per_encounter, do: {heal: 1}}
          - {when: strikes, do: {refresh: {ability: Puff}}}

unknown-counter:
  severity: error
  summary: An ability names a counter that its piece does not have.
  explanation: >-
    Counters lie on the piece that names them. List each under the piece's `counters`, with its
    starting number. In Dungeon Party, a curse has its own.
  failing: |
    game: party
    name: Example
    treasures:
      - name: Tin Whistle
        kind: item
        gems: 1
        abilities:
          - {pay: {counters: {breath: 1}}, do: {heal: 1}}
  mended: |
    game: party
    name: Example
    treasures:
      - name: Tin Whistle
        kind: item
        gems: 1
        counters: {breath: 3}
        abilities:
          - {pay: {counters: {breath: 1}}, do: {heal: 1}}

endless-loop:
  severity: error
  summary: Abilities that hear events set each other off for ever.
  explanation: >-
    Each ability in the loop does, every time, what the next one is waiting for. The message names
    the pieces. A `limit`, an `if`, a `source` or a cost breaks the loop. Play cuts any other chain
    short when it is 20 abilities deep or 100 long, and names the pieces.
  failing: |
    game: fighter
    name: Example
    monsters:
      - name: Echo
        level: 1
        hp: 5
        damage: 1
        abilities:
          - {when: {after: heal}, do: {heal: 1}}
  mended: |
    game: fighter
    name: Example
    monsters:
      - name: Echo
        level: 1
        hp: 5
        damage: 1
        abilities:
          - {when: {would: heal}, do: {amount: {more: 1}}}

modifies-what-it-reads:
  severity: error
  summary: A standing effect changes a number that its own test or amount reads.
  explanation: >-
    Such an effect would seem to switch itself off, or to feed on itself. HP is the maximum less
    wounds, so an effect on `max_hp` cannot read `hp` either.
  failing: |
    game: fighter
    name: Example
    monsters:
      - name: Puffer
        level: 1
        hp: 6
        damage: 1
        abilities:
          - {if: {hp: {at_most: half}}, modify: {max_hp: 2}}
  mended: |
    game: fighter
    name: Example
    monsters:
      - name: Puffer
        level: 1
        hp: 6
        damage: 1
        abilities:
          - {if: {hp: {at_most: half}}, modify: {defense: 1}}
