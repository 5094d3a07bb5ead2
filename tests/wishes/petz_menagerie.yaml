# Model-written pieces for Dungeon Petz, thought of with no sight of the reference.
game: petz
name: The Menagerie
uses: [base]
pets:
  - name: Cinder Puffling
    diet: carnivore
    bars: [green, red, yellow, green, purple, red, green]
    abilities:
      - {when: care, do: {change_need: {from: magic, into: anger}}}
      - {modify: {price: 1}, if: {suffering: 0}}
cages:
  - {name: Hot Spring Pen, strength: 1, antimagic: 1, abilities: [{when: after_care, if: {manure: 0}, do: {soothe: 1}}]}
artifacts:
  - name: Haggler's Monocle
    abilities:
      - {when: {would: shop}, limit: once_per_round, do: {amount: {less: 1}}}
      - {modify: {priority: 1}}
exhibitions:
  - name: Odd Couples Gala
    scope: display
    score: {suffering: -1}
    bonuses:
      - {points: 3, if: {number: {count: {each: pet, where: {diet: herbivore}}}, at_least: 1}}
      - {points: 3, if: {number: {count: {each: pet, where: {diet: carnivore}}}, at_least: 1}}
      - {points: 3, if: {number: {count: {each: pet, where: {diet: omnivore}}}, at_least: 1}}
      - points: {highest: size, minus: {lowest: size}}
customers:
  - name: Baroness Nightshade
    score: {magic: 2, play: -1, suffering: -1}
    bonuses: [{points: 3, if: {mutated: true}}]
    abilities:
      - {modify: {price: 2}, to: {each: pet, where: {mutated: true}}}
      - {forbid: [sell], to: {each: pet, where: {diet: herbivore}}}
