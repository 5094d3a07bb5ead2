# Where the party keeps its gold and white dice.
size: 130mm x 95mm
corner: 3
safe: 3
background: "{{ tone }}-frame"
let: {tone: yellow, rim: 2.6}
front:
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
      - {shape: rectangle, radius: 2, fill: "{{ tone }}-pale", stroke: "{{ tone }}", thickness: 0.4}
      - {icon: "{{ item.icon }}", at: [50%, h * 0.38, 28], color: "{{ tone }}"}
      - box: [2, h - 22, w - 4, 20]
        text:
          - {text: "{{ item.name }}", font: title, size: 15}
          - {text: "{{ item.note }}", size: 9.5}
  - use: border
