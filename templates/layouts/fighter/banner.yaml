# A part: a title in a showman's capitals. A long one is set in the narrower face.
let:
  tone: brown
  title: "{{ piece.name }}"
  title_size: "{{ h * 1.72 }}"
  title_left: 2
  title_right: 2
  bill: "{{ tone }}-vivid"
  shouted: "{{ title | string | length < (w - title_left - title_right) * 0.52 }}"
front:
  - {shape: rectangle, fill: "{{ bill }}", ink: full}
  - {for: 2, line: [[0, item * h], [w, item * h]], stroke: ink, thickness: 0.6}
  - {for: "[-0.8, h + 0.4]", if: bill == 'black', ink: low, line: [[0, item], [w, item]], thickness: "1.8 if loop.first else 1"}
  - text: "{{ title }}"
    box: [title_left, 0.3, w - title_left - title_right, h - 0.6]
    font: "{{ 'display' if shouted else 'title' }}"
    caps: shouted
    size: "min(title_size, max(9, (w - title_left - title_right) * 4 / max(1, title | string | length))) if shouted else title_size"
    leading: 0.95
    color: "{{ 'ink' if '-vivid' in bill else 'gold' if bill == 'black' else 'paper' }}"
