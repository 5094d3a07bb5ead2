# Pieces of Dungeon Petz that were thought of with no sight of the reference.
game: petz
name: The Night Market
uses: [base]

pets:
  - name: Sulkwing
    diet: herbivore
    bars: [yellow, red, green, red, yellow, purple, green]
    abilities:
      - {if: {number: {count: neighbour}, exactly: 0}, do: {add_need: play}}
      - if: {number: {highest: size, among: neighbour}, more_than: {equal_to: size}}
        do: {remove_need: anger}

add_ons:
  - name: Mushroom Bed
    abilities:
      - when: round_ends
        even_if_empty: true
        if: {manure: {at_least: 2}}
        do: {may: [{scrub: 2}, {gain: {vegetables: 1}}]}
      - {when: disease, do: {suffer: 1}}

artifacts:
  - name: Alchemist's Muzzle
    abilities:
      - when: care
        do:
          may:
            one_of:
              - {change_need: {from: anger, into: magic}, to: {choose: pet}}
              - {change_need: {from: magic, into: anger}, to: {choose: pet}}

exhibitions:
  - {name: Odd Couples, scope: pair, score: {size_gap: 1, shared_needs: 2, suffering: -1}}

customers:
  - name: Countess Vesperine
    buys: best_offer
    score: {magic: 2, mutations: 3, poop: -1, suffering: -2}
    abilities: [{modify: {price: 2}, to: {each: pet, where: {mutated: true}}}]
