# A part, drawn last over the whole piece: the line inside its frame.
let:
  tone: brown
  rim: 3
front:
  - {shape: piece, inset: rim, stroke: "{{ tone if low_ink else 'ink' }}", thickness: "0.4 if low_ink else 0.7"}
