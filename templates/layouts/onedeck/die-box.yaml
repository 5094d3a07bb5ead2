# A part: the box `spot`, in a space that holds a 12 mm die.
let:
  hue: "{{ {'strength': 'yellow', 'agility': 'pink', 'magic': 'blue', 'any': 'grey'}[spot.color] }}"
  roomy: "{{ w > 18 }}"
  head: "{{ h * 0.62 if spot.marks or spot.armor else h }}"
front:
  - {shape: rectangle, radius: "4 if spot.wide else 1", fill: "{{ hue }}-{{ 'vivid' if hue == 'yellow' else 'soft' }}",
     stroke: "{{ 'green-dark' if spot.armor else 'ink' }}", thickness: "0.9 if spot.armor else 0.35"}
  - icon: "{{ spot.color }}"
    if: spot.needs
    at: ["4 if roomy else w / 2", "head / 2 + 0.5 if roomy else 2.4", "5 if roomy else 3.2"]
    color: ink
  - text: "{{ spot.needs }}"
    if: spot.needs
    box: ["7 if roomy else 0.5", "0.7 if roomy else 4", "w - 8 if roomy else w - 1",
          "head - 0.4 if roomy else head - 3.9"]
    size: "11 if roomy else 8"
    bold: true
    leading: 0.9
    color: ink
  - icon: "{{ spot.color }}"
    if: not spot.needs
    at: ["3.4 if spot.counted else w / 2 - (5.5 if roomy else 3.1)", head / 2 + 0.5, "5 if roomy else 4"]
    color: ink
  - text: "{{ spot.number }}{{ '+' if spot.wide and not spot.counted }}"
    if: not spot.needs
    box: ["6 if spot.counted else w / 2 - (2.5 if roomy else 1)", 0.7,
          "w - 7 if spot.counted else (11 if roomy else w / 2 + 0.6)", head - 0.4]
    size: "11 if spot.counted else 17"
    bold: true
    leading: 0.9
    color: ink
  - icons: "{{ (['armor'] if spot.armor else []) + spot.marks }}"
    box: [1, head + 0.1, w - 2, h * 0.3]
    gap: 0.1
    color: ink
