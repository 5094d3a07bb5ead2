# Pieces that were thought of with no sight of the reference. None has `text` or `manual`.
game: lords
name: The Second List
uses: [base]

creatures:
  - name: Cellar Leech
    wage: {food: 1}
    modes:
      - do:
          - {damage: 2, to: {most: wounds}}
          - if: {captured: true}
            do: [{ready: self}, {forbid: [wage], to: self, until: pay_day_ends}]
  - {name: Dear Ogre, wage: {food: 1, gold: 2}, modes: [{do: {damage: 1}}]}

traps:
  - name: Revolving Wall
    do:
      - {reorder: reverse}
      - {move: {each: adventurer, where: {is: {piece: paladin}}}, to: front}
      - {if: {is: {class: wizard}, of: front}, do: {damage: 3}, else: {damage: 2}}

rooms:
  - name: Ransom Office
    zone: upper
    abilities:
      - pay: {work: 2}
        if: {prisoners: {at_least: 1}}
        do: [{release: left}, {gain: {gold: {equal_to: rank, of: same}}}, {lose: {evil: 1}}]
  - {name: Mushroom Bed, abilities: [{pay: {work: 1}, do: {gain: {food: 2}}}]}
  - {name: Empty Hall, abilities: [{when: scoring, do: {score: 1}}]}

adventurers:
  - {name: Squire, class: warrior, rank: 1, hp: 6}
  - {name: Curate, class: priest, rank: 2, hp: 6, power: 1}
  - {name: Conjuror, class: wizard, rank: 3, hp: 6, power: 1}

paladins: [{name: Knight}]

combat_cards:
  - name: Hymn of Repentance
    speed: slow
    fatigue: 1
    do:
      if: {evil: {at_least: 8}}
      do: [{dismiss: {most: wage, among: monster, where: {fighting: true}}}, {lose: {evil: 2}}]
      else:
        {modify: {power: 1}, to: {each: adventurer, where: {is: {class: priest}}}, until: round_ends}

events:
  - name: Ministry Inspection
    do:
      - {bid: gold}
      - {if: {has_most: bid}, do: {one_of: [{lose: {debt: 1}}, {gain: {traps: 1}}]}}
      - {if: {has_least: bid}, do: {shut: one}}
  - name: Windfall Tax
    do: {if: {has_most: gold}, do: {lose: {gold: 3}}}
