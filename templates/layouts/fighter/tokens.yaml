size: 16mm
shape: rounded
safe: 0.6
background: "{{ piece.color }}-vivid"
front:
  - {icon: "{{ piece.icon }}", at: [50%, 6.2, 9.4], color: ink}
  - {text: "{{ piece.name }}", box: [0.7, 11.4, w - 1.4, 3.2], size: 7, bold: true, leading: 0.9}
