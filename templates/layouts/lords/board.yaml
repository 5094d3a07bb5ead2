# What the boards and sheets share.
size: sheet
shape: rectangle
background: paper
let: {tone: brown, top: 20}
front:
  - {shape: rectangle, box: [0, 0, w, 4], fill: "{{ tone }}-frame", ink: full}
  - {shape: rectangle, box: [2.2, 15.5, w - 4.4, h - 17.7], stroke: ink, thickness: 0.7}
  - {id: title, use: banner, box: [0, 3.5, w, 12], let: {title_size: 26, title_left: 5, title_right: 5}}
