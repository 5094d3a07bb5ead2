# A part: a title on a name plate. A long one is set in the narrower face.
let:
  tone: brown
  title: "{{ piece.name }}"
  title_size: "{{ h * 1.72 }}"
  title_left: 2
  title_right: 2
front:
  - shape: polygon
    let: {tip: "{{ min(1.1, w / 4) }}"}
    points: [[tip, 0], [w - tip, 0], [w, h / 2], [w - tip, h], [tip, h], [0, h / 2]]
    fill: "{{ 'gold' if tone == 'stout' and not low_ink else tone ~ '-frame' }}"
    stroke: "{{ 'ink' if tone == 'stout' else 'paper' }}"
    thickness: 0.4
  - {for: "[-0.4, h + 0.2]", if: tone == 'stout', ink: low, line: [[1, item], [w - 1, item]], thickness: 1.3}
  - text: "{{ title }}"
    box: [title_left, 0.3, w - title_left - title_right, h - 0.6]
    font: "{{ 'display' if title | string | length < w * 0.32 else 'title' }}"
    size: title_size
    leading: 1
    color: "{{ 'ink' if tone == 'stout' else 'paper' }}"
