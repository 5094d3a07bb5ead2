encounters:
  - name: Cellar Rat
    icon: mdi:rodent
    flavor: Pays no rent.
    xp: 2
    boxes:
      - {strength: 2, hearts: 1}
      - {strength: 4, time: 1}
      - {agility: 3, hearts: 1}
      - {agility: 4, time: 2}
      - {magic: 3, time: 2}
    item: {agility: 1}
    skill:
      name: Scurry
      in: [combat]
      pay: {strength: 1}
      do: {gain: {agility: 6}}

  - name: Damp Goblin
    icon: player-despair
    flavor: Has not been dry since spring.
    xp: 2
    boxes:
      - {strength: 3, hearts: 1}
      - {strength: 4, hearts: 1}
      - {agility: 3, time: 2}
      - {agility: 5, time: 1}
      - {magic: 4, time: 2}
    abilities:
      - {name: Dripping, when: faced, do: {spend_time: 1}}
    item: {strength: 1}
    skill:
      name: Low Blow
      in: [combat]
      pay: {agility: 1}
      do: {gain: {strength: 6}}

  - name: Candle Thief
    icon: candle-fire
    flavor: You will not see it coming. That is the point.
    xp: 2
    boxes:
      - {agility: 3, hearts: 1}
      - {agility: 4, time: 1}
      - {magic: 3, hearts: 1}
      - {magic: 4, time: 1}
      - {strength: 3, time: 2}
    abilities:
      - {name: Lights Out, when: rolled, if: {value: 1}, do: {spend_time: 1}}
    item: {magic: 1}
    skill:
      name: Second Look
      do: {reroll: 2}

  - name: Pantry Ooze
    icon: gloop
    flavor: Best before the last dynasty.
    xp: 2
    boxes:
      - {strength: 9, wide: true, hearts: 2, time: 1}
      - {agility: 3, time: 2}
      - {agility: 4, time: 2}
      - {magic: 2, hearts: 1}
      - {magic: 5, time: 1}
    abilities:
      - {name: Sticky, when: rolled, if: {value: 1}, do: {discard: it}}
    item: {magic: 1}
    potion:
      name: Pickle Brine
      do: {prevent: {hearts: 3, time: 2}}

  - name: Belfry Bats
    icon: batwings
    flavor: Every open door lets in a few more.
    xp: 2
    boxes:
      - {agility: {per: open_door, times: 4}, wide: true, hearts: 2, time: 1}
      - {strength: 3, time: 2}
      - {strength: 3, hearts: 1}
      - {magic: 4, time: 2}
      - {magic: 4, time: 1}
    item: {agility: 1}
    skill:
      name: Echo
      pay: {magic: 4}
      do: {gain: {agility: [3, 3]}}

  - name: Tin Sentry
    icon: knight-helmet
    flavor: Halt. Who goes there. Halt.
    xp: 2
    boxes:
      - {strength: 3, armor: true}
      - {strength: 4, hearts: 1}
      - {agility: 3, hearts: 1}
      - {agility: 4, time: 1}
      - {magic: 3, hearts: 1, time: 1}
    item: {strength: 1}
    skill:
      name: Can Opener
      in: [combat]
      do: {gain: {heroic: 5}, armor_only: true}

  - name: Sulking Fungus
    icon: mdi:mushroom
    flavor: It knows what you did.
    xp: 2
    boxes:
      - {magic: 8, wide: true, hearts: 2, time: 1}
      - {strength: 3, time: 2}
      - {strength: 5, time: 1}
      - {agility: 2, hearts: 1}
      - {agility: 4, time: 1}
    abilities:
      - {name: Spores, when: skill_used, do: {spend_time: 1}}
    item: {magic: 1}
    skill:
      name: Deep Breath
      pay: {magic: 2}
      do: {prevent: {hearts: 1, time: 1}}

  - name: Unpaid Skeleton
    icon: broken-skull
    flavor: Four hundred years of back pay.
    xp: 2
    boxes:
      - {strength: 3, hearts: 1}
      - {strength: 5, hearts: 1}
      - {agility: 4, time: 2}
      - {agility: 4, time: 2}
      - {magic: 4, hearts: 1}
    abilities:
      - name: Work to Rule
        when: consequences
        if: {uncovered_box: {at_least: 1}}
        do: {add_time: 1}
    item: {strength: 1}
    skill:
      name: Elbow Grease
      do: {increase: 1, dice: 2}

  - name: Attic Spinner
    icon: mdi:spider
    flavor: Has been expecting you for some weeks.
    xp: 3
    boxes:
      - {magic: 4, armor: true}
      - {agility: 10, wide: true, hearts: 1, time: 1}
      - {agility: 3, hearts: 1}
      - {strength: 3, hearts: 1}
      - {strength: 6, hearts: 1, time: 1}
    item: {agility: 1}
    skill:
      name: Lifeline
      pay: {agility: 1}
      do: {prevent: {hearts: 1, time: 2}}

  - name: Toll Troll
    icon: bridge
    flavor: No bridge. Just the toll.
    xp: 3
    boxes:
      - {strength: 11, wide: true, hearts: 2, time: 1}
      - {strength: 5, hearts: 1}
      - {agility: 4, hearts: 1, time: 1}
      - {agility: 6, hearts: 1}
      - {magic: 4, time: 2}
    abilities:
      - {name: Exact Change, do: {trade_dice: 3}}
    item: {strength: 1, health: 1}
    skill:
      name: Haymaker
      in: [combat]
      pay: {strength: 2}
      do: {gain: {heroic: 5, strength: 5}}

  - name: Mirror Wight
    icon: mirror
    flavor: It has your eyes. It would like the rest.
    xp: 3
    boxes:
      - {magic: 5, hearts: 1}
      - {magic: 6, hearts: 1}
      - {magic: 3, hearts: 1, time: 1}
      - {agility: 5, hearts: 1}
      - {strength: 3, hearts: 1}
      - {strength: 4, time: 1}
    abilities:
      - {name: Seven Years, when: rolled, if: {value: 2}, do: {discard: it}}
    item: {magic: 1}
    skill:
      name: Reflection
      do: {recolor: magic, dice: 2}

  - name: Kettle Imp
    icon: mdi:kettle-steam
    flavor: Whistles while it works.
    xp: 3
    boxes:
      - {magic: 9, wide: true, hearts: 2, time: 1}
      - {agility: 5, hearts: 1}
      - {agility: 3, hearts: 1, time: 1}
      - {strength: 4, hearts: 1, time: 1}
      - {strength: 4, time: 1}
    abilities:
      - {name: Scald, when: faced, do: {damage: 1}}
    item: {magic: 1, health: 1}
    potion:
      name: Strong Tea
      do: {change: 6, dice: 3}

  - name: Rust Beetle
    icon: beetle
    flavor: Eats swords. Leaves the handles.
    xp: 3
    boxes:
      - {strength: 5, armor: true}
      - {strength: 3, hearts: 1}
      - {agility: 5, hearts: 1}
      - {agility: 5, time: 1}
      - {magic: 3, hearts: 1}
      - {magic: 4, time: 1}
    abilities:
      - name: Burrow
        when: consequences
        if: {uncovered_armor: {at_least: 1}}
        do: {no_loot: true}
    item: {strength: 1}
    skill:
      name: Hard Shell
      in: [combat]
      pay: {strength: 1}
      do: {prevent: {hearts: 1}}

  - name: Lost Hound
    icon: pawprint
    flavor: Wants to play. Does not know its own teeth.
    xp: 3
    boxes:
      - {agility: 11, wide: true, hearts: 2, time: 1}
      - {strength: 5, hearts: 1}
      - {strength: 3, hearts: 1, time: 1}
      - {magic: 3, hearts: 1}
      - {magic: 5, time: 1}
    abilities:
      - {name: Fetch, when: after_roll, do: {discard: 1}}
    item: {agility: 1, health: 1}
    skill:
      name: Good Nose
      do: {roll: {agility: 1}}

  - name: Choir of Frogs
    icon: ocarina
    flavor: More join in from every room.
    xp: 3
    boxes:
      - {magic: {per: open_door, times: 4}, wide: true, hearts: 2, time: 1}
      - {agility: 3, hearts: 1}
      - {agility: 6, hearts: 1}
      - {strength: 4, hearts: 1, time: 1}
      - {strength: 4, hearts: 1, time: 1}
    item: {magic: 1}
    skill:
      name: Harmony
      pay: {magic: 4}
      do: {gain: {any: [3, 3]}, to: {choose: hero}}

  - name: Armchair Mimic
    icon: mdi:sofa-single
    flavor: Do sit down.
    xp: 3
    boxes:
      - {agility: 4, armor: true}
      - {strength: 10, wide: true, hearts: 2, time: 1}
      - {strength: 4, hearts: 1, time: 1}
      - {magic: 5, hearts: 1}
      - {magic: 3, hearts: 1, time: 1}
    abilities:
      - {name: So Comfortable, when: faced, do: {spend_time: 2}}
    item: {strength: 1}
    potion:
      name: Bottled Fog
      do: [{spend_time: 2}, {skip_to_loot: true}]

  - name: Grave Accountant
    icon: mdi:abacus
    flavor: Your days are numbered, and cross-referenced.
    xp: 3
    boxes:
      - {magic: 4, armor: true}
      - {magic: 6, hearts: 1}
      - {agility: 5, hearts: 1}
      - {agility: 4, time: 1}
      - {strength: 5, hearts: 1}
      - {strength: 3, hearts: 1, time: 1}
    abilities:
      - {name: Audit, when: skill_used, do: {spend_time: 2}}
    item: {agility: 1}
    skill:
      name: Round Up
      pay: {magic: 5}
      do: {change: 6, dice: 2}

  - name: Ogre on a Diet
    icon: chicken-leg
    flavor: One adventurer a day, and no seconds.
    xp: 4
    boxes:
      - {strength: 14, wide: true, hearts: 3}
      - {strength: 6, hearts: 1}
      - {agility: 5, hearts: 2}
      - {agility: 6, hearts: 1, time: 1}
      - {magic: 5, hearts: 2}
    item: {strength: 1, health: 1}
    skill:
      name: Heave
      do: {roll: {strength: 1}}

  - name: Magpie Queen
    icon: queen-crown
    flavor: Is that brooch spoken for?
    xp: 4
    boxes:
      - {agility: 5, armor: true}
      - {agility: 11, wide: true, hearts: 3}
      - {magic: 6, hearts: 1}
      - {magic: 4, hearts: 1, time: 1}
      - {strength: 5, hearts: 2}
    abilities:
      - {name: Shiny, when: faced, do: {item_to_xp: true}}
    item: {agility: 1, health: 1}
    skill:
      name: Light Fingers
      pay: {agility: 1}
      do: {gain: {heroic: 5}}

  - name: Furnace Newt
    icon: gecko
    flavor: Small, for a house fire.
    xp: 4
    boxes:
      - {magic: 12, wide: true, hearts: 3}
      - {magic: 5, hearts: 2}
      - {agility: 6, hearts: 1}
      - {strength: 5, hearts: 2}
      - {strength: 4, time: 2}
    abilities:
      - {name: Singe, when: faced, do: {damage: 1}}
    item: {magic: 1, health: 1}
    skill:
      name: Kindle
      do: {roll: {magic: 1}}

  - name: Library Golem
    icon: book
    flavor: Shh.
    xp: 4
    boxes:
      - {strength: 5, armor: true}
      - {magic: 5, armor: true}
      - {strength: 11, wide: true, hearts: 3}
      - {agility: 5, hearts: 2}
      - {agility: 3, hearts: 1, time: 1}
      - {magic: 6, hearts: 1}
    abilities:
      - name: Overdue
        when: consequences
        if: {uncovered_box: {at_least: 1}}
        do: {add_time: 2}
    item: {magic: 1, health: 1}
    skill:
      name: Look It Up
      pay: {magic: 6}
      do: {gain: {heroic: [4, 4]}}

  - name: Duelling Ghost
    icon: crossed-sabres
    flavor: Best of three thousand.
    xp: 4
    boxes:
      - {agility: 6, hearts: 2}
      - {agility: 5, hearts: 2}
      - {strength: 6, hearts: 1}
      - {strength: 4, hearts: 1, time: 1}
      - {magic: 10, wide: true, hearts: 3}
    abilities:
      - {name: Parry, when: rolled, if: {value: 3}, do: {discard: it}}
    item: {agility: 1, health: 1}
    skill:
      name: Riposte
      in: [combat]
      pay: {agility: 1}
      do: {gain: {strength: 4, agility: 4}}

  - name: Portcullis Crab
    icon: crab-claw
    flavor: It came with the castle.
    xp: 4
    boxes:
      - {strength: 10, wide: true, armor: true}
      - {agility: 4, hearts: 2}
      - {agility: 4, hearts: 1, time: 1}
      - {magic: 5, hearts: 2}
      - {magic: 6, hearts: 1, time: 1}
    abilities:
      - name: Scuttle Off
        when: consequences
        if: {uncovered_armor: {at_least: 1}}
        do: {no_loot: true}
    item: {strength: 1, health: 1}
    potion:
      name: Giant's Gargle
      do: {gain: {heroic: [6, 6]}}

  - name: Well Hag
    icon: mdi:bucket
    flavor: Grants wishes, to the letter.
    xp: 4
    boxes:
      - {magic: 5, armor: true}
      - {magic: 11, wide: true, hearts: 3}
      - {strength: 5, hearts: 2}
      - {strength: 6, hearts: 1}
      - {agility: 4, hearts: 1, time: 1}
      - {agility: 3, hearts: 1, time: 1}
    abilities:
      - {name: Bad Bargain, do: {trade_dice: 3}}
    item: {magic: 1, health: 1}
    skill:
      name: Three Wishes
      do: {increase: 1, dice: 3, to: {choose: hero}}
