# Model-written pieces for Dungeon Fighter, thought of with no sight of the reference.
game: fighter
name: The Menagerie
uses: [base]
monsters:
  - {name: Cellar Tick, level: 1, hp: 6, damage: 1, gold: 2, abilities: [{when: misses, do: {heal: 2}}]}
  - name: Chameleon Ogre
    level: 3
    hp: 14
    damage: 3
    gold: 4
    counters: {hue: 0}
    abilities:
      - when: hits
        do:
          - {if: {section: {exactly: {equal_to: {counter: hue}}}}, set_damage: 0}
          - set_counter: {hue: {equal_to: section}}
bosses:
  - name: The Tollkeeper
    hp: 32
    damage: 3
    abilities:
      - {when: before_throw, if: {die: white}, do: {may: [], pay: {gold: 1}, otherwise: {damage: 2, to: thrower}}}
      - {if: {hp: {at_most: 12}}, impose_throw: Weak Hand}
equipment:
  - name: Hatchet
    kind: weapon
    price: 4
    damage: 2
    throw: Under a Leg
    abilities:
      - {when: kills, do: {gain: {gold: {per: excess, for_every: 2, up_to: 3}}}}
  - {name: Yo-yo Charm, kind: item, price: 5, abilities: [{when: hits, limit: once_per_encounter, if: {die: white, section: {at_least: 4}}, do: {regain_die: thrown}}]}
heroes:
  - name: Odile
    slots: {weapon: 1, item: 1}
    abilities:
      red: {do: {add_damage: {total: scars}}}
      blue: {when: throws, do: [{cancel_throw: room, to: left, times: 1}, {cancel_throw: monster, to: left, times: 1}]}
      green: {when: throws, do: {heal: 2, to: {least: hp}}}
