# A part: a named place on a board, where pieces lie.
let: {tone: brown, label: "", emblem: "", note: ""}
front:
  - {shape: rectangle, radius: 4, fill: "{{ tone }}-panel", stroke: "{{ tone }}-vivid", thickness: 0.6}
  - {icon: "{{ emblem }}", at: [50%, h * 0.52, "min(w, h) * 0.36"], color: "{{ tone if low_ink else tone ~ '-vivid' }}"}
  - {text: "{{ label }}", box: [1, 1.4, w - 2, 5], font: display, size: 11, leading: 0.9, color: "{{ tone }}-dark"}
  - {text: "{{ note | markup }}", box: [1.5, h - 9, w - 3, 8], size: 8, leading: 1, valign: bottom, color: "{{ tone }}-dark"}
