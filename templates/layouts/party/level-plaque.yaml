# A part: a level, as a large numeral over as many pips. The Boss has a crown.
let: {level: 1}
front:
  - {shape: rectangle, radius: 2, fill: "{{ 'gold' if level == 'boss' and not low_ink else 'paper' }}", stroke: ink, thickness: 0.5}
  - {icon: "mdi:crown", if: level == 'boss', at: [50%, 50%, w * 0.84], color: ink}
  - if: level != 'boss'
    group:
      - {text: "{{ level }}", box: [0.5, 0, w - 1, h * 0.8], font: display, size: h * 2.3, leading: 0.8, lines: 1}
      - for: level
        shape: circle
        at: [w / 2 + (item - (level - 1) / 2) * w * 0.175, h * 0.85, w * 0.135]
        fill: ink
