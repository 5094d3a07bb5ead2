# Model-written pieces for Dungeon Lords, thought of with no sight of the reference.
game: lords
name: The Menagerie
uses: [base]
creatures:
  - {name: Tunnel Badger, wage: {food: 1}, modes: [{do: {damage: 4, if: {battle_in: tunnel}, else: {damage: 2}}}]}
  - name: Whispering Widow
    tags: [ghost]
    wage: {evil: 1}
    modes:
      - do:
          - {pick: {choose: adventurer}, except: paladin}
          - {damage: {equal_to: power, of: same}, to: ahead}
          - {if: {captured: true}, ready: self}
traps:
  - name: Revolving Floor
    do: [{reorder: reverse}, {damage: 2, disarmable: false}]
rooms:
  - name: Ransom Office
    zone: upper
    abilities:
      - pay: {work: 2}
        if: {prisoners: {at_least: 1}}
        do: [{release: home}, {gain: {gold: {equal_to: rank, of: same, plus: 1}}}, {lose: {evil: 1}}]
combat_cards:
  - name: Hymn of Dawn
    speed: fast
    fatigue: 1
    do:
      if: {number: {count: {each: creature, where: {fighting: true, is: {tag: ghost}}}}, at_least: 1}
      do: {withdraw: all, which: {tag: ghost}}
      else: {heal: 2, to: {most: wounds}}
events:
  - name: The Inspector Calls
    do:
      - repeat: {per: imps, for_every: 3}
        do: {lose_first: [food, imps]}
      - {if: {has_least: evil}, gain: {gold: 2}}
