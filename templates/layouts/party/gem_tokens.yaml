size: 18mm
shape: round
let: {debt: "{{ piece.token == 'debt' }}"}
background: "{{ 'red' if debt else 'purple' }}"
front:
  - {icon: gem, at: [50%, 5.4, 6.4], color: paper}
  - {text: "{{ '−' if debt else '+' }}{{ piece.value }}", box: [3.5, 8.8, w - 7, 6.4], font: title, size: 16,
     leading: 1, color: paper}
