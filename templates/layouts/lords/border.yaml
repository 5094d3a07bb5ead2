# A part, drawn last over the whole piece: a gilt line tooled into the binding.
let:
  tone: brown
  rim: 3
front:
  - {shape: piece, inset: rim, stroke: "{{ tone if low_ink else tone ~ '-frame' }}", thickness: 0.4}
  - {shape: piece, inset: rim - 0.8, stroke: "{{ tone }}-trim", thickness: 0.2, ink: full}
