extends: monsters
let:
  tone: purple
  canvas: [black, gold]
  night: true
  bill: black
  default_icon: crown-of-thorns
  word: "{{ phrase('Boss') }}"
  numeral: ""
front:
  - id: crown
    at: [50%, "7.4 if boxy else 10", 13, 8.4]
    group:
      - {shape: ribbon, fill: gold, stroke: ink, thickness: 0.5}
      - {icon: "mdi:crown", at: [50%, 50%, 6.9], color: ink}
