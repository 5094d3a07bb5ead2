size: 18mm
shape: rounded
safe: 0.8
background: "{{ piece.color }}-vivid"
front:
  - {text: "{{ piece.name }}", box: [1, 3, w - 2, 12], size: 10, bold: true, leading: 0.9, align: center, valign: middle}
