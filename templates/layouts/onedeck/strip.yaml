# A part: the skill or potion `strip`, along a card's bottom edge. Its icons keep their colours.
let:
  strip_tone: "{{ 'green' if strip.role == 'potion' else 'purple' }}"
  lead: "{{ (['potion'] if strip.role == 'potion' else []) + (strip.kinds or []) }}"
  edge: 0
front:
  - {shape: rectangle, fill: "{{ 'green-pale' if strip.role == 'potion' else 'paper' }}", ink: full}
  - {shape: rectangle, box: [0, 0, edge + 5, h], fill: "{{ strip_tone }}", ink: full}
  - {line: [[0, 0], [w, 0]], stroke: "{{ strip_tone }}", thickness: 0.5}
  - {icons: "{{ lead }}", box: [edge + 0.5, 1, 4, h - 4.4], direction: column, gap: 0.2, color: white}
  - {text: "{{ strip.text | markup }}", box: [edge + 6.4, 0.7, w - 2 * edge - 7, h - 3.9], size: 10,
     align: left, leading: 1.05, color: ink}
