# The monster's HP, ten to a row, as far as the toughest one of the set needs.
size: "130mm x {{ max(95, 20 + piece.length * 1.25) }}mm"
corner: 3
safe: 3
background: paper
let: {tone: red, rim: 2.6}
front:
  - {id: frame, shape: rays, fill: "{{ tone }}"}
  - clip: piece
    inset: rim
    group:
      - {shape: rectangle, fill: paper, ink: full}
      - {use: banner, box: [0, rim, w, 13.5 - rim], let: {bill: yellow-vivid}}
  - for: piece.length
    columns: 10
    gutter: 0.8
    box: [rim + 2, 15.5, w - 2 * rim - 4, h - rim - 17.5]
    group:
      - {shape: rectangle, radius: 1.2, fill: "{{ 'red-vivid' if loop.index % 10 == 0 else 'yellow-vivid' if loop.index % 5 == 0 else 'paper' }}", stroke: ink, thickness: 0.45}
      - {text: "{{ loop.index }}", font: display, size: 16, leading: 0.85}
  - use: border
