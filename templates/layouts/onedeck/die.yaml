# A part: a die of the colour `die`, with its symbol, and with `die_count` if there is one.
let:
  die_count: ""
  die_fill: "{{ {'strength': 'yellow-vivid', 'agility': 'pink-vivid', 'magic': 'blue'}[die] }}"
  on_die: "{{ 'white' if die == 'magic' else 'ink' }}"
front:
  - {shape: rectangle, radius: 1, fill: "{{ die_fill }}", stroke: "{{ 'blue-lit' if die == 'magic' else 'ink' }}"}
  - {icon: "{{ die }}", at: ["w / 2 if die_count == '' else w / 2 - 3.4", 50%, "min(w, h) * 0.76"], color: "{{ on_die }}"}
  - {text: "{{ die_count }}", if: "die_count != ''", box: [w / 2, 0, 7, h], font: display, size: 23, leading: 0.85,
     color: "{{ on_die }}"}
