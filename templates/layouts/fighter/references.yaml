size: 130mm x 190mm
shape: rectangle
safe: 3
background: paper
let: {tone: yellow}
front:
  - {use: banner, box: [0, 0, w, 12], let: {title_size: 18}}
  - box: [6, 15, w - 12, h - 20]
    align: left
    valign: top
    leading: 1.1
    text:
      - for: piece.lines
        text: "{{ item.text | markup }}"
        font: "{{ 'display' if item.heading else 'body' }}"
        color: "{{ 'red' if item.heading else 'ink' }}"
        size: 12 if item.heading else 10.5
        space: 0.7 if item.heading else 0.3
