# A short Dungeon Fighter dungeon in one file. The base set supplies what it leaves to chance.
game: fighter
name: The Infernal Bake-Off
uses: [base]
types: [pastry]

heroes:
  - name: Marge Arine
    icon: "mdi:chef-hat"
    flavor: Folds, but never under pressure.
    slots: {weapon: 2, item: 1}
    abilities:
      red: {name: Taste Test, when: throws, if: {type: pastry}, do: {add_damage: 4}}
      blue: {name: Second Helping, when: hits, do: {throw_again: true}}
      green:
        name: Elevenses
        when: throws
        do: {one_of: [{heal: 2, to: {choose: hero}}, {gain: {gold: 1}}]}

throws:
  - name: Oven Gloves
    how: Pull a sleeve over your hand and throw through it.
    penalty: 20
    needs: throwing hand
    icon: "mdi:boxing-glove"

monsters:
  - name: Soggy Bottom
    level: 1
    type: pastry
    hp: 3
    damage: 1
    gold: 3
    count: 2
    abilities: [{do: {counts_as_miss: 1}}]
    icon: "mdi:chart-pie"
    flavor: Nothing sticks to it.

  - name: Gingerbread Enforcer
    level: 2
    type: pastry
    hp: 5
    damage: 1
    gold: 4
    throw: Oven Gloves
    icon: "mdi:cookie"
    flavor: You cannot catch him. He can catch you.

  - name: Sourdough Starter
    level: 3
    type: ooze
    hp: 6
    damage: 2
    gold: 5
    abilities: [{when: misses, do: {heal: 1}}]
    icon: "mdi:bread-slice"
    flavor: Older than the kingdom, and hungry.

  - name: Quality Taster
    level: 1
    hp: 4
    damage: 1
    gold: 2
    abilities: [{name: Just a Corner, when: misses, do: {steal: {gold: 1}}}]
    icon: "mdi:silverware-fork"
    flavor: It will need to try that again.

bosses:
  - name: The Showstopper
    type: pastry
    hp: 14
    damage: 2
    reverse: The Crumbs
    icon: "mdi:cake-variant"
    flavor: Nine tiers, all of them armed.
    abilities:
      - name: Collapse
        when: misses
        if: {hp: {at_most: 6}}
        limit: once_per_encounter
        do: {strike_everyone: true}
      - {when: dies, do: {become: The Crumbs}}

  - name: The Crumbs
    type: pastry
    hp: 4
    damage: 1
    icon: "mdi:grain"
    flavor: They get everywhere.
    abilities:
      - {impose_throw: Oven Gloves}
      - {when: hits, if: {section: 1}, do: {set_damage: 1}}

equipment:
  - name: Rolling Pin
    kind: weapon
    price: 4
    damage: 3
    throw: Oven Gloves
    icon: "mdi:baseball-bat"
    flavor: Levels anything.

  - name: Cake Tester
    kind: item
    price: 3
    abilities: [{if: {called: true}, do: {multiply_damage: 2}}]
    icon: "mdi:needle"
    flavor: It should come out clean.

maps:
  - name: The Tent
    icon: "mdi:tent"
    entrance: [Front Flap, Guy Ropes]
    rooms:
      - {name: Front Flap, to: Proving Drawer}
      - {name: Guy Ropes, throw: Hurdle, to: Prize Table}
      - name: Proving Drawer
        to: [Tea Urn, Hot Ovens]
        abilities: [{when: misses, limit: once_per_encounter, do: {heal: 1, to: monster}}]
      - {name: Prize Table, reward: {equipment: 1}, to: Hot Ovens}
      - {name: Tea Urn, kind: fountain, to: Cake Stall}
      - {name: Hot Ovens, throw: Step Back, reward: {gold: 3}, to: Cake Stall}
      - {name: Cake Stall, kind: shop, to: exit}

dungeons:
  - name: The Infernal Bake-Off
    story: You have four hours, and the cake has a head start.
    difficulty: normal
    icon: "mdi:cupcake"
    maps: [The Tent]
    boss_board: The Deep Larder
    boss: The Showstopper
    tower: [3, 3, 2, 1]
    expect: {win_rate: [0.45, 0.7], games: 200}
