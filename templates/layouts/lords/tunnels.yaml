# Turned over when it is conquered.
size: 40mm
shape: rectangle
safe: 1.2
background: "{{ 'blue' if side == 'back' else 'brown' }}-frame"
front:
  - {shape: rectangle, box: [13, 0, 14, h], fill: brown-soft, ink: full}
  - {shape: rectangle, box: [0, 13, w, 14], fill: brown-soft, ink: full}
  - {shape: circle, at: [50%, 50%, 26], fill: brown-soft}
  - {icon: torch, at: [50%, 17, 11], color: ink}
  - {text: "{{ phrase('Tunnel') }}", at: [50%, 26, 18, 5], font: title, size: 10}
second_face: true
back:
  - {shape: circle, at: [50%, 50%, 30], fill: blue-soft}
  - {icon: conquered, at: [50%, 16, 13], color: ink}
  - {text: "{{ phrase('Conquered') }}", at: [50%, 26, 23, 5], font: title, size: 10}
