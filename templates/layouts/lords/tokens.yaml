size: 18mm
shape: round
background: "{{ piece.color }}-soft"
front:
  - {shape: circle, at: [50%, 50%, 16.6], stroke: "{{ piece.color }}-dark"}
  - {icon: "{{ piece.icon }}", at: [50%, 6.4, 7.6], color: ink}
  - {text: "{{ piece.name }}", at: [50%, 12, 12.6, 3], bold: true, size: 7.5, leading: 0.9}
