deck-too-small:
  severity: warning
  summary: A deck will run out before the game is over.
  counts: [creatures, rooms, traps, adventurers, paladins, combat_cards, events]
  explanation: >-
    Each year deals 12 creatures, 8 rooms, 12 adventurers, 4 combat cards and a paladin, and the
    game needs a special event for each year and a trap for each season. An empty deck gives
    nothing, so the game goes on with less in it.
  failing: |
    game: lords
    name: Example
    uses: [base]
    dungeons:
      - {name: Bare Bones, draw: [Doormat Kobold]}
  mended: |
    game: lords
    name: Example
    uses: [base]
    dungeons:
      - {name: Bare Bones}

one-rank:
  severity: warning
  summary: All of a year's adventurers have the same rank.
  counts: [adventurers]
  explanation: >-
    The strongest adventurer of each season goes to the evilest player. With one rank there is no
    strongest, and evil costs nothing until the paladin comes.
  failing: |
    game: lords
    name: Example
    uses: [base]
    adventurers:
      - {name: Guard, class: warrior, rank: 2, hp: 4, count: 8}
      - {name: Mage, class: wizard, rank: 2, hp: 3, power: 1, count: 8}
    dungeons:
      - {name: Barracks}
  mended: |
    game: lords
    name: Example
    uses: [base]
    adventurers:
      - {name: Guard, class: warrior, rank: 2, hp: 4, count: 8}
      - {name: Mage, class: wizard, rank: 1, hp: 3, power: 1, count: 8}
    dungeons:
      - {name: Barracks}

no-legal-place:
  severity: warning
  summary: A room can never be built.
  explanation: >-
    A room must lie in every zone that it lists, on a tunnel that someone could dig. Upper and lower
    share no place, and neither do core and rim.
  failing: |
    game: lords
    name: Example
    uses: [base]
    rooms:
      - {name: Stairwell, zone: [upper, lower]}
  mended: |
    game: lords
    name: Example
    uses: [base]
    rooms:
      - {name: Stairwell, zone: [upper, core]}

unpayable-wage:
  severity: warning
  summary: Nobody could ever hire this creature.
  counts: [creatures, traps, locations]
  explanation: >-
    The wage is more than a player could hold after giving every order and every room over to it for
    the whole game, or more evil than the track has room for.
  failing: |
    game: lords
    name: Example
    uses: [base]
    creatures:
      - {name: Tyrant, wage: {evil: 15}, modes: [{do: {damage: 9}}]}
  mended: |
    game: lords
    name: Example
    uses: [base]
    creatures:
      - {name: Tyrant, wage: {evil: 4}, modes: [{do: {damage: 9}}]}

unpayable-price:
  severity: warning
  summary: Nobody could ever pay for this trap, mode, room or space.
  counts: [creatures, traps, locations]
  explanation: >-
    The price is more than a player could hold after giving every order and every room over to it
    for the whole game, or more evil than the track has room for.
  failing: |
    game: lords
    name: Example
    uses: [base]
    traps:
      - {name: Gold Pit, pay: {gold: 500}, do: {damage: 9}}
  mended: |
    game: lords
    name: Example
    uses: [base]
    traps:
      - {name: Gold Pit, pay: {gold: 3}, do: {damage: 9}}

uncastable-spell:
  severity: warning
  summary: No party has the magic for a spell.
  counts: [adventurers, paladins]
  explanation: >-
    A spell is cast when the magic of the party's wizards and paladin reaches the number of the
    round. The check takes the best party that could meet the card, in the earliest round that the
    card could come in.
  failing: |
    game: lords
    name: Example
    uses: [base]
    without: [Sir Clement the Concerned]
    figures: {decks: {adventurers: 12}}
    adventurers:
      - {name: Guard, class: warrior, rank: 2, hp: 4, count: 6}
      - {name: Mage, class: thief, rank: 1, hp: 3, power: 1, count: 6}
    paladins:
      - {name: Sir Plain, power: 0}
    combat_cards:
      - {name: Hex, fatigue: 1, do: {gain: {evil: 1}}}
  mended: |
    game: lords
    name: Example
    uses: [base]
    without: [Sir Clement the Concerned]
    figures: {decks: {adventurers: 12}}
    adventurers:
      - {name: Guard, class: warrior, rank: 2, hp: 4, count: 6}
      - {name: Mage, class: wizard, rank: 1, hp: 3, power: 1, count: 6}
    paladins:
      - {name: Sir Plain, power: 0}
    combat_cards:
      - {name: Hex, fatigue: 1, do: {gain: {evil: 1}}}

idle-field:
  severity: error
  summary: A field would do nothing where it stands.
  explanation: >-
    A warrior has no `power`, a title counts either the `most` or the `least`, a room is paid for
    only when it is run in production, and a combat card has `counters` only for its spell.
  failing: |
    game: lords
    name: Example
    uses: [base]
    adventurers:
      - {name: Guard, class: warrior, rank: 2, hp: 4, power: 1}
  mended: |
    game: lords
    name: Example
    uses: [base]
    adventurers:
      - {name: Guard, class: warrior, rank: 2, hp: 4}

illegal-tile:
  severity: error
  summary: A dungeon could not have been dug or built like this.
  explanation: >-
    Tiles lie on the board, join the entrance along their sides, and never fill a square of four. A
    room lies in its zone and shares no side with another. A place is a column's letter and a row's
    number, and the entrance is c1.
  failing: |
    game: lords
    name: Example
    uses: [base]
    dungeons:
      - {name: Great Hall, start: {tunnels: [c1, c2, d1, d2]}}
  mended: |
    game: lords
    name: Example
    uses: [base]
    dungeons:
      - {name: Great Hall, start: {tunnels: [c1, c2, d1, b2]}}

off-the-track:
  severity: error
  summary: Evil lies outside the evil track.
  explanation: >-
    The track runs from 1 to 15, unless `figures.evil` changes it. Players must start on it.
  failing: |
    game: lords
    name: Example
    uses: [base]
    dungeons:
      - {name: Bad Start, start: {evil: 20}}
  mended: |
    game: lords
    name: Example
    uses: [base]
    dungeons:
      - {name: Bad Start, start: {evil: 9}}

over-pinned:
  severity: error
  summary: A dungeon pins more than there is, or more than there is room for.
  explanation: >-
    Each pin takes one copy of a piece. A season offers three creatures and two rooms and, except
    for a year's last, shows four adventurers. A year has four combat cards, and one each of
    `pay_day`, `tax` and `special`.
  failing: |
    game: lords
    name: Example
    uses: [base]
    dungeons:
      - {name: Hard Times, years: [{events: [tax, tax, pay_day]}]}
  mended: |
    game: lords
    name: Example
    uses: [base]
    dungeons:
      - {name: Hard Times, years: [{events: [tax, special, pay_day]}]}

mixed-dungeon:
  severity: error
  summary: A dungeon is both a combat scenario and a whole game.
  explanation: >-
    With `combat`, a dungeon is a puzzle for one player, and all that it starts with is written
    inside `combat`. `players`, `start` and `years` belong to a whole game.
  failing: |
    game: lords
    name: Example
    uses: [base]
    dungeons:
      - name: Callers
        combat:
          creatures: [Odd-Job Ogre]
          party: [Keen Nephew]
          combat_cards: [Dramatic Pause]
          goal: {tiles_lost: 0}
        start: {gold: 2}
  mended: |
    game: lords
    name: Example
    uses: [base]
    dungeons:
      - name: Callers
        combat:
          creatures: [Odd-Job Ogre]
          gold: 2
          party: [Keen Nephew]
          combat_cards: [Dramatic Pause]
          goal: {tiles_lost: 0}

too-few-locations:
  severity: error
  summary: There are too few order cards to give a season's orders.
  counts: [locations]
  explanation: >-
    A player gives three orders while two are locked, and a dummy three while three are locked, so a
    game needs at least six locations.
  failing: |
    game: lords
    name: Example
    uses: [base]
    without: [Food, Reputation, Imps]
  mended: |
    game: lords
    name: Example
    uses: [base]
    without: [Reputation]

goal-met:
  severity: note
  summary: A combat scenario can be solved.
  command: check --balance {}
  explanation: >-
    `check --balance` plays a scenario's choices until it finds a way to the goal, and gives that
    way's plans. `play --bot smart` shows every step of it. The goal can be met however any toss or
    random pick falls.
  failing: |
    game: lords
    name: Example
    uses: [base]
    dungeons:
      - name: Callers
        combat:
          creatures: [Odd-Job Ogre]
          party: [Keen Nephew]
          combat_cards: [Dramatic Pause]
          goal: {tiles_lost: 0}
  mended: |
    game: lords
    name: Example
    uses: [base]
    dungeons:
      - {name: A Whole Game}

goal-impossible:
  severity: error
  summary: A combat scenario cannot be solved.
  command: check --balance {}
  explanation: >-
    `check --balance` has played every choice in the scenario, and none meets the goal, even with
    the best of luck. Manual rules are not searched.
  failing: |
    game: lords
    name: Example
    uses: [base]
    dungeons:
      - name: Callers
        combat:
          creatures: [Odd-Job Ogre]
          party: [Big Osric]
          combat_cards: [Dramatic Pause]
          goal: {tiles_lost: 0}
  mended: |
    game: lords
    name: Example
    uses: [base]
    dungeons:
      - name: Callers
        combat:
          creatures: [Odd-Job Ogre]
          traps: [Grand Piano]
          party: [Big Osric]
          combat_cards: [Dramatic Pause]
          goal: {tiles_lost: 0}

goal-needs-luck:
  severity: warning
  summary: A combat scenario can be solved only with luck.
  command: check --balance {}
  explanation: >-
    The scenario has a toss, a random target or a contest in it. Some line of play meets the goal if
    those fall well, and no way of playing meets it however they fall. So a player can do everything
    right and still lose.
  failing: |
    game: lords
    name: Example
    uses: [base]
    traps:
      - {name: Loose Anvil, do: {toss: {heads: {damage: 9}}}}
    dungeons:
      - name: Callers
        combat:
          traps: [Loose Anvil]
          party: [Big Osric]
          combat_cards: [Sticky Fingers]
          goal: {tiles_lost: 0}
  mended: |
    game: lords
    name: Example
    uses: [base]
    traps:
      - {name: Loose Anvil, do: {toss: {heads: {damage: 9}, tails: {stall: true}}}}
    dungeons:
      - name: Callers
        combat:
          traps: [Loose Anvil]
          party: [Big Osric]
          combat_cards: [Sticky Fingers]
          goal: {tiles_lost: 0}

search-cut-off:
  severity: warning
  summary: The search of a combat scenario stopped before it had an answer.
  command: check --balance {}
  explanation: >-
    `check --balance` plays at most `figures.search_limit` rounds for each scenario. The goal may
    still be possible. Each further creature, trap and round multiplies the ways to play.
  failing: |
    game: lords
    name: Example
    uses: [base]
    figures: {search_limit: 2}
    dungeons:
      - name: Callers
        combat:
          creatures: [Odd-Job Ogre]
          traps: [Grand Piano]
          party: [Keen Nephew]
          combat_cards: [Dramatic Pause]
          goal: {tiles_lost: 0, keep: {traps: 1}}
  mended: |
    game: lords
    name: Example
    uses: [base]
    dungeons:
      - name: Callers
        combat:
          creatures: [Odd-Job Ogre]
          traps: [Grand Piano]
          party: [Keen Nephew]
          combat_cards: [Dramatic Pause]
          goal: {tiles_lost: 0, keep: {traps: 1}}
