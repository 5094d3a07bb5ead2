# What the boards share. At this size one fits on A4 or Letter.
size: 190mm x 260mm
shape: rectangle
safe: 1.5
background: paper
let: {tone: pink, head: 11}
front:
  - {id: title, use: banner, box: [0, 0, w, head]}
  - {for: 2, use: awning, box: [item * (w - 44), 0, 44, head + 0.9]}
