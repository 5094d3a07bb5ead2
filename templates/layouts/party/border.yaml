# A part, drawn over the whole piece: the line round a mat's printed area.
let:
  tone: brown
  rim: 3
front:
  - {shape: piece, inset: rim, stroke: "{{ tone if low_ink else 'gold' if tone == 'stout' else tone ~ '-dark' }}", thickness: 0.9}
  - {shape: piece, inset: rim - 1.4, if: tone == 'stout', ink: low, stroke: ink, thickness: 1.1}
