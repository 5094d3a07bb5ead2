# Pieces that a designer might think of before reading the reference. None has `text` or `manual`.
game: lords
name: The Wish List
uses: [base]
classes: [minstrel, ranger]

keywords:
  - name: Bleeding N
    abilities: [{when: round_ends, do: {damage: N}}]
  - name: Hardy N
    abilities: [{when: battle_ends, do: {heal: N}}]

creatures:
  - {name: Shore Crab, wage: {food: 1}, modes: [{do: {damage: 3}}]}
  - name: Kelp Witch
    wage: {evil: 1}
    modes:
      - do: {damage: 1, to: {each: adventurer}}
      - do: {damage: 4, to: {choose: adventurer}}
  - {name: Rock Singer, wage: {food: 1}, modes: [{do: {move: rear, to: front}}]}
  - name: Sullen Deckhand
    wage: {gold: 1}
    modes: [{do: {damage: 4}}]
    abilities: [{when: pay_day, do: {defect: evilest}}]
  - {name: Squidling, wage: {food: 2}, modes: [{do: {damage: {per: prisoners, plus: 2}}}]}
  - {name: Wet Phantom, tags: [ghost], wage: {evil: 1}, modes: [{do: {damage: 1, to: rear}}]}
  - name: Drill Sergeant
    wage: {gold: 1}
    modes: [{do: {damage: 1}}]
    abilities: [{modify: {damage: 1}, to: {each: other_creature}, if: {exhausted: false}}]
  - name: Creative Accountant
    wage: {food: 1}
    modes: [{do: {damage: 1}}]
    abilities: [{modify: {tax: -1}}]
  - name: Razor Clam
    wage: {food: 1}
    modes: [{do: {grant: Bleeding 2, to: front, until: year_ends}}]
  - name: Second Wind
    wage: {food: 1}
    modes: [{do: {damage: 4}}]
    abilities:
      - {when: {after: capture, by: self}, limit: once_per_encounter, do: {ready: self}}
  - name: Gaol Ogre
    wage: {food: 1}
    modes: [{pay: {prisoners: 1}, do: {damage: d6, to: {most: hp}}}]
    abilities: [{when: appears, do: {gain: {traps: 1}}}]

traps:
  - {name: Scupper Pit, do: [{damage: 2}, {damage: 1, to: second}]}
  - name: Revolving Door
    do: {reorder: reverse}
    abilities: [{forbid: [heal]}]

rooms:
  - {name: Still Room, abilities: [{pay: {work: 2, food: 1}, do: {gain: {gold: 2}}}]}
  - {name: Seance Parlour, abilities: [{when: scoring, do: {score: {per: ghosts, times: 2}}}]}
  - name: Ransom Office
    abilities:
      - when: {after: capture, to: {each: adventurer, where: {is: {class: wizard}}}}
        do: {gain: {gold: {equal_to: rank, of: same}}}
  - name: Staff Canteen
    abilities:
      - when: {would: pay, what: food, source: {piece: creature}}
        limit: once_per_round
        do: {amount: {less: 1}}

adventurers:
  - name: Wandering Minstrel
    class: minstrel
    rank: 2
    hp: 4
    abilities:
      - {when: {would: attack, to: {each: monster}}, limit: once_per_round, do: {cancel: true}}
  - {name: Fell Ranger, class: ranger, joins: front, skills: [disarm, heal], rank: 3, hp: 4, power: 1}
  - name: Shield Maiden
    class: warrior
    rank: 3
    hp: 5
    keywords: [Hardy 1]
    abilities: [{modify: {defense: 1}, if: {position: 1}}]
  - name: Lucky Heir
    class: warrior
    rank: 1
    hp: 2
    abilities:
      - {when: {would: capture}, limit: once_per_game, do: {cancel: true}}
      - {when: scoring, do: {score: 3}}

events:
  - name: High Water
    do: {one_of: [{lose: {gold: 1}}, {lose: {tunnels: 1}}]}
