# It is the size of a dungeon card, whose lower floors it hides.
stock: card
size: poker
background: paper
front:
  - {shape: rectangle, box: [0, 0, w, 11], fill: brown-frame}
  - {text: "{{ phrase('A turn') }}", box: [4, 3.2, w - 8, 7], font: title, size: 14, color: paper}
  - {text: "{{ piece.turn | markup }}", box: [4, 12, w - 8, h - 15.5], size: 9, align: left, color: ink}
back:
  - {shape: rectangle, box: [0, 0, w, 11], fill: brown-frame}
  - {text: "{{ phrase('An encounter') }}", box: [4, 3.2, w - 8, 7], font: title, size: 14, color: paper}
  - {text: "{{ piece.encounter | markup }}", box: [4, 12, w - 8, h - 15.5], size: 9, align: left,
     color: ink}
