# Dungeon Petz: new exhibitions and pets, mixed into the base set.
game: petz
name: The Swamp Show
uses: [base]

need_types:
  - name: Wallow
    cards: {green: 2, yellow: 2}
    pay: {imps: 1}
    icon: droplets
    flavor: Somebody has to carry the mud.

add_ons:
  - name: Mud Bath
    abilities: [{do: {meet: Wallow}}, {do: {absorb: 1}}]
    icon: droplets

artifacts:
  - name: Heron's Spyglass
    abilities:
      - {when: round_starts, do: [{look_at: exhibition}, {may: {swap: exhibition}}]}
    icon: telescope

exhibitions:
  - name: Best in Bog
    scope: pet
    score: {poop: 2, disease: 1, suffering: -1}
    bonuses: [{points: 2, if: {shows: Wallow}}]
    icon: turd
    flavor: The rosette is presented on a long stick.

  - name: Will-o'-the-Wisp Parade
    scope: display
    score: {magic_colors: 2, play: 1, mutations: -1}
    food: {vegetables: 3, meat: 1}
    icon: lantern-flame
    flavor: Spectators are asked not to follow it.

  - name: The Damp Survey
    final: true                      # takes the place of the base set's final of this scope
    scope: display
    score: {pets: 2, cages: 1, manure: 0.5, suffering: -2}
    icon: droplets
    flavor: For once, the mess counts in your favour.

pets:
  - name: Mudlark Newt
    diet: omnivore
    bars: [green, yellow, green, purple, green, red, yellow]
    abilities: [{when: after_care, if: {needs_met: true}, do: {gain: {gold: 1}}}]
    icon: gecko
    flavor: Says that it used to be somebody, and got better.

  - name: Lantern Eel
    diet: carnivore
    bars: [purple, yellow, red, green, purple, yellow, purple]
    prices: [3, 5, 6, 8]
    growth: [2, 1, 1, 1, 1]          # slow to grow, and worth the wait
    icon: sea-serpent
    flavor: You can read by it, briefly.

dungeons:
  - name: Show Week
    story: The tide is out, the bunting is up, and both smell the same.
    icon: grass-patch
    expect: {score: [65, 80], games: 100}
    rounds:
      - {round: 2, exhibition: Best in Bog}
      - {round: 4, exhibition: Will-o'-the-Wisp Parade, customers: The Mushroom Baron}
    market:
      young: [Mudlark Newt, Lantern Eel]
