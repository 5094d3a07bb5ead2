size: 40mm
shape: rectangle
safe: 1.2
background: orange-frame
front:
  - {shape: rectangle, box: [1.6, 1.6, w - 3.2, h - 3.2], fill: paper}
  - {use: wax, at: [50%, 15, 24], let: {wax: orange}}
  - {icon: "{{ piece.icon }}", at: [50%, 15, 13], color: paper}
  - {text: "{{ piece.name }}", box: [3, 27, w - 6, 9], size: 12,
     font: "{{ 'display' if piece.name | length < 40 else 'title' }}", leading: 1}
back:
  - {use: seal, let: {tone: orange, emblem: moon-sun, word: "{{ phrase('Season') }}", rim: 1.6}}
