# Dungeon Lords: one more piece of every kind, a game that pins some of them, and a puzzle.
game: lords
name: The Tidal Caves
uses: [base]
classes: [shantyman]

keywords:
  - name: Sea Legs N
    abilities: [{when: battle_ends, do: {heal: N}}]

creatures:
  - name: Harbour Crab
    kind: crab
    tags: [labourer]
    icon: crab-claw
    flavor: Approaches every problem sideways.
    wage: {food: 2}
    modes:
      - do: [{damage: 2}, {damage: 2, to: second}]
      - {name: Dig In, do: {damage: 1}, stays_ready: true}
  - name: Drowned Purser
    year: 2
    kind: spirit
    tags: [ghost]
    icon: anchor
    flavor: Went down with the petty cash.
    wage: {gold: 1, evil: 1}
    modes:
      - do: [{damage: 2, to: rear}, {gain: {gold: 1}, if: {captured: true}}]
  - name: Off-Key Siren
    year: 2
    icon: ocean-emblem
    flavor: They come closer to ask her to stop.
    wage: {gold: 1}
    modes:
      - do: [{move: rear, to: front}, {damage: 3, to: same}]
    abilities:
      - {when: pay_day, if: {gold: 0}, do: {defect: evilest}}

rooms:
  - name: Wreckers' Lamp
    zone: upper
    icon: lighthouse
    flavor: This way, everyone.
    abilities:
      - {pay: {work: 2, evil: 1}, do: {gain: {gold: 2, food: 1}}}
  - name: Rock Pool
    year: 2
    icon: water-drop
    abilities:
      - {when: battle, do: {empower: {damage: 2, kind: crab}}}
      - {when: scoring, do: {score: 1}}

traps:
  - name: Spring Tide
    count: 2
    icon: ocean-emblem
    flavor: The times were posted at the door.
    do: {damage: 1, to: {each: adventurer}}
    year_2: {do: [{damage: 2, to: {each: adventurer}}, {cancel: healing}]}

adventurers:
  - {name: Coastguard, class: warrior, rank: 2, hp: 4}
  - {name: Beachcomber, class: thief, grade: 1}
  - {name: Ship's Chaplain, class: priest, rank: 2, hp: 3, power: 1}
  - name: Loud Bartholomew
    year: 2
    class: shantyman
    skills: [heal]
    rank: 2
    hp: 3
    power: 1
    icon: speech-bubbles
    keywords: [Sea Legs 1]
    abilities:
      - {when: {would: attack, to: {each: monster}}, limit: once_per_encounter, do: {cancel: true}}

combat_cards:
  - name: Sea Fret
    fatigue: 1
    icon: fluffy-swirl
    do: [{shield: 1}, {taunt: true}]

events:
  - name: Salvage Rights
    icon: anchor
    flavor: Finders keepers, says the court.
    do: {one_of: [{gain: {food: 1}}, {gain: {traps: 1, evil: 1}}]}

titles:
  - {name: Full House, most: prisoners, icon: metal-gate}

dungeons:
  - name: A Place by the Sea
    icon: lighthouse
    flavor: Deceptively spacious at low water.
    players: 3
    expect: {score: [18, 28], games: 100}
    start: {gold: 2, food: 4, tunnels: [c1, c2, b2]}
    years:
      - events: [special, pay_day, tax]
        special_event: Salvage Rights
        seasons:
          - creatures: [Harbour Crab]
            rooms: [Wreckers' Lamp]
            adventurers: [Beachcomber, Coastguard]

  - name: Cut Off by the Tide
    icon: ocean-emblem
    flavor: They only came to look at the rock pools.
    combat:
      creatures: [Harbour Crab, Rising Damp]
      traps: [Spring Tide, Wet Cement]
      party: [Coastguard, Ship's Chaplain, Party Conjuror]
      combat_cards: [Sea Fret, Careers Advice]
      goal: {tiles_lost: 0, capture: all}

  - name: Forty More Verses
    icon: speech-bubbles
    flavor: Somebody has to go first.
    combat:
      year: 2
      creatures: [Off-Key Siren, Harbour Crab]
      party: [Coastguard, Loud Bartholomew]
      combat_cards: [Careers Advice, Sea Fret, Sticky Fingers]
      goal: {capture: all}
