game: petz
name: Petz Sampler
id: petz
version: "1"
figures: {start: {gold: 6, strength: 0, antimagic: 0}}
pets:
  - {name: Fluff, diet: herbivore, count: 7, bars: [green, green, yellow, red, purple, green, yellow], leaves: vegetables}
  - {name: Snap, diet: carnivore, count: 7, bars: [red, green, red, purple, yellow, red, green], prices: [3, 5, 6, 8]}
  - {name: Glim, diet: omnivore, count: 7, bars: [purple, yellow, green, purple, red, yellow, purple], growth: [3, 1, 1, 1, 1], leaves: gold}
cages:
  - {name: Hutch, strength: 1, antimagic: 0, count: 4, abilities: [{do: {feed: vegetables}}, {do: {absorb: 1}}]}
  - {name: Kennel, strength: 1, antimagic: 0, count: 4, abilities: [{if: {diet: [carnivore, omnivore]}, do: {feed: meat}}, {when: play, pay: {gold: 1}, do: {amuse: 2}}]}
  - {name: Bell Jar, strength: 2, antimagic: 0, count: 5, abilities: {when: magic, do: {add_antimagic: 2, if: {size_at_least: 4}, else: {add_antimagic: 1}}}}
add_ons:
  - {name: Bolt, count: 4, abilities: {when: anger, if: {any: [{mutated: true}, {not: {diet: herbivore}}]}, do: {add_strength: 1}}}
  - {name: Ball, count: 4, abilities: [{name: Chewed, when: poop, limit: single_use, do: {absorb: 2}}, {manual: Squeak when you use it.}]}
artifacts:
  - name: Ice Box
    count: 3
    abilities:
      - {when: acquired, do: {one_of: [{hold: meat}, {hold: vegetables}]}}
      - {when: ageing, do: {preserve: true}}
  - {name: Almanac, count: 3, abilities: [{do: {extra_card: purple}}, {when: before_draw, limit: always, do: {redraw: 1}}]}
  - {name: Gauntlets, count: 3, abilities: [{when: care, do: [{guard: 1}, {clean: 2}]}]}
  - {name: Rosette, count: 3, abilities: [{when: exhibition, pay: {gold: 1}, do: {influence: 1.5}}, {do: {double_imp: 1}}]}
exhibitions:
  - {name: Best Appetite, scope: pet, score: {hunger: 2, poop: 1, hunger_colors: 1, poop_colors: 0.5, manure: -1}, food: {vegetables: 3, mixed: {meat: 2}}}
  - {name: Best Temper, scope: pet, score: {play: 2, anger: -1, play_colors: 1, anger_colors: -0.5}}
  - {name: Best Trick, scope: pet, score: {chosen_need: 2, chosen_colors: 1, potions: -1}}
  - {name: Open Day, scope: display, score: {need_types: 1, colors: 1, disease: -1, disease_colors: -1}}
  - {name: Lantern Night, scope: display, score: {magic: 2, magic_colors: 1, mutations: -2}}
  - {name: Stocktaking, scope: business, final: true, score: {gold: 0.5, food: 1, artifacts: 1, potions: 1, absent_imps: -2}}
  - {name: Inspection, scope: display, final: true, score: {pets: 2, cages: 1, add_ons: 1, manure: -1, suffering: -1}}
customers:
  - {name: Aunt, count: 2, score: {play: 2, hunger: 1, suffering: -1}}
  - {name: Colonel, count: 2, score: {anger: 2, colors: 1, disease: -1, suffering: -1}}
  - {name: Alchemist, count: 2, score: {magic: 2, need_types: 1, mutations: 1, suffering: -2}}
dungeons:
  - name: Opening Week
    story: The paint is still wet.
    players: 2
    rounds: [{round: 2, exhibition: Best Trick}, {round: 3, customers: Aunt}]
    finals: [Stocktaking, Inspection]
    market: {young: [Fluff, Snap], older: Glim, cages: [Hutch], add_ons: [Bolt]}
