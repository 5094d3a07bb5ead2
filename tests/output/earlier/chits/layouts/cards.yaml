size: 12mm
safe: 1
background: "{{ piece.color }}"
front: [{shape: circle, at: [6, 6, 5], fill: white}]
back: [{shape: circle, at: [6, 6, 3], fill: black}]
