dungeons:
  - name: The Old Brewery
    icon: beer
    difficulty: 1
    story: Something in the bottom vat has started making demands.
    expect: {win_rate: [0.4, 0.7], games: 100}
    floors:
      - combat: [{strength: 5, hearts: 1, time: 1}]
        peril: [{any: 3, hearts: 1}]
      - combat: [{agility: 5, hearts: 2}]
        peril: [{any: 4, hearts: 1, time: 1}]
        abilities:
          - name: Fumes
            when: floor_starts
            do: {spend_time: 4}
      - combat: [{magic: 5, hearts: 2}]
        peril: [{any: 5, hearts: 2}]
    boss:
      name: The Mother of Vinegar
      icon: gloop
      flavor: She has been left to stand.
      health: 8
      boxes:
        - {magic: 6, armor: true}
        - {strength: 6, hearts: 2}
        - {agility: 5, hearts: 3}
        - {strength: 16, wide: true, hearts: 3, skulls: 1}
        - {agility: 6, hearts: 2}
        - {agility: 6, hearts: 2, skulls: 1}
        - {magic: 6, hearts: 2, skulls: 1}
        - {strength: 6, hearts: 2}
      abilities:
        - name: Sour
          when: rolled
          if: {value: 1}
          do: {discard: it}

  - name: The Lost Property Office
    icon: mdi:bag-suitcase
    difficulty: 1
    story: Everything that was ever mislaid is down here, and it has had time to think.
    expect: {win_rate: [0.35, 0.55], games: 100}
    floors:
      - combat: [{agility: 4, hearts: 1, time: 1}]
        peril: [{any: 3, hearts: 1}]
        abilities:
          - name: Narrow Aisles
            do: {doors: 3}
      - combat: [{magic: 5, hearts: 2}]
        peril: [{any: 4, hearts: 1, time: 1}]
      - combat: [{strength: 5, hearts: 2}]
        peril: [{any: 5, hearts: 2}]
        abilities:
          - name: Take a Ticket
            when: explores
            do: {spend_time: 1}
    boss:
      name: The Odd Sock King
      icon: crown
      flavor: There was another, once.
      health: 8
      boxes:
        - {agility: 6, armor: true}
        - {strength: 5, hearts: 2, skulls: 1}
        - {magic: 5, hearts: 2, skulls: 1}
        - {agility: 6, hearts: 2, skulls: 1}
        - {strength: 15, wide: true, hearts: 3}
        - {magic: 6, hearts: 2}
        - {magic: 6, hearts: 2}
        - {agility: 5, hearts: 2}
      abilities:
        - name: Find the Pair
          do: {skulls: twice}

  - name: The Drowned Observatory
    icon: mdi:telescope
    difficulty: 2
    story: The astronomers saw the flood coming, in great detail, and took notes.
    expect: {win_rate: [0.3, 0.5], games: 100}
    floors:
      - combat: [{magic: 4, hearts: 1, time: 1}]
        peril: [{any: 3, hearts: 1, time: 1}]
        abilities:
          - name: Wading
            when: floor_starts
            do: {spend_time: 3}
      - combat: [{strength: 5, hearts: 2}, {agility: 4, time: 1}]
        peril: [{any: 5, hearts: 2}]
      - combat: [{agility: 5, hearts: 2}]
        peril: [{any: 5, hearts: 2}]
        abilities:
          - name: Clouded Stars
            do: {heroic_dice: -1}
    boss:
      name: The Tide Astronomer
      icon: octopus
      flavor: What goes out comes in again.
      health: 9
      boxes:
        - {magic: 6, armor: true}
        - {strength: 6, hearts: 2, skulls: 1}
        - {agility: 6, hearts: 2, skulls: 1}
        - {magic: 6, hearts: 2, skulls: 1}
        - {agility: 16, wide: true, hearts: 3, skulls: 1}
        - {strength: 6, hearts: 3}
        - {strength: 6, hearts: 2}
        - {magic: 5, hearts: 2}
      abilities:
        - name: High Water
          when: consequences
          do: {heal_boss: {per: uncovered_skull}}

  - name: The Clockwork Orchard
    icon: clockwork
    difficulty: 2
    story: The trees were wound up a century ago, and the harvest is late.
    expect: {win_rate: [0.25, 0.45], games: 100}
    floors:
      - combat: [{agility: 5, hearts: 1, time: 1}]
        peril: [{any: 4, hearts: 1, time: 1}]
      - combat: [{strength: 4, hearts: 2}, {magic: 4, time: 1}]
        peril: [{any: 5, hearts: 2}]
        abilities:
          - name: Brass Bark
            do: {armor: strength}
      - combat: [{magic: 5, hearts: 2}]
        peril: [{any: 5, hearts: 2}]
        abilities:
          - name: Tick Tock
            when: turn_starts
            do: {spend_time: 1}
    boss:
      name: The Head Gardener
      icon: gear-hammer
      flavor: You are, on reflection, a weed.
      health: 10
      boxes:
        - {strength: 6, armor: true}
        - {agility: 6, hearts: 2, skulls: 1}
        - {magic: 6, hearts: 2, skulls: 1}
        - {strength: 6, hearts: 2, skulls: 1}
        - {agility: 16, wide: true, hearts: 3}
        - {magic: 6, hearts: 2}
        - {magic: 6, hearts: 3}
        - {strength: 5, hearts: 2}
      abilities:
        - name: Iron Gloves
          do: {skulls: no_heroic}

  - name: The Ministry of Doom
    icon: capitol
    difficulty: 3
    story: The end of the world has been approved. Objections must be made in person, on the lowest floor.
    expect: {win_rate: [0.05, 0.25], games: 100}
    floors:
      - combat: [{magic: 5, hearts: 1, time: 1}]
        peril: [{any: 4, hearts: 1, time: 1}]
        abilities:
          - name: Waiting Room
            when: floor_starts
            do: {spend_time: 4}
      - combat: [{strength: 5, hearts: 2}, {agility: 4, time: 1}]
        peril: [{any: 5, hearts: 2}]
        abilities:
          - name: Late Fee
            when: consequences
            if: {hearts: {at_least: 3}}
            do: {add_hearts: 1}
      - combat: [{agility: 5, hearts: 2}]
        peril: [{any: 5, hearts: 2}]
        abilities:
          - name: Wrong Form
            when: rolled
            if: {value: 2}
            do: {discard: it}
    boss:
      name: The Permanent Secretary
      icon: monster-skull
      flavor: Your appeal is important to us.
      health: 10
      boxes:
        - {magic: 6, armor: true}
        - {strength: {per: wound, plus: 12}, wide: true, hearts: 3, skulls: 1}
        - {agility: 6, hearts: 2, skulls: 1}
        - {magic: 6, hearts: 2, skulls: 1}
        - {agility: 6, hearts: 2, skulls: 1}
        - {strength: 6, hearts: 2}
        - {magic: 6, hearts: 3}
        - {agility: 5, hearts: 2}
      abilities:
        - name: Red Tape
          do: {trade_dice: 3}
