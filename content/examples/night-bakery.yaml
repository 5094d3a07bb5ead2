# A One Deck Dungeon dungeon in one file. The base set supplies the rest of its 44 encounters.
game: onedeck
name: The Night Bakery
uses: [base]

heroes:
  - name: Pastry Cook
    icon: mdi:chef-hat
    flavor: Cold hands, short temper.
    solo: {strength: 2, agility: 3, magic: 2, health: 5}
    paired: {strength: 1, agility: 2, magic: 1, health: 4}
    feat:
      name: Bare Hands
      pay: {damage: 1}
      do: {roll: {heroic: 3}}
    skill:
      name: Fold or Knead
      do:
        one_of: [{reroll: 2}, {increase: 1}]

encounters:
  - name: Unproved Dough
    icon: mdi:bread-slice
    flavor: It rises a little on every floor.
    count: 2
    xp: 3
    boxes:
      - {strength: {per: floor, times: 3, plus: 5}, wide: true, hearts: 2, time: 1}
      - {agility: 4, hearts: 1}
      - {agility: 3, time: 2}
      - {magic: 5, hearts: 1}
      - {magic: 3, time: 1}
    item: {strength: 1}
    skill: {name: Knock Back, in: [combat], pay: {magic: 3}, do: {gain: {strength: [3, 3]}}}

  - name: Weevil in the Flour
    extends: rust-beetle
    flavor: The lesser of two.
    item: {health: 1}

  - name: Oven Door
    icon: mdi:stove
    flavor: The gloves are on the other side.
    xp: 3
    options:
      - {name: Snatch it open, agility: 11, hearts: 3}
      - {name: Let it cool, magic: 7, cost: 3, hearts: 1, time: 1}
    item: {magic: 1}
    potion: {name: Baker's Dozen, do: {gain: {any: [6, 6, 1]}}}

  - name: Biscuit Tin
    icon: mdi:cookie
    flavor: Sewing things, again.
    xp: 3
    boxes:
      - {any: 3, needs: exact, hearts: 1}
      - {any: 1, needs: pair, hearts: 1, time: 1}
      - {any: 1, needs: run, time: 2}
    abilities:
      - {when: consequences, if: {uncovered_box: {at_least: 3}}, do: {return_to_deck: true}}
    item: {agility: 1}
    skill: {name: Oven Gloves, when: {would: damage}, do: {amount: {less: 1}}}

  - name: Treacle Slick
    icon: mdi:water
    xp: 2
    boxes:
      - {strength: 1, needs: odd, hearts: 1}
      - {strength: 4, time: 2}
      - {magic: 2, needs: at_most, hearts: 1}
    abilities: [{modify: {agility: -1}}, {forbid: [flee]}]
    item: {strength: 1}
    potion: {name: Melted Butter, do: {modify: {boxes: -1}, until: encounter_ends}}

dungeons:
  - name: The Night Bakery
    story: The bread is on the shelves by six each morning. Nobody has worked there for years.
    icon: mdi:baguette
    difficulty: 1
    expect: {win_rate: [0.55, 0.8], games: 100}
    floors:
      - combat: [{strength: 4, hearts: 1, time: 1}]
        peril: [{any: 3, hearts: 1}]
      - combat: [{magic: 5, hearts: 2}]
        peril: [{any: 4, hearts: 1, time: 1}]
        abilities:
          - {name: Floury Air, when: flees, do: {spend_time: 2}}
      - combat: [{agility: 5, hearts: 2}]
        peril: [{any: 5, hearts: 2}]
        abilities:
          - {name: Crust, do: {armor: agility}}
    boss:
      name: The Starter
      icon: gloop
      flavor: Fed daily since the siege.
      health: 9
      boxes:
        - {agility: 5, armor: true}
        - {magic: {per: wound, plus: 11}, wide: true, hearts: 3, skulls: 1}
        - {strength: 6, hearts: 2, skulls: 1}
        - {agility: 6, hearts: 2, skulls: 1}
        - {strength: 6, hearts: 2}
        - {strength: 5, hearts: 2}
        - {magic: 6, hearts: 2}
        - {agility: 5, hearts: 2}
      abilities:
        - {name: Sour Breath, when: after_roll, do: {discard: 1, showing: 6}}
