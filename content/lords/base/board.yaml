locations:
  - name: Food
    position: 1
    icon: roast-chicken
    flavor: Ask the village nicely, or just ask.
    spaces:
      - {pay: {gold: 1}, do: {gain: {food: 2}}}
      - {pay: {evil: 1}, do: {gain: {food: 3}}}
      - {pay: {evil: 2}, do: {gain: {food: 3, gold: 1}}}
  - name: Reputation
    position: 2
    icon: speech-bubbles
    flavor: Sponsor a bench.
    spaces:
      - do: [{lose: {evil: 1}}, {spy: 1}]
      - do: {lose: {evil: 2}}
      - {pay: {gold: 1}, do: [{lose: {evil: 2}}, {spy: 1}]}
  - name: Dig
    position: 3
    icon: shovel
    flavor: Every home needs more hole.
    spaces:
      - do: {dig: 2}
      - do: {dig: 3}
      - do: {dig: {up_to: 4, supervised: true}}
  - name: Mine
    position: 4
    icon: mine-wagon
    flavor: The walls are made of rent.
    spaces:
      - do: {mine: 2}
      - do: {mine: 3}
      - do: {mine: {up_to: 4, supervised: true}}
  - name: Imps
    position: 5
    icon: horns
    flavor: Leave out a saucer of something.
    spaces:
      - {pay: {food: 1}, do: {gain: {imps: 1}}}
      - {pay: {food: 2}, do: {gain: {imps: 2}}}
      - {pay: {food: 1, gold: 1}, do: {gain: {imps: 2}}}
  - name: Traps
    position: 6
    icon: bear-trap
    flavor: No refunds. Nobody has come back for one.
    spaces:
      - {pay: {gold: 1}, do: {buy_traps: 1}}
      - do: {buy_traps: 1}
      - {pay: {gold: 2}, do: {buy_traps: 2}}
  - name: Hire
    position: 7
    reverse: true
    icon: monster-skull
    flavor: References eaten on request.
    spaces:
      - do: {hire: true}
      - do: {hire: true}
      - do: {hire: true}
  - name: Room
    position: 8
    reverse: true
    icon: hammer
    flavor: The builders can start in spring.
    spaces:
      - do: {build: true}
      - {pay: {gold: 1}, do: {build: true}}
      - {pay: {gold: 1}, do: {build: true}}

titles:
  - {name: Worst Neighbour, most: evil, icon: burning-eye}
  - {name: Serial Renovator, most: rooms, icon: castle-emblem}
  - {name: Great Underminer, most: tunnels, icon: hole-ladder}
  - {name: Employer of the Year, most: monsters, icon: monster-skull}
  - {name: Impresario, most: imps, icon: horns}
  - {name: Keeper of Receipts, most: wealth, icon: gold-bar}
  - {name: No Cold Callers, least: conquered, icon: locked-fortress}
