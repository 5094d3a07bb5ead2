size: 18mm
shape: round
background: "{{ piece.color }}-frame"
front:
  - {shape: circle, at: [50%, 50%, 16.2], fill: "{{ piece.color }}", stroke: gold}
  - {icon: "{{ piece.icon }}", at: [50%, 6.6, 7.4], color: paper}
  - {text: "{{ piece.name }}", at: [50%, 12, 12.6, 3], bold: true, size: 7.5, leading: 0.9, color: paper}
