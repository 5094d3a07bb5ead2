# A part: the wall behind a room's arch.
let: {tone: brown}
front:
  - clip: rectangle
    let: {gilt: "{{ tone == 'stout' }}"}
    group:
      - {shape: rectangle, fill: "{{ tone ~ ('-pattern' if gilt else '-pale') }}"}
      - {shape: bricks, fill: "{{ tone ~ ('-panel' if gilt else '-vivid') }}"}
