extends: monsters
let:
  tone: red
  canvas: [black, gold]
  night: true
  title_fill: black
  default_icon: crown-of-thorns
  word: "{{ phrase('Boss') }}"
  numeral: ""
front:
  - {id: border, let: {is_heavy: true}}
  - id: crown
    at: [50%, "7.4 if boxy else 10", 13, 8.4]
    group:
      - {shape: ribbon, fill: gold, stroke: ink, thickness: 0.5}
      - {icon: "mdi:crown", at: [50%, 50%, 6.9], color: ink}
