# A part, drawn last over the whole piece: the edge of its frame.
let:
  tone: brown
  rim: 3
front:
  - {shape: piece, inset: rim, stroke: "{{ tone if low_ink else tone ~ '-vivid' }}", thickness: 0.4}
