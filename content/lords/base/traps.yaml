traps:
  - name: Grand Piano
    count: 3
    icon: heavy-fall
    flavor: A flat minor.
    do: {damage: 4}
    year_2: {do: {damage: 5}}
  - name: Rebounding Door
    count: 3
    icon: sideswipe
    flavor: The first one through holds it open. Briefly.
    do: {damage: 4, to: second}
  - name: Faulty Boiler
    count: 3
    icon: heat-haze
    flavor: It is only the pipes settling.
    do: [{damage: 1, to: {each: adventurer}}, {damage: 2, to: rear}]
  - name: Wet Cement
    count: 3
    icon: footprint
    flavor: Leave a lasting impression.
    do: [{damage: 1}, {stall: true}]
    year_2: {do: [{damage: 3}, {stall: true}]}
  - name: Coin Glued to the Floor
    count: 3
    icon: gold-bar
    flavor: They all bend down at once.
    pay: {gold: 1}
    do: [{damage: 2, to: {each: adventurer}, except: front}, {stall: true}]
  - name: Imp in a Cake
    count: 3
    icon: bomb-explosion
    flavor: He was told that it was a promotion.
    pay: {imps: 1}
    do: [{damage: 4}, {damage: 2, to: {each: adventurer}, except: front}]
  - name: Complimentary Buffet
    count: 3
    icon: cheese
    flavor: The prawns have been out since year 1.
    pay: {food: 2}
    do: {damage: remaining}
  - name: Rusty Nail
    count: 3
    icon: nails
    flavor: It is just a scratch.
    do: [{damage: 1, to: {choose: adventurer}}, {poison: 3, to: same}]
  - name: Pepper Pot
    count: 3
    icon: poison-cloud
    flavor: Abraca-choo.
    do:
      - {damage: 2, to: {choose: adventurer}}
      - {cancel: spells, if: {target: wizard}}
      - {cancel: healing, if: {target: priest}}
