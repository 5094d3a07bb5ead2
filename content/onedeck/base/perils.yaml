encounters:
  - name: Loose Flagstone
    icon: footprint
    flavor: It clicked. Did you hear it click?
    xp: 2
    options:
      - {name: Hop over, agility: 7, hearts: 2, time: 1}
      - {name: Heave it up, strength: 7, cost: 2, hearts: 1, time: 1}
    item: {strength: 1}
    skill:
      name: Sure Foot
      in: [peril]
      do: {gain: {heroic: 3}}

  - name: Stuck Door
    icon: mdi:door
    flavor: It says PULL.
    xp: 2
    options:
      - {name: Shoulder it, strength: 9, hearts: 2, time: 1}
      - {name: Coax the hinge, magic: 7, cost: 2, time: 2}
    item: {agility: 1}
    skill:
      name: Run-Up
      pay: {agility: 1}
      do: {roll: {strength: 2}}

  - name: Cobweb Curtain
    icon: mdi:spider-web
    flavor: Somebody worked hard on this.
    xp: 2
    options:
      - {name: Slip between, agility: 8, hearts: 1, time: 2}
      - {name: Burn it, magic: 7, cost: 1, hearts: 2, time: 1}
    item: {magic: 1}
    skill:
      name: Spark
      pay: {magic: 1}
      do: {gain: {magic: 6}}

  - name: Puddle of Unknown Depth
    icon: droplet-splash
    flavor: There is a hat floating on it.
    xp: 2
    options:
      - {name: Wade in, strength: 8, hearts: 2, time: 1}
      - {name: Freeze it, magic: 8, cost: 1, hearts: 1, time: 1}
    item: {agility: 1}
    potion:
      name: Eel Oil
      do: {gain: {agility: [5, 5], heroic: 3}}

  - name: Whispering Arch
    icon: mdi:ear-hearing
    flavor: It has heard things about you.
    xp: 2
    options:
      - {name: Answer back, magic: 9, hearts: 2, time: 1}
      - {name: Tiptoe, agility: 7, cost: 2, hearts: 2, time: 1}
    item: {strength: 1}
    skill:
      name: Good Advice
      do: {increase: 2, to: {choose: hero}}

  - name: Greased Ramp
    icon: fall-down
    flavor: Down is the easy part.
    xp: 2
    options:
      - {name: Slide, agility: 9, hearts: 2, time: 1}
      - {name: Haul along, strength: 7, cost: 3, hearts: 1, time: 1}
    item: {magic: 1}
    skill:
      name: Momentum
      in: [combat]
      do: {gain: {agility: 3}}

  - name: Rope Bridge
    icon: mdi:bridge
    flavor: Mostly rope. Partly bridge.
    xp: 3
    options:
      - {name: Run for it, agility: 11, hearts: 3, time: 1}
      - {name: Hand over hand, strength: 8, cost: 2, hearts: 2, time: 1}
    item: {strength: 1}
    skill:
      name: Firm Grip
      pay: {strength: 1}
      do: {gain: {heroic: 4}}

  - name: Dart Gallery
    icon: arrow-cluster
    flavor: The holes are not for air.
    xp: 3
    options:
      - {name: Weave, agility: 12, hearts: 3, time: 1}
      - {name: Ward, magic: 8, cost: 2, hearts: 2, time: 1}
    item: {agility: 1}
    skill:
      name: Duck
      in: [peril]
      do: {prevent: {hearts: 1, time: 1}}

  - name: Riddle Lock
    icon: key
    flavor: The answer is never a towel.
    xp: 3
    options:
      - {name: Solve it, magic: 11, hearts: 1, time: 3}
      - {name: Break it, strength: 10, cost: 1, hearts: 3, time: 1}
    item: {magic: 1}
    skill:
      name: Lateral Thinking
      do: {recolor: heroic}

  - name: Sliding Wall
    icon: barrier
    flavor: The room was bigger a moment ago.
    xp: 3
    options:
      - {name: Hold it back, strength: 12, hearts: 3, time: 1}
      - {name: Dive through, agility: 9, cost: 1, hearts: 3, time: 1}
    item: {strength: 1}
    skill:
      name: Brace
      pay: {strength: 1}
      do: {damage_to_time: 2}

  - name: Sneezing Dust
    icon: poison-cloud
    flavor: Centuries of it, all at once.
    xp: 3
    options:
      - {name: Call a breeze, magic: 10, hearts: 2, time: 2}
      - {name: Hold your breath, strength: 9, cost: 2, hearts: 2, time: 1}
    item: {agility: 1}
    potion:
      name: Bottled Fog
      do: [{spend_time: 2}, {skip_to_loot: true}]

  - name: Pendulum Hall
    icon: axe-swing
    flavor: Keeps excellent time.
    xp: 3
    options:
      - {name: Time it, agility: 10, cost: 1, hearts: 2, time: 1}
      - {name: Jam it, strength: 12, hearts: 3, time: 1}
    item: {magic: 1}
    skill:
      name: Good Timing
      do: {reroll: all, showing: [1, 2]}

  - name: Endless Corridor
    icon: cycle
    flavor: You have passed that torch before.
    xp: 3
    options:
      - {name: Disbelieve it, magic: 10, hearts: 1, time: 4}
      - {name: Outrun it, agility: 11, hearts: 2, time: 2}
    item: {strength: 1}
    skill:
      name: Short Rest
      when: descends
      do: {heal: 2, to: {choose: hero}}

  - name: Hungry Carpet
    icon: mdi:rug
    flavor: The pattern is mostly teeth.
    xp: 3
    options:
      - {name: Beat it, strength: 10, hearts: 2, time: 1}
      - {name: Charm it, magic: 9, cost: 2, hearts: 2, time: 1}
    item: {agility: 1}
    skill:
      name: Pull the Rug
      in: [combat]
      pay: {agility: 2}
      do: {gain: {heroic: [6, 4]}}

  - name: Flooding Crypt
    icon: ocean-emblem
    flavor: The residents do not seem to mind.
    xp: 3
    options:
      - {name: Swim, strength: 11, hearts: 2, time: 2}
      - {name: Part the water, magic: 11, hearts: 3, time: 1}
    item: {magic: 1}
    potion:
      name: Beginner's Luck
      do: {roll: {heroic: 3}}

  - name: Boulder, Rolling
    icon: heavy-fall
    flavor: Who puts it back?
    xp: 4
    options:
      - {name: Sprint, agility: 14, hearts: 4, time: 1}
      - {name: Catch it, strength: 12, cost: 2, hearts: 3, time: 1}
    item: {strength: 1, health: 1}
    skill:
      name: Follow Through
      in: [combat]
      do: {gain: {strength: 4}}

  - name: Glyph of Regret
    icon: fire-symbol
    flavor: You should not have read that.
    xp: 4
    options:
      - {name: Unpick it, magic: 14, hearts: 3, time: 1}
      - {name: Edge past, agility: 10, cost: 3, hearts: 2, time: 1}
    item: {magic: 1, health: 1}
    skill:
      name: Hindsight
      do: {change: 5, showing: 1, dice: 2}

  - name: Chandelier Trap
    icon: lit-candelabra
    flavor: It has waited all its life for this.
    xp: 4
    options:
      - {name: Swing clear, agility: 13, hearts: 3, time: 1}
      - {name: Hold it aloft, magic: 11, cost: 2, hearts: 3, time: 1}
    item: {agility: 1, health: 1}
    skill:
      name: Flourish
      pay: {agility: 1}
      do: {roll: {heroic: 2}}

  - name: Collapsing Mine
    icon: mine-wagon
    flavor: The canary left a note.
    xp: 4
    options:
      - {name: Prop the roof, strength: 14, hearts: 3, time: 1}
      - {name: Ride the cart, agility: 11, cost: 1, hearts: 3, time: 1}
    item: {strength: 1, health: 1}
    skill:
      name: Pit Prop
      in: [combat]
      pay: {strength: 1}
      do: {prevent: {hearts: 2}}

  - name: Lake of Soup
    icon: mdi:pot-steam
    flavor: Leek, mostly.
    xp: 4
    options:
      - {name: Cool it, magic: 13, hearts: 3, time: 1}
      - {name: Row across, strength: 11, cost: 3, hearts: 2, time: 1}
    item: {agility: 1, health: 1}
    potion:
      name: Yesterday's Soup
      do: [{heal: 1}, {gain: {strength: [5, 5]}}]
