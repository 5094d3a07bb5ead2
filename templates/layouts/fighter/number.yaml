# A part: one of a card's numbers, on a shape that says what it counts.
let: {value: "", form: burst, fill: black, tone: brown}
front:
  - {badge: "{{ value }}", form: "{{ form }}", fill: "{{ fill }}", font: "{{ 'display' if value | string | length < 3 else 'title' }}",
     size: "w * (1.36 if form == 'heart' else 1.6)", stroke: paper, thickness: 0.6, shadow: ink}
