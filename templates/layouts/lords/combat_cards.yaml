extends: card
let: {tone: purple, default_icon: crystal-wand, deck_icon: crossed-swords, deck: "{{ phrase('Combat') }}"}
front:
  - id: fatigue
    box: [rim + 1.5, rim + 1.5, 12.5, 7]
    group:
      - {shape: rectangle, radius: 1.4, fill: paper, stroke: ink}
      - {text: "{{ face.fatigue }}", box: [0.4, 0, 5.6, h], bold: true, size: 14, leading: 0.9}
      - {icon: fatigue, at: [9, 50%, 5], color: ink}
