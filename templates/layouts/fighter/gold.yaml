# A part: a sum of gold, on a coin.
let: {value: "", tone: brown}
front:
  - {badge: "", fill: yellow-vivid, stroke: ink, thickness: 0.5, shadow: ink}
  - {text: "{{ value }}", box: [1.2, 1.2, w - 2.4, h * 0.52], font: title, size: 17, leading: 0.85, lines: 1}
  - {text: "{{ phrase('gold') }}", box: [1.5, h * 0.61, w - 3, 2.8], size: 7, bold: true, leading: 0.85}
