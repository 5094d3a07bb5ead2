size: 190mm x 130mm
shape: rectangle
safe: 3
background: paper
let: {tone: brown}
front:
  - {use: banner, box: [0, 0, w, 12], let: {title_size: 18}}
  - for: piece.sections
    columns: 2
    gutter: 4
    box: [5, 15, w - 10, h - 19]
    align: left
    valign: top
    leading: 1.08
    text:
      - {text: "{{ item.title }}", font: title, size: 12.5, color: "{{ tone }}-dark"}
      - {text: "{{ item.text | markup }}", size: 10}
