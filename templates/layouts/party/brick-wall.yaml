# A part: the wall behind a room's arch.
let: {tone: brown}
front:
  - clip: rectangle
    let: {across: "{{ ceil(w / 13 + 1) }}", gilt: "{{ tone == 'stout' }}"}
    group:
      - {shape: rectangle, fill: "{{ tone ~ ('-pattern' if gilt else '-pale') }}"}
      - for: min(600, ceil(h / 6) * across)
        let: {course: "{{ floor(item / across) }}"}
        shape: rectangle
        box: [(item - course * across - (0.5 if course is odd else 0)) * 13 - 0.6, h - course * 6 - 5.7, 12.3, 5.3]
        radius: 0.8
        fill: "{{ tone ~ ('-panel' if gilt else '-vivid') }}"
