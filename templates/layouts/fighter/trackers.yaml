# The monster's HP, ten to a row, as far as the toughest one of the set needs.
size: "130mm x {{ max(95, 20 + piece.length * 1.25) }}mm"
corner: 3
safe: 3
background: "{{ tone }}-frame"
let: {tone: red, rim: 2.6}
front:
  - clip: piece
    inset: rim
    group:
      - {shape: rectangle, fill: paper, ink: full}
      - {use: banner, box: [0, rim, w, 13.5 - rim]}
  - for: piece.length
    columns: 10
    gutter: 0.8
    box: [rim + 2, 15.5, w - 2 * rim - 4, h - rim - 17.5]
    group:
      - {shape: rectangle, radius: 1.2, fill: "{{ 'red-soft' if loop.index % 5 == 0 else 'red-pale' }}", stroke: red}
      - {text: "{{ loop.index }}", font: title, size: 17, leading: 0.85}
  - use: border
