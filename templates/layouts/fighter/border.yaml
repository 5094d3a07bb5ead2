# A part, drawn last over the whole piece: the line inside its frame.
let:
  tone: brown
  rim: 3
  is_heavy: false
front:
  - {shape: piece, inset: rim, stroke: "{{ tone if low_ink else tone ~ '-frame' }}", thickness: "0.4 if low_ink else 0.7"}
  - {shape: piece, inset: rim - 1, if: is_heavy, ink: low, stroke: ink, thickness: 1.1}
