stock: card
size: poker
background: "{{ tone }}-frame"
let: {tone: blue, word: "{{ phrase('Room') }}", emblem: "{{ piece.icon or 'lantern-flame' }}"}
front:
  - {shape: piece, inset: 3, fill: paper}
  - {text: "{{ piece.name }}", box: [5, 5, w - 21, 10], font: title, size: 14, align: left}
  - {badge: "{{ piece.danger }}", if: piece.danger, at: [w - 10, 10, 10], fill: red}
  - {group: [{use: picture}], box: [3, 17, w - 6, 28], clip: rectangle}
  - box: [6, 47, w - 12, h - 52]
    text:
      - {for: face.rules, text: "{{ item | markup }}", size: 10}
back:
  - {use: seal, let: {emblem: lantern-flame}}
