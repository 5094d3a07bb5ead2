# A part, drawn last over the whole piece: the fine line inside its frame.
let:
  tone: brown
  rim: 3
front:
  - shape: piece
    inset: rim
    stroke: "{{ tone if low_ink else tone ~ '-trim' }}"
    thickness: 0.4
  - {shape: piece, inset: rim - 0.9, stroke: "{{ tone }}", thickness: 0.3}
