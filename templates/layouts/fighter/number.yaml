# A part: one of a card's numbers, on a shape that says what it counts.
let: {value: "", form: burst, fill: orange-vivid, tone: brown}
front:
  - {badge: "{{ value }}", form: "{{ form }}", fill: "{{ fill }}", size: w * 1.7, stroke: paper, thickness: 0.6, shadow: "{{ tone }}-shadow"}
