uncoverable-box:
  severity: error
  summary: No dice could ever cover a box.
  explanation: >-
    A small box takes one die, so its number is at most 6. A wide box takes a total, which is at
    most all the matching dice of the supply showing sixes.
  failing: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - name: Gargoyle
        xp: 3
        item: {strength: 1}
        boxes: [{strength: 8, hearts: 1}]
        skill: {name: Perch, do: {reroll: 1}}
  mended: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - name: Gargoyle
        xp: 3
        item: {strength: 1}
        boxes: [{strength: 8, wide: true, hearts: 1}]
        skill: {name: Perch, do: {reroll: 1}}

box-outgrows-dice:
  severity: warning
  summary: A small box's number is counted, and can pass 6.
  explanation: >-
    From then on no die covers it. A wide box can be covered however it grows.
  failing: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - name: Gargoyle
        xp: 3
        item: {strength: 1}
        boxes: [{magic: {per: open_door, times: 2}, hearts: 1}]
        skill: {name: Perch, do: {reroll: 1}}
  mended: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - name: Gargoyle
        xp: 3
        item: {strength: 1}
        boxes: [{magic: {per: open_door, times: 2}, wide: true, hearts: 1}]
        skill: {name: Perch, do: {reroll: 1}}

combat-or-peril:
  severity: error
  summary: An encounter is not just one of a combat and a peril.
  explanation: >-
    A combat has `boxes` and a peril has two `options`. To make one from the other with `extends`,
    remove the parent's with `boxes: null` or `options: null`.
  failing: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - name: Gargoyle
        xp: 3
        item: {strength: 1}
        boxes: [{strength: 4, hearts: 1}]
        options: [{name: Creep by, agility: 9, hearts: 2}, {name: Topple it, strength: 11, time: 3}]
        skill: {name: Perch, do: {reroll: 1}}
  mended: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - name: Gargoyle
        xp: 3
        item: {strength: 1}
        options: [{name: Creep by, agility: 9, hearts: 2}, {name: Topple it, strength: 11, time: 3}]
        skill: {name: Perch, do: {reroll: 1}}

skill-or-potion:
  severity: error
  summary: An encounter has both a skill and a potion.
  explanation: >-
    The card has one strip for them, along its bottom edge. With `extends`, remove the parent's with
    `skill: null` or `potion: null`.
  failing: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - name: Gargoyle
        xp: 3
        item: {strength: 1}
        boxes: [{strength: 4, hearts: 1}]
        skill: {name: Perch, do: {reroll: 1}}
        potion: {name: Gutter Water, do: {reroll: all}}
  mended: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - name: Gargoyle
        xp: 3
        item: {strength: 1}
        boxes: [{strength: 4, hearts: 1}]
        skill: {name: Perch, do: {reroll: 1}}

no-skill-or-potion:
  severity: warning
  summary: An encounter has neither a skill nor a potion.
  explanation: >-
    It can be played, but as loot it is only ever an item or XP, and its bottom strip is bare.
  failing: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - name: Gargoyle
        xp: 3
        item: {strength: 1}
        boxes: [{strength: 4, hearts: 1}]
  mended: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - name: Gargoyle
        xp: 3
        item: {strength: 1}
        boxes: [{strength: 4, hearts: 1}]
        skill: {name: Perch, do: {reroll: 1}}

misplaced-trigger:
  severity: error
  summary: An ability has a trigger that its card never hears.
  explanation: >-
    A foe's abilities work only at its own door, so it does not hear the party explore or descend.
    Only skills and potions are used at `placing`. Skills and feats have no rules at `always` and
    `consequences`, and rules there take no `limit`.
  failing: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - name: Gargoyle
        xp: 3
        item: {strength: 1}
        boxes: [{strength: 4, hearts: 1}]
        skill: {name: Perch, do: {reroll: 1}}
        abilities: [{when: explores, do: {damage: 1}}]
  mended: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - name: Gargoyle
        xp: 3
        item: {strength: 1}
        boxes: [{strength: 4, hearts: 1}]
        skill: {name: Perch, do: {reroll: 1}}
        abilities: [{when: faced, do: {damage: 1}}]

no-skull:
  severity: error
  summary: None of a boss's boxes has a skull.
  explanation: >-
    A boss is wounded only by covered skulls, so this one could never be beaten.
  failing: |
    game: onedeck
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: 1
        floors: [{}, {}, {}]
        boss: {name: The Echo, health: 5, boxes: [{magic: 5, hearts: 2}]}
  mended: |
    game: onedeck
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: 1
        floors: [{}, {}, {}]
        boss: {name: The Echo, health: 5, boxes: [{magic: 5, hearts: 2, skulls: 1}]}

floor-count:
  severity: error
  summary: A dungeon has more or fewer floors than the game.
  explanation: >-
    There are three, unless the set changes `figures.floors`. Write `{}` for a floor that adds
    nothing.
  failing: |
    game: onedeck
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: 1
        floors: [{}, {}]
        boss: {name: The Echo, health: 5, boxes: [{magic: 5, hearts: 2, skulls: 1}]}
  mended: |
    game: onedeck
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: 1
        floors: [{}, {}, {}]
        boss: {name: The Echo, health: 5, boxes: [{magic: 5, hearts: 2, skulls: 1}]}

too-few-copies:
  severity: error
  summary: A dungeon names a card more often than the set has it.
  explanation: >-
    Each mention under `encounters` puts one copy in the deck.
  failing: |
    game: onedeck
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: 1
        floors: [{}, {}, {}]
        boss: {name: The Echo, health: 5, boxes: [{magic: 5, hearts: 2, skulls: 1}]}
        encounters: [Cellar Rat, Cellar Rat]
  mended: |
    game: onedeck
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: 1
        floors: [{}, {}, {}]
        boss: {name: The Echo, health: 5, boxes: [{magic: 5, hearts: 2, skulls: 1}]}
        encounters: [Cellar Rat, Damp Goblin]

empty-deck:
  severity: error
  counts: [encounters]
  summary: A dungeon has no encounters to play with.
  explanation: >-
    The deck is made from the set's own encounters and those of the sets that it uses.
  failing: |
    game: onedeck
    name: Example
    dungeons:
      - name: The Well
        difficulty: 1
        floors: [{}, {}, {}]
        boss: {name: The Echo, health: 5, boxes: [{magic: 5, hearts: 2, skulls: 1}]}
  mended: |
    game: onedeck
    name: Example
    uses: [base]
    dungeons:
      - name: The Well
        difficulty: 1
        floors: [{}, {}, {}]
        boss: {name: The Echo, health: 5, boxes: [{magic: 5, hearts: 2, skulls: 1}]}

thin-deck:
  severity: warning
  counts: [encounters]
  summary: A dungeon's deck runs out before its floors do.
  explanation: >-
    Time discards cards, and loot leaves the deck for good, so each floor is shorter than the last.
    On some floor, even a party that faces every door and loses no time would not meet a full row of
    doors. A whole deck is 44 cards; floors that take time need them all the more.
  failing: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - {name: Small Rat, extends: cellar-rat, xp: 3, count: 12}
    dungeons:
      - name: The Well
        difficulty: 1
        floors: [{}, {}, {}]
        boss: {name: The Echo, health: 5, boxes: [{magic: 5, hearts: 2, skulls: 1}]}
        draw: [Small Rat]
  mended: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - {name: Small Rat, extends: cellar-rat, xp: 3, count: 44}
    dungeons:
      - name: The Well
        difficulty: 1
        floors: [{}, {}, {}]
        boss: {name: The Echo, health: 5, boxes: [{magic: 5, hearts: 2, skulls: 1}]}
        draw: [Small Rat]

level-out-of-reach:
  severity: warning
  counts: [encounters]
  summary: A dungeon's deck has too little XP for some level.
  explanation: >-
    The check counts the cards that a party could face if it wasted no time, and supposes that they
    are the deck's best and that all are taken as XP. Even that does not pay for the level.
  failing: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - {name: Small Rat, extends: cellar-rat, xp: 0, count: 44}
    dungeons:
      - name: The Well
        difficulty: 1
        floors: [{}, {}, {}]
        boss: {name: The Echo, health: 5, boxes: [{magic: 5, hearts: 2, skulls: 1}]}
        draw: [Small Rat]
  mended: |
    game: onedeck
    name: Example
    uses: [base]
    encounters:
      - {name: Small Rat, extends: cellar-rat, xp: 2, count: 44}
    dungeons:
      - name: The Well
        difficulty: 1
        floors: [{}, {}, {}]
        boss: {name: The Echo, health: 5, boxes: [{magic: 5, hearts: 2, skulls: 1}]}
        draw: [Small Rat]

bad-talent:
  severity: error
  summary: A talent shares its name, or has too few or too many slots.
  explanation: >-
    Campaign files keep marks by a talent's name, so each needs its own. A row of the sheet holds
    from 1 to 20 slots.
  failing: |
    game: onedeck
    name: Example
    uses: [base]
    campaigns:
      - name: Diary
        talents:
          - {name: Tough, slots: [6], health: 1}
          - {name: Tough, slots: [4, 4], health: 1}
  mended: |
    game: onedeck
    name: Example
    uses: [base]
    campaigns:
      - name: Diary
        talents:
          - {name: Tough, slots: [6], health: 1}
          - {name: Tougher, slots: [4, 4], health: 1}

three-sides:
  severity: error
  summary: The form on the back of a boss has a `reverse` of its own.
  explanation: >-
    `reverse` prints two forms of a boss on one card. A third form gets a card of its own.
  failing: |
    game: onedeck
    name: Example
    uses: [base]
    bosses:
      - {name: Grub, health: 4, boxes: [{magic: 4, skulls: 1}], reverse: Moth}
      - {name: Moth, health: 4, boxes: [{magic: 5, skulls: 1}], reverse: Grub}
  mended: |
    game: onedeck
    name: Example
    uses: [base]
    bosses:
      - {name: Grub, health: 4, boxes: [{magic: 4, skulls: 1}], reverse: Moth}
      - {name: Moth, health: 4, boxes: [{magic: 5, skulls: 1}]}
