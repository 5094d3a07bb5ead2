game: lords
name: Lords Sampler
id: lords
version: "1"
figures: {start: {gold: 9, food: 9, imps: 7}, evil: {paladin: 8}}
locations:
  - {name: Larder, position: 1, spaces: [{do: {gain: {food: 4}}}, {pay: {evil: 1}, do: {gain: {food: 5, gold: 2}}}, {pay: {gold: 1}, do: {gain: {food: 6}}}]}
  - {name: Gossip, position: 2, spaces: [{do: [{lose: {evil: 1}}, {spy: 1}]}, {do: {lose: {debt: 1}}}, {if: {players_at_least: 3}, do: {spy: 2}}]}
  - {name: Spades, position: 3, spaces: [{do: {dig: 2}}, {do: {dig: {up_to: 3, supervised: true}}}, {do: {add_tunnels: 1}}]}
  - {name: Seam, position: 4, spaces: [{do: {mine: {up_to: 2}}}, {do: {mine: {up_to: 3, supervised: true}}}, {do: {gain: {gold: 4, imps: 1}}}]}
  - {name: Ironmonger, position: 5, spaces: [{do: {buy_traps: 2}}, {pay: {food: 1}, do: {buy_traps: 3}}, {do: {gain: {traps: 2}}}]}
  - {name: Agency, position: 6, reverse: true, spaces: [{do: {hire: true}}, {do: {hire: true}}, {do: {hire: true}}]}
  - {name: Hiring Fair, position: 7, spaces: [{do: [{hire: true}, {buy_traps: 1}]}, {do: [{hire: true}, {build: true}]}, {do: {hire: true}}]}
  - {name: Builder, position: 8, reverse: true, spaces: [{do: {build: true}}, {do: {build: true}}, {pay: {imps: 1}, do: {build: true}}]}
creatures:
  - name: Mole
    kind: digger
    count: 4
    tags: labourer
    wage: {food: 1}
    modes:
      - do: [{damage: 3}, {damage: 1, to: second, if: {captured: true}}]
      - {name: Hide, do: {stall: true}, stays_ready: true}
  - name: Draught
    count: 4
    tags: [ghost]
    wage: {evil: 1}
    modes: {do: [{damage: 1, to: chosen, except: front}, {poison: 2, to: same}]}
  - name: Bouncer
    kind: heavy
    count: 4
    wage: {gold: 1}
    modes:
      - do: [{damage: 1, to: all, except: thief}, {cancel: healing}]
      - {pay: {food: 1}, do: [{damage: 2, to: rear}, {gain: {gold: 1}, if: {target: [wizard, priest]}, else: {cancel: spells}}]}
  - name: Auditor
    year: 2
    kind: heavy
    count: 6
    wage: {gold: 1, imps: 1}
    modes:
      - {pay: {traps: 1}, do: {damage: remaining, to: chosen, except: paladin}}
      - do: {damage: {per: prisoners, times: 2}}
  - name: Glutton
    year: 2
    count: 6
    wage: {food: 1}
    modes:
      - {pay: {monsters: 1}, do: {damage: 4, to: all}}
      - do: {damage: {per: imps}}
rooms:
  - {name: Bakery, zone: [upper, core], count: 3, abilities: {when: production, pay: {work: 1}, do: {one_of: [{gain: {food: 2}}, {gain: {gold: 1}}]}}}
  - name: Gym
    count: 5
    holds: {traps: 2, monsters: 3, surcharge: 0}
    abilities:
      - {when: battle, do: [{empower: {damage: 1, kind: [digger, heavy]}}, {damage: 1}]}
      - {when: scoring, do: [{score: {per: monsters}}, {score: {per: ghosts}}, {score: {per: {kind: heavy}, times: 2}}]}
  - name: Counting House
    year: 2
    count: 4
    abilities:
      - {when: scoring, do: [{score: {per: gold}}, {score: {per: food}}, {score: {per: traps}}]}
      - {when: scoring, do: [{score: {per: evil, times: -1}}, {score: {per: wealth}}]}
  - name: Gallery
    year: 2
    count: 4
    abilities:
      - {when: scoring, do: [{score: {per: rooms}}, {score: {per: tunnels}}, {score: 2}]}
      - {when: scoring, do: [{score: {per: sole_titles}}, {score: {per: conquered}}]}
traps:
  - {name: Rake, count: 9, do: {damage: 3, to: front}, year_2: {pay: {gold: 1}, do: [{damage: 4}, {empower: {damage: 1}}]}}
  - {name: Bad Pie, count: 9, pay: {food: 1}, do: {poison: 1, to: all, except: [warrior]}}
  - {name: Long Form, count: 9, do: {stall: true, if: {any: [{year: 2}, {has: {gold: 8, imps: 2}}]}, else: {damage: 2, to: rear}}}
adventurers:
  - {name: Cadet, class: warrior, grade: 1, count: 4}
  - {name: Dipper, class: thief, grade: 2, count: 4}
  - {name: Curate, class: priest, rank: 2, hp: 3, power: 1, count: 3}
  - {name: Conjuror, class: wizard, rank: 3, hp: 4, power: 4, count: 5}
  - {name: Sergeant, year: 2, class: warrior, grade: 3, count: 4}
  - {name: Burglar, year: 2, class: thief, grade: 1, count: 3}
  - {name: Dean, year: 2, class: priest, grade: 2, count: 3}
  - {name: Professor, year: 2, class: wizard, rank: 4, hp: 6, power: 4, count: 6}
paladins:
  - {name: Sir Early}
  - {name: Sir Late, year: 2, hp: 7, power: 2}
combat_cards:
  - {name: Brolly, fatigue: 1, do: [{shield: 2}, {taunt: true}]}
  - {name: Step Back, fatigue: 0, speed: fast, do: [{retreat: wizard}, {decoy: 2}]}
  - {name: Soup, fatigue: 2, speed: slow, do: [{heal: 2}, {toughen: 1, to: front}]}
  - {name: Errand, fatigue: 1, do: [{withdraw: one}, {lose_first: [traps, gold, food]}]}
  - {name: Cramp, year: 2, fatigue: 1, do: [{weaken: 1}, {pay_monsters: part_wage, or: withdraw}]}
  - {name: Toad, year: 2, fatigue: 2, do: {discard: one, if: {not: {has: {monsters: 3}}}, else: {withdraw: all}}}
  - {name: Audit, year: 2, fatigue: 1, do: [{pay_monsters: wage, or: discard}, {gain: {debt: 1, evil: 1}}]}
  - {name: Lull, year: 2, fatigue: 3, manual: Everyone yawns.}
events:
  - {name: Quarter Day, do: [{gain: {gold: 2}}, {tax: true}, {pay_day: true}]}
  - {name: Cave In, do: [{lose: {tunnels: 1, imps: half}}, {pay_monsters: {food: 1}, or: exhaust}]}
titles:
  - {name: Jailer, most: prisoners}
  - {name: Keeper, least: conquered}
  - {name: Miser, most: wealth}
dungeons:
  - name: The Lease
    players: 2
    start: {evil: 6, tunnels: [c1, c2, b2, d2]}
    years:
      - {events: [pay_day, special, tax], special_event: Cave In, paladin: Sir Early, seasons: [{creatures: [Mole], rooms: [Gym]}]}
  - name: The Viewing
    combat:
      gold: 2
      food: 2
      rooms: [{room: Gym, at: c1}]
      creatures: [Mole, Bouncer, Draught]
      traps: [Rake, Bad Pie]
      party: [Cadet, Conjuror, Curate]
      combat_cards: [Brolly, Soup, Errand]
      goal: {tiles_lost: 1, capture: 2, keep: {gold: 1}}
