basic_skills:
  - name: Try Again
    icon: perspective-dice-random
    flavor: That one was a practice.
    do: {reroll: 1}

  - name: Make Do
    icon: mdi:tools
    flavor: String, mostly.
    pay: {strength: 1}
    do: {gain: {any: 4}}

campaigns:
  - name: Guild Logbook
    icon: book
    talents:
      - {name: Packed Lunch, slots: [6], rest: 1}
      - {name: Old Hand, slots: [4, 3], basic_skill: try-again}
      - {name: Hip Flask, slots: [3, 3, 2], potions: 1}

      - {name: Thick Skin, group: stubborn, slots: [7], health: 1}
      - {name: Thicker Skin, group: stubborn, slots: [3, 5, 2], health: 1}
      - {name: Walk It Off, group: stubborn, slots: [4, 4], rest: 1}
      - {name: Mostly Scar, group: stubborn, slots: [2, 5, 7], health: 2}

      - {name: Spare Bottle, group: thirsty, slots: [7], potions: 1}
      - {name: Shake Well, group: thirsty, slots: [4, 5], healing: 1}
      - {name: Deep Pockets, group: thirsty, slots: [3, 4, 4], potions: 1}
      - {name: Own Recipe, group: thirsty, slots: [2, 5, 7], potions: 1, healing: 1}

      - {name: Handy, group: crafty, slots: [6], basic_skill: make-do}
      - {name: Camp Bed, group: crafty, slots: [4, 4], rest: 2}
      - {name: Padded Coat, group: crafty, slots: [3, 4, 3], health: 1}
      - {name: Ready for Anything, group: crafty, slots: [2, 4, 7], health: 1, potions: 1}
