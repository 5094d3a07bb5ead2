combat_cards:
  - {name: Dramatic Pause, fatigue: 0, icon: hourglass, flavor: The wizard has lost his place.}
  - {name: Strongly Worded Letter, fatigue: 1, icon: scroll-unfurled, do: {gain: {evil: 1}}}
  - {name: Sticky Fingers, fatigue: 1, icon: hand, do: {lose_first: [food, gold, traps]}}
  - {name: Umbrella Charm, fatigue: 1, icon: bolt-shield, do: {shield: 2}}
  - {name: After You, fatigue: 1, icon: player-dodge, do: {retreat: wizard}}
  - {name: Careers Advice, fatigue: 2, icon: wooden-sign, do: {lose: {imps: 1}}}
  - name: Know Your Rights
    fatigue: 2
    icon: gavel
    do: {pay_monsters: part_wage, or: withdraw}
  - {name: Pins and Needles, fatigue: 2, icon: broken-bone, do: {weaken: 2}}
  - {name: Rude Gesture, fatigue: 2, icon: archery-target, do: {taunt: true}}

  - {name: Cardboard Hero, year: 2, fatigue: 1, icon: doubled, do: {decoy: 3}}
  - {name: Nice Cup of Tea, year: 2, fatigue: 2, icon: coffee-mug, do: {heal: 3}}
  - {name: Thermal Vest, year: 2, fatigue: 2, icon: vest, do: {toughen: 2}}
  - {name: Jury Summons, year: 2, fatigue: 2, icon: ringing-bell, do: {withdraw: one}}
  - name: Candid Portrait
    year: 2
    fatigue: 2
    icon: eyeball
    do: {one_of: [{withdraw: all}, {gain: {evil: 3}}]}
  - name: General Strike
    year: 2
    fatigue: 3
    icon: horn-call
    do: {pay_monsters: wage, or: withdraw}
  - name: Early Retirement
    year: 2
    fatigue: 3
    icon: palm-tree
    do: {lose: {imps: 2}}
  - name: Instant Frog
    year: 2
    fatigue: 3
    icon: fairy-wand
    do: {discard: one}
  - name: Compulsory Purchase
    year: 2
    fatigue: 3
    icon: magnet
    do: {lose: {gold: 1, food: 1}}
