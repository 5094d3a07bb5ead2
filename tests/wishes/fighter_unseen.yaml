# Pieces of Dungeon Fighter that were thought of with no sight of the reference.
game: fighter
name: The Big Top
uses: [base]

throws:
  - {name: Drum Roll, how: Bounce the die twice., penalty: 30, needs: path}
  - {name: Other Glove, how: Throw with your weak hand., penalty: 15, needs: throwing hand}
  - {name: Tumbler, how: Throw from under a leg., penalty: 25, needs: stance}
  - {name: Blackout, how: Shut your eyes., penalty: 45, needs: eyes}

heroes:
  - name: Lion Tamer
    slots: {weapon: 2, item: 2}
    abilities:
      red: {do: {add_damage: 1}}
      blue: {do: {heal: 1}}
      green:
        do:
          dare: {do: [{add_damage: 4}, {heal: 1}, {heal: 1, to: granter}]}
          to: {choose: ally}

monsters:
  - name: Shellback Bruiser
    level: 1
    hp: 15
    damage: 1
    counters: {shell: 1}
    abilities:
      - {when: hits, if: {section: {at_most: 2}, counter: shell}, do: {set_damage: 0}}
      - when: {after: damage}
        if: {from_throw: true, counter: shell, amount: {at_least: 5}}
        do: {set_counter: {shell: 0}}
  - name: Magpie Gremlin
    level: 1
    hp: 6
    damage: 1
    counters: {kept: 0}
    abilities:
      - when: misses
        if: {die: [red, blue, green], counter: kept, at_most: 1}
        do: [{ban: thrown}, {add_counter: {kept: 1}}]
      - {when: dies, do: {gain: {gold: {per: {counter: kept}}}}}

bosses:
  - name: The Ringmaster
    hp: 36
    damage: 2
    counters: {act: 1}
    abilities:
      - {if: {hp: {more_than: 30}}, impose_throw: Other Glove}
      - {if: {hp: {at_least: 16, at_most: 30}}, impose_throw: Tumbler}
      - {if: {hp: {at_most: 15}}, impose_throw: Blackout}
      - when: {after: damage}
        if: {hp: {at_most: 15}, counter: act, at_most: 2}
        do: [{set_counter: {act: 3}}, {damage: 1, to: {each: hero}}, {gain: {white_dice: 1}}]
      - when: {after: damage}
        if: {hp: {at_most: 30}, counter: act, at_most: 1}
        do: [{set_counter: {act: 2}}, {damage: 1, to: {each: hero}}, {gain: {white_dice: 1}}]

equipment:
  - name: Drummer's Mallet
    kind: weapon
    price: 4
    damage: 1
    throw: Drum Roll
    abilities:
      - when: hits
        if: {section: {exactly: {equal_to: previous_section}}}
        do: {multiply_damage: 2}
