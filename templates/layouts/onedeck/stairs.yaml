stock: card
size: poker landscape
background: paper
let: {tone: grey}
front:
  - {use: picture, box: [0, 0, 30, h], let: {emblem: "mdi:stairs-down", emblem_size: 19, emblem_x: 16}}
  - {text: "{{ piece.name }}", box: [32, 3.2, w - 36, 8], font: title, size: 16, color: ink}
  - for: figures.stairs_time
    box: [33, 12, w - 37, 15]
    columns: figures.stairs_time
    rows: 1
    group:
      - {shape: circle, at: [50%, 50%, "min(w, h) - 0.5"], stroke: ink, fill: grey-pale}
      - {icon: "{{ 'heart' if loop.last else 'time' }}", at: [50%, 50%, "min(w, h) * 0.5"],
         color: "{{ 'red' if loop.last else 'grey-dark' }}"}
  - {text: "{{ piece.rules | markup }}", box: [32, 28, w - 35.5, h - 31.5], size: 8.5, align: left,
     leading: 1.05, color: ink}
