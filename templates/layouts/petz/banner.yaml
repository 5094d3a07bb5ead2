# A part: a title in round letters on a pastel band. A long one takes a narrower face.
let:
  tone: brown
  title: "{{ piece.name }}"
  title_size: "{{ h * 1.72 }}"
  title_left: 2
  title_right: 2
front:
  - {shape: rectangle, fill: "{{ tone }}-vivid", ink: full}
  - {line: [[0, h], [w, h]], stroke: "{{ tone }}", ink: low}
  - text: "{{ title }}"
    box: [title_left, 0.3, w - title_left - title_right, h - 0.6]
    font: "{{ 'display' if (title | string | length) * 1.2 < w - title_left - title_right else 'title' }}"
    size: title_size
    leading: 1
    color: ink
