# Where the party keeps its gold and white dice.
size: 130mm x 95mm
corner: 3
safe: 3
background: paper
let: {tone: yellow, rim: 2.6}
front:
  - {id: frame, shape: rays, fill: red}
  - clip: piece
    inset: rim
    group:
      - {shape: rectangle, fill: paper, ink: full}
      - {use: banner, box: [0, rim, w, 13.5 - rim]}
  - for: piece.spaces
    rows: 1
    gutter: 2.4
    box: [rim + 2.4, 16, w - 2 * rim - 4.8, h - rim - 18.4]
    group:
      - clip: rectangle
        radius: 2
        group:
          - {use: picture, box: [0, 0, w, h - 21], let: {emblem: "{{ item.icon }}", emblem_size: 24, tone: "{{ tone if loop.first else 'red' }}"}}
      - {shape: rectangle, radius: 2, stroke: ink, thickness: 0.6}
      - {line: [[0, h - 21], [w, h - 21]], stroke: ink, thickness: 0.6}
      - box: [2, h - 20.5, w - 4, 20]
        text:
          - {text: "{{ item.name }}", font: display, caps: true, size: 15}
          - {text: "{{ item.note }}", size: 9.5}
  - use: border
