# What the boards and sheets share.
size: sheet
shape: rectangle
background: paper
let: {tone: brown, top: 20}
front:
  - {id: title, use: banner, box: [0, 3.5, w, 12], let: {title_size: 22, title_left: 5, title_right: 5}}
