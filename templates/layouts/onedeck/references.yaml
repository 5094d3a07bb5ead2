# It is the size of a dungeon card, whose lower floors it hides.
stock: card
size: poker
background: paper
front:
  - {shape: rectangle, box: [0, 0, w, 11], fill: grey-slab, ink: full}
  - {line: [[0, 11], [w, 11]], stroke: orange-lit, thickness: 0.4}
  - {text: "{{ phrase('A turn') }}", box: [4, 3.2, w - 8, 7], font: display, caps: true, size: 17, leading: 1,
     align: left, color: orange-lit}
  - {text: "{{ piece.turn | markup }}", box: [4, 12, w - 8, h - 15.5], size: 10, align: left}
back:
  - {shape: rectangle, box: [0, 0, w, 11], fill: grey-slab, ink: full}
  - {line: [[0, 11], [w, 11]], stroke: orange-lit, thickness: 0.4}
  - {text: "{{ phrase('An encounter') }}", box: [4, 3.2, w - 8, 7], font: display, caps: true, size: 17, leading: 1,
     align: left, color: orange-lit}
  - {text: "{{ piece.encounter | markup }}", box: [4, 12, w - 8, h - 15.5], size: 10, align: left}
