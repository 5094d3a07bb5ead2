extends: card
let:
  tone: "{{ 'teal' if face.ghost else 'red' }}"
  deck_tone: red
  default_icon: monster-skull
  deck: "{{ phrase('Creature') }}"
front:
  - id: wage
    for: face.wage
    columns: 1
    gutter: 0.8
    box: [rim + 1.5, rim + 1.5, 11, "min((face.wage | length) * 6.8, split - rim - 2.5)"]
    group:
      - {shape: rectangle, radius: 1.4, fill: paper, stroke: ink}
      - {text: "{{ item.text }}", box: [0.4, 0, 4.8, h], bold: true, size: 12, leading: 0.9}
      - {icon: "{{ item.icon }}", at: [7.8, 50%, "min(4.6, h - 0.6)"], color: ink}
