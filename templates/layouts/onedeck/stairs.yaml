stock: card
size: poker landscape
background: grey-ground
let: {tone: grey}
front:
  - {use: picture, box: [0, 0, 30, h], let: {emblem: "mdi:stairs-down", emblem_size: 22, emblem_x: 16}}
  - {text: "{{ piece.name }}", box: [32, 3.2, w - 36, 8], font: display, caps: true, size: 20, leading: 1, color: grey-chalk}
  - for: figures.stairs_time
    box: [33, 12, w - 37, 15]
    columns: figures.stairs_time
    rows: 1
    group:
      - {shape: circle, at: [50%, 50%, "min(w, h) - 0.5"], stroke: "{{ 'red-lit' if loop.last else 'grey-dust' }}", thickness: 0.5, fill: grey-slab}
      - {icon: "{{ 'heart' if loop.last else 'time' }}", at: [50%, 50%, "min(w, h) * 0.5"],
         color: "{{ 'red-lit' if loop.last else 'grey-chalk' }}"}
  - {text: "{{ piece.rules | markup }}", box: [32, 28, w - 35.5, h - 31.5], size: 8.5, align: left,
     leading: 1.05, color: grey-chalk}
