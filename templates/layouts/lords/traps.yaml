extends: card
let: {tone: grey, default_icon: bear-trap, deck: "{{ phrase('Trap') }}"}
front:
  - {id: blows, use: blows, if: "face.blows and split > 32 and w > 55 and shape in ['rounded', 'rectangle']",
     box: [rim + 1.5, split - 9.5, w - 2 * rim - 3, 8]}
