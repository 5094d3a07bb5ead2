# Pieces that designers of Dungeon Petz ask for. Each is played just as it is printed.
game: petz
name: The Harbour Menagerie
uses: [base]

keywords:
  - name: Thick Hide N
    abilities: [{when: {would: suffer}, limit: once_per_round, do: {amount: {less: N}}}]

need_types:
  - {name: Wash, icon: droplets, cards: {green: 3, yellow: 2}, pay: {imps: 1}}

pets:
  - {name: Squidlet, diet: carnivore, bars: [green, red, purple, green, yellow, red, green]}
  - name: Mint Hen
    diet: herbivore
    bars: [green, yellow, green, red, yellow, purple, green]
    abilities: [{when: after_care, if: {needs_met: true}, do: {gain: {gold: 2}}}]
  - name: Dock Bully
    diet: carnivore
    bars: [red, green, red, yellow, red, purple, green]
    keywords: [Thick Hide 1]
    abilities:
      - {when: anger, do: {suffer: 1, to: {each: neighbour}}}
      - {modify: {price: 2}}
  - name: Ember Chick
    diet: omnivore
    bars: [purple, green, purple, yellow, red, purple, green]
    abilities:
      - {when: {would: mutate}, limit: once_per_game, do: [{cancel: true}, {grow: 1}]}
      - {forbid: [sell], if: {size: {at_most: 4}}}

cages:
  - {name: Glass Tank, strength: 1, antimagic: 1, abilities: [{do: {absorb: 1}}]}
  - name: Forcing Frame
    strength: 1
    antimagic: 1
    abilities: [{modify: {growth: 1}, if: {manure: {at_least: 1}}}]

add_ons:
  - {name: Knotted Rope, abilities: [{do: {amuse: 1}}]}
  - {name: Tin Tub, abilities: [{do: {meet: Wash}}]}
  - {name: Slop Trough, abilities: [{do: {feed: either}}]}

artifacts:
  - name: Brass Periscope
    abilities:
      - {when: round_starts, do: [{look_at: exhibition}, {may: {swap: exhibition}}]}
  - name: Ship's Biscuit
    abilities: [{do: {hold: either}}]
  - name: Stink Bomb
    abilities:
      - {when: before_draw, limit: single_use, do: {others: {soil: 1, to: {most: size}}}}
  - name: Receipt Book
    abilities: [{when: {would: gain, what: gold}, if: {amount: {at_least: 3}}, do: {amount: {more: 1}}}]

exhibitions:
  - {name: Pie Race, scope: pet, score: {hunger: 3, disease: -2}}
  - name: Little and Large
    scope: display
    bonuses: [{points: {highest: size, minus: {lowest: size}}}]
  - name: Full Spectrum
    scope: pet
    score: {colors: 1}
    bonuses: [{points: 3, if: {colors: {at_least: 4}}}]
  - name: Bathing Beauties
    scope: pet
    score: {suffering: -1}
    bonuses:
      - {points: {per: {need: Wash}, times: 2}}
      - {points: 2, if: {manure: 0}}
    abilities: [{when: wins, do: {gain: {food: 1}}}]

customers:
  - {name: The Wrecker, score: {anger: 3, hunger: 1, disease: -2, mutations: -1, suffering: -1}}
  - name: The Sideshow Owner
    score: {size: 0.5, suffering: -1}
    bonuses: [{points: 2, if: {mutated: true}}]
    abilities:
      - {modify: {price: 2}}
      - {when: sold, if: {diet: carnivore}, do: {gain: {potions: 1}}}
