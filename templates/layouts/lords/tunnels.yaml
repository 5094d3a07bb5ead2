# Turned over when it is conquered.
size: 40mm
shape: rectangle
safe: 1.2
background: "{{ 'blue' if side == 'back' else 'brown' }}-frame"
front:
  - {shape: rectangle, box: [13, 0, 14, h], fill: brown-panel, ink: full}
  - {shape: rectangle, box: [0, 13, w, 14], fill: brown-panel, ink: full}
  - {shape: circle, at: [50%, 50%, 26], fill: brown-panel}
  - {shape: circle, at: [50%, 50%, 23.5], stroke: ink, thickness: 0.2}
  - {icon: torch, at: [50%, 16.5, 11], color: ink}
  - {text: "{{ phrase('Tunnel') }}", at: [50%, 25, 18, 5], font: display, size: 9.5, leading: 1}
second_face: true
back:
  - {use: wax, at: [50%, 50%, 37], let: {wax: blue}}
  - {icon: conquered, at: [50%, 15.5, 13], color: paper}
  - {text: "{{ phrase('Conquered') }}", at: [50%, 25, 24, 5], font: display, size: 9.5, leading: 1, color: paper}
