# A part: a title in Roman capitals on the black of the binding. A long one takes a narrower face.
let:
  tone: brown
  title: "{{ piece.name }}"
  title_size: "{{ h * 1.72 }}"
  title_left: 2
  title_right: 2
front:
  - {shape: rectangle, fill: "{{ tone }}-frame", ink: full}
  - {for: 2, line: [[0, item * h], [w, item * h]], stroke: "{{ tone if low_ink else tone ~ '-trim' }}", thickness: 0.3}
  - text: "{{ title }}"
    box: [title_left, 0.3, w - title_left - title_right, h - 0.6]
    font: "{{ 'display' if (title | string | length) * 1.6 < w - title_left - title_right else 'title' }}"
    size: title_size * 0.92
    leading: 1
    color: paper
