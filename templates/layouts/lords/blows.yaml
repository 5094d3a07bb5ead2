# A part: the damage that each way of attacking starts with. Its text says whom it hits.
front:
  - for: face.blows
    box: [w - (face.blows | length) * 15.3 + 0.8, 0, (face.blows | length) * 15.3 - 0.8, h]
    rows: 1
    gutter: 0.8
    group:
      - {shape: rectangle, radius: 0.6, fill: red, stroke: paper, thickness: 0.3}
      - {text: "{{ item.damage }}{{ '+' if item.more }}", box: [0.6, 0, w - 6.4, h], font: title, size: 20, leading: 0.85, color: paper}
      - {icon: "{{ 'mdi:account-group' if item.each else 'wound' }}", at: [w - 3.4, 50%, 5.2], color: paper}
