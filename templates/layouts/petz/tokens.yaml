size: 16mm
shape: rounded
safe: 0.6
background: "{{ piece.tone }}-vivid"
front:
  - {shape: circle, at: [50%, 6.3, 10], fill: "{{ piece.tone }}-pale", ink: full}
  - {icon: "{{ piece.icon }}", at: [50%, 6.3, 7.4], color: "{{ piece.tone }}-dark"}
  - {text: "{{ piece.name }}", box: [0.7, 11.6, w - 1.4, 3.2], size: 7.5, bold: piece.name | length > 10,
     font: "{{ 'body' if piece.name | length > 10 else 'display' }}", leading: 0.9}
