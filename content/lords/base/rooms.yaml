rooms:
  - name: Rhubarb Shed
    zone: upper
    icon: sprout
    flavor: Forced.
    abilities: {pay: {work: 2}, do: {gain: {food: 1}}}
  - name: Eel Cistern
    zone: lower
    icon: fish
    flavor: Do not lean in.
    abilities: {pay: {work: 4}, do: {gain: {food: 2}}}
  - name: Toll Booth
    zone: upper
    icon: metal-gate
    flavor: Heroes half price before noon.
    abilities: {pay: {work: 2}, do: {gain: {gold: 1}}}
  - name: Unofficial Mint
    zone: lower
    icon: forging
    flavor: The king's nose is improving.
    abilities: {pay: {work: 4}, do: {gain: {gold: 2}}}
  - name: Spring Works
    zone: rim
    icon: gear-hammer
    flavor: Three days without an accident, and disappointed.
    abilities: {pay: {work: 3}, do: {gain: {traps: 1}}}
  - name: Mole Stables
    zone: rim
    icon: drill
    flavor: Point them at a wall.
    abilities: {pay: {work: 1}, do: {add_tunnels: 1}}
  - name: Apology Office
    zone: core
    icon: quill-ink
    flavor: We regret any devouring.
    abilities: {pay: {work: 2}, do: {lose: {evil: 1}}}
  - name: Airing Cupboard
    zone: core
    icon: egg-pod
    flavor: Nobody has ever bought an imp egg. They turn up.
    abilities: {pay: {work: 1, food: 1}, do: {gain: {imps: 1}}}

  - name: Staff Gymnasium
    year: 2
    icon: kettlebell
    abilities: {when: battle, do: {empower: {damage: 2, kind: [kobold, ogre]}}}
  - name: Unlit Landing
    year: 2
    icon: candle
    abilities: {when: battle, do: {empower: {damage: 1, kind: [hag, nightwalker, spirit]}}}
  - name: Quiet Reading Room
    year: 2
    icon: book
    abilities: {when: battle, do: [{cancel: spells}, {damage: 1, to: rear}]}
  - name: Fitted Kitchen
    year: 2
    icon: kitchen-knives
    flavor: Every drawer is the sharp one.
    holds: {traps: 3, monsters: 1, surcharge: 0}
  - name: Works Canteen
    year: 2
    icon: knife-fork
    abilities: {when: scoring, do: {score: {per: {kind: [kobold, ogre, damp, hag]}}}}
  - name: Residents' Lounge
    year: 2
    icon: lit-candelabra
    abilities: {when: scoring, do: {score: {per: {kind: [spirit, nightwalker, hag]}, times: 2}}}
  - name: Executive Washroom
    year: 2
    icon: mirror
    abilities: {when: scoring, do: {score: {per: {kind: [statue, wyrm, fiend]}, times: 3}}}
  - name: Trophy Cabinet
    year: 2
    icon: trophy
    abilities:
      when: scoring
      do:
        score: {per: sole_titles, times: 3}
        if: {players: {at_least: 4}}
        else: {score: {per: sole_titles}}
