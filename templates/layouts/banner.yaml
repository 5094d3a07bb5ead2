# A part: a title on a dark band with a fine line above and below.
let:
  tone: brown
  title: "{{ piece.name }}"
  title_size: "{{ h * 1.72 }}"
  title_left: 2
  title_right: 2
front:
  - {shape: rectangle, fill: "{{ tone }}-frame", ink: full}
  - {line: [[0, 0], [w, 0]], stroke: "{{ tone if low_ink else tone ~ '-trim' }}", thickness: 0.4}
  - {line: [[0, h], [w, h]], stroke: "{{ tone if low_ink else tone ~ '-trim' }}", thickness: 0.4}
  - text: "{{ title }}"
    box: [title_left, 0.3, w - title_left - title_right, h - 0.6]
    font: title
    size: title_size
    leading: 1
    color: paper
