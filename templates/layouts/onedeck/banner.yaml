# A part: a title in narrow capitals on a band of its colour.
let:
  tone: brown
  title: "{{ piece.name }}"
  title_size: "{{ h * 2.05 }}"
  title_left: 2
  title_right: 2
front:
  - {shape: rectangle, fill: "{{ tone }}", ink: full}
  - {for: 2, line: [[0, item * h], [w, item * h]], stroke: "{{ tone }}", thickness: 0.4, ink: low}
  - text: "{{ title }}"
    let: {is_short: "{{ (title | string | length) * 1.4 < w - title_left - title_right }}"}
    box: [title_left, 0.3, w - title_left - title_right, h - 0.6]
    font: "{{ 'display' if is_short else 'title' }}"
    caps: is_short
    size: title_size
    leading: 1
    color: white
