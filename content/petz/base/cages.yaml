cages:
  - name: Former Bank Vault
    strength: 3
    antimagic: 0
    icon: lock
    flavor: Deposits only.

  - name: Chalk Circle
    strength: 1
    antimagic: 2
    icon: circle-of-circles
    flavor: Do not mop.

  - name: Wizard's Bell Jar
    strength: 0
    antimagic: 3
    icon: bell
    flavor: Fragile, but very smug.

  - name: Iron Playpen
    strength: 2
    antimagic: 0
    abilities: [{do: {amuse: 1}}]
    icon: teddy-bear
    flavor: The rattle is a mace.

  - name: Portcullis Offcuts
    strength: 2
    antimagic: 1
    icon: metal-gate
    flavor: One careful owner. Several careless visitors.

  - name: Spare Oubliette
    strength: 2
    antimagic: 1
    icon: hole-ladder
    flavor: We had forgotten that we had it.

  - name: Walled Garden
    strength: 1
    antimagic: 1
    abilities: [{do: {feed: vegetables}}]
    icon: greenhouse
    flavor: The lettuces have stopped screaming.

  - name: Butcher's Back Room
    strength: 2
    antimagic: 0
    abilities: [{do: {feed: meat}}]
    icon: meat-hook
    flavor: Things fall off the counter.

  - name: Hall of Mirrors
    strength: 1
    antimagic: 1
    abilities: [{do: {amuse: 1}}]
    icon: mirror
    flavor: Company at last.

  - name: Bottomless Hutch
    strength: 1
    antimagic: 1
    abilities: [{do: {absorb: 1}}]
    icon: barn
    flavor: The people downstairs have written twice.

  - name: Lead-Lined Wardrobe
    strength: 1
    antimagic: 2
    icon: wardrobe
    flavor: Goes nowhere. We checked.

add_ons:
  - name: Second Padlock
    abilities: [{do: {add_strength: 1}}]
    icon: chain
    flavor: For the key to the first.

  - name: Lucky Horseshoe
    abilities: [{do: {add_antimagic: 1}}]
    icon: horseshoe
    flavor: The horse disagrees.

  - name: Window Box
    abilities: [{do: {feed: vegetables}}]
    icon: sprout
    flavor: Grows back out of spite.

  - name: Adventurer Flap
    abilities: [{do: {feed: meat}}]
    icon: bear-trap
    flavor: Marked TREASURE on the outside.

  - name: Squeaky Skull
    abilities: [{do: {amuse: 1}}]
    icon: skull
    flavor: It says that it used to be a king.

  - name: Tame Dung Beetle
    abilities: [{do: {absorb: 1}}]
    icon: recycle
    flavor: Loves its work.
