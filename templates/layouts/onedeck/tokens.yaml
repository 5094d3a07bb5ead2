size: 14mm
shape: round
background: "{{ tone }}"
let: {tone: "{{ 'green' if piece.token == 'potion' else 'red' }}"}
front:
  - {icon: "{{ 'potion' if piece.token == 'potion' else 'heart' }}", at: [50%, 50%, 9], color: paper}
