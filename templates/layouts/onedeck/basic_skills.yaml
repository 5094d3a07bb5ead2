stock: card
size: poker landscape
background: grey-ground
let: {tone: purple}
front:
  - use: picture
    box: [0, 0, w, h - 30]
    let: {emblem: "{{ piece.icon or 'star' }}", emblem_size: 24, emblem_y: "{{ (H - 27.5) / 2 }}"}
  - {use: banner, box: [0, h - 30, w, 8]}
  - {text: "{{ piece.flavor | markup }}", box: [4, h - 21.5, w - 8, 6], size: 8, italic: true, color: grey-dust}
  - {use: strip, let: {strip: "{{ face.strip }}", edge: 3}, box: [0, h - 15, w, 15]}
back:
  - {shape: rectangle, fill: purple-ground, ink: full}
  - {use: seal, let: {emblem: star, word: "{{ phrase('Basic skill') }}"}}
