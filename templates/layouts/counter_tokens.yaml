size: 18mm
shape: rounded
safe: 0.8
background: "{{ piece.color }}-vivid"
front:
  - {shape: piece, inset: 0.9, stroke: "{{ piece.color }}-dark", thickness: 0.35}
  - {icon: "mdi:circle-multiple-outline", if: piece.name | length < 12, at: [50%, 5.4, 5.6], color: ink}
  - {text: "{{ piece.name }}", box: [1.4, "8.6 if piece.name | length < 12 else 1.5", w - 2.8, "7 if piece.name | length < 12 else 15"],
     font: title, size: 12, leading: 0.9}
