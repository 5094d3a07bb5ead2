size: 14mm
shape: round
background: "{{ tone }}"
let: {tone: "{{ 'green' if piece.token == 'potion' else 'red' }}"}
front:
  - {shape: circle, at: [50%, 50%, 12], stroke: "{{ tone }}-vivid", thickness: 0.4}
  - {icon: "{{ 'potion' if piece.token == 'potion' else 'heart' }}", at: [50%, 50%, 8], color: paper}
