# A part: the skill or potion `strip`, along a card's bottom edge.
let:
  strip_tone: "{{ 'green' if strip.role == 'potion' else 'purple' }}"
  lead: "{{ (['potion'] if strip.role == 'potion' else []) + (strip.kinds or []) }}"
  edge: 0
front:
  - {shape: rectangle, fill: "{{ strip_tone }}-pale"}
  - {line: [[0, 0], [w, 0]], stroke: "{{ strip_tone }}", thickness: 0.5}
  - {icons: "{{ lead }}", box: [edge + 1, 1, 4, h - 4.4], direction: column, gap: 0.2,
     color: "{{ strip_tone }}-dark"}
  - {text: "{{ strip.text | markup }}", box: [edge + 6, 0.7, w - 2 * edge - 7, h - 3.9], size: 9,
     align: left, leading: 1.05, color: ink}
