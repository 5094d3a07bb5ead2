# At full size, so it is tiled. Every section shows its number, and a dark line parts each pair.
size: "{{ piece.diameter_mm }}mm"
shape: round
safe: 0.5
background: paper
let:
  tones: "{{ ['paper', 'red-vivid', 'paper', 'red-vivid', 'yellow-vivid', 'orange-vivid'] }}"
front:
  - {for: face.rings, shape: circle, at: [50%, 50%, item.diameter - 1.2], fill: "{{ tones[loop.index0 % 6] }}", stroke: ink, thickness: 1}
  - for: face.marks
    at: [w / 2 + item.distance * sin(item.angle), h / 2 - item.distance * cos(item.angle), item.size]
    rotate: item.angle + 180
    # Players sit all round it, so a 6 needs a dot to be told from a 9.
    let: {number: "{{ item.value }}{{ '.' if item.value in [6, 9] }}"}
    group:
      - {text: "{{ number }}", if: item.kind == 'number', font: display, size: h * 2.4, leading: 0.85, lines: 1}
      - {badge: "{{ number }}", if: item.kind == 'spot', fill: blue, stroke: ink, thickness: 0.8, font: display, size: h * 1.7}
      - {shape: circle, if: "item.kind in ['hole', 'bone']", fill: "{{ 'black' if item.kind == 'hole' else 'grey' }}", stroke: ink, thickness: 0.8}
      - {icon: "{{ 'bone' if item.kind == 'bone' else 'mdi:close-thick' }}", if: "item.kind in ['hole', 'bone']", at: [50%, 50%, w * 0.66], color: "{{ 'ink' if low_ink else 'paper' }}"}
  - {id: bullseye, badge: "{{ face.bullseye.value }}", at: [50%, 50%, face.bullseye.diameter], fill: red, stroke: ink, thickness: 1, font: display, size: face.bullseye.diameter * 1.5}
