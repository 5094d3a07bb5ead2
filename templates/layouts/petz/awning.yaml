# A part: a shop's striped awning, whose scallops end at the bottom of the box.
let: {flaps: "{{ 2 * floor(w / 11) + 1 }}"}
front:
  - for: flaps
    ink: full
    box: [item * w / flaps, 0, w / flaps, h]
    let: {stripe: "{{ 'white' if item is odd else tone ~ '-vivid' }}"}
    group:
      - {shape: circle, at: [50%, h - w / 2, w], fill: "{{ stripe }}"}
      - {shape: rectangle, box: [0, 0, w, "max(0, h - w / 2)"], fill: "{{ stripe }}"}
