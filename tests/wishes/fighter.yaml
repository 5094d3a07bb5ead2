# Pieces that a designer of Dungeon Fighter might think of before reading the reference.
game: fighter
name: The Wax Museum
uses: [base]

throws:
  - {name: Stork, how: Stand on one leg., penalty: 15, needs: stance}
  - {name: Croquet, how: Throw under your leg., penalty: 25, needs: path}
  - {name: Lights Out, how: Shut your eyes., penalty: 45, needs: eyes}
  - {name: Gangway, how: Roll the die off a ruler., penalty: 30, needs: release}

keywords:
  - name: Stung
    abilities: [{when: throws, do: {damage: 1}}]

heroes:
  - name: Night Porter
    slots: {weapon: 2, armor: 1, item: 2}
    abilities:
      red: {do: {add_damage: 3}}
      green: {do: {heal: 2, to: {each: hero}}}
      blue: {do: {gain: {gold: 2}}}
  - name: Wick Trimmer
    slots: {weapon: 1, item: 2}
    abilities:
      red: {do: {regain_die: thrown}}
      green: {when: throws, do: {revive: 3}}
      blue: {do: {modify: {damage: 2}, to: left, times: 1}}

monsters:
  - {name: Wax Flamingo, level: 1, hp: 5, damage: 1, gold: 1, throw: Stork}
  - name: Suit of Plate
    level: 1
    hp: 8
    damage: 1
    abilities: [{when: hits, if: {section: {at_most: 2}}, do: {set_damage: 0}}]
  - name: Cloakroom Imp
    level: 1
    hp: 6
    damage: 1
    gold: 1
    abilities: [{when: misses, do: {steal: {gold: 1}}}]
  - {name: Wax Buccaneer, level: 1, hp: 5, damage: 1, throw: Gangway}
  - name: Odd Exhibit
    level: 1
    hp: 8
    damage: 1
    abilities: [{when: hits, if: {section: even}, do: {set_damage: 0}}]
  - name: Tallow Keg
    level: 1
    hp: 3
    damage: 1
    abilities: [{when: dies, do: {damage: 2, to: {each: hero}}}]
  - name: Ticket Tout
    level: 1
    hp: 9
    damage: 1
    gold: 6
    abilities: [{when: misses, if: {throws: {at_least: 2}}, do: {escape: monster}}]
  - name: Wax Gorgon
    level: 1
    hp: 9
    damage: 1
    abilities: [{when: misses, do: {skip_turn: thrower}}]
  - name: Guttering Candle
    level: 1
    hp: 4
    damage: 1
    abilities: [{when: dies, limit: once_per_encounter, do: {heal: 2}}]
  - name: Queen Bee
    level: 1
    hp: 9
    damage: 1
    abilities: [{when: misses, do: {grant: Stung, to: thrower, until: clean_up}}]
  - name: Smoke Machine
    level: 1
    hp: 9
    damage: 1
    abilities: [{when: hits, do: {impose_throw: Lights Out, to: left, times: 1}}]

bosses:
  - name: The Curator
    hp: 12
    damage: 1
    abilities:
      - {if: {hp: {less_than: half}}, impose_throw: Lights Out}
      - {if: {hp: {less_than: half}}, modify: {damage: 2}}
  - name: The Waxwork King
    hp: 8
    damage: 1
    reverse: The Puddle
    abilities: [{when: dies, do: {become: The Puddle}}]
  - {name: The Puddle, hp: 6, damage: 3, throw: Stork}

equipment:
  - {name: Fire Axe, kind: weapon, price: 4, damage: 3, throw: Croquet}
  - {name: Cocoa, kind: item, price: 1, single_use: true, abilities: [{do: {heal: 4}}]}
  - name: Showman's Cane
    kind: weapon
    price: 4
    damage: 1
    throw: Stork
    abilities: [{if: {called: true}, do: {multiply_damage: 2}}]
  - name: Backstage Pass
    kind: item
    price: 2
    single_use: true
    abilities: [{do: {cancel_throw: monster, to: {each: hero}}}]
  - name: Season Ticket
    kind: item
    price: 3
    abilities: [{when: {would: pay, what: gold}, do: {amount: {less: 1}}}]
  - name: Pincushion
    kind: armor
    price: 3
    abilities: [{when: {after: damage}, do: {damage: 1, to: doer}}]
  - name: Old Medal
    kind: item
    price: 3
    abilities: [{modify: {damage: {per: scars}}}]

maps:
  - name: The Galleries
    rooms:
      - name: Boiler Room
        to: Foyer
        abilities: [{when: misses, do: {damage: 1, to: left}}]
      - {name: Foyer, to: Stairs}
      - {name: Stairs, to: Gift Shop}
      - {name: Gift Shop, kind: shop, to: exit}

boss_boards:
  - name: The Attic
    rooms: [{name: Ladder, to: Rafters}, {name: Rafters, to: Loft}, {name: Loft, to: exit}]
    reverse:
      name: The Cellar
      rooms: [{name: Hatch, to: Vats}, {name: Vats, to: Drain}, {name: Drain, to: exit}]

dungeons:
  - name: After Hours
    difficulty: easy
    maps: [The Galleries, {back_of: The Attic}]
    boss: The Waxwork King
    abilities: [{when: hits, if: {section: 1}, do: {gain: {gold: 1}}}]
