# A part: a notary's seal in the colour `wax`, as large as the box.
let: {wax: red}
front:
  - {for: 3, shape: burst, rotate: item * 12, fill: "{{ wax }}", ink: full}
  - {shape: circle, at: [50%, 50%, w * 0.88], fill: "{{ wax }}", ink: full}
  - {shape: circle, at: [50%, 50%, w * 0.78], stroke: "{{ wax }}-soft", thickness: 0.1 + w / 150, ink: full}
  - {shape: circle, at: [50%, 50%, w * 0.94], fill: "{{ wax }}", ink: low}
