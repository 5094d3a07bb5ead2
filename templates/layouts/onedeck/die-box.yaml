# A part: the box `spot`, in a space that holds a 12 mm die.
let:
  hue: "{{ {'strength': 'yellow', 'agility': 'pink', 'magic': 'blue', 'any': 'grey'}[spot.color] }}"
  roomy: "{{ w > 18 }}"
  head: "{{ h * 0.64 if spot.marks or spot.armor else h }}"
  on_hue: "{{ 'white' if hue == 'blue' else 'ink' }}"
front:
  - shape: rectangle
    radius: "4 if spot.wide else 1"
    fill: "{{ {'blue': 'blue', 'grey': 'grey-pale'}.get(hue, hue ~ '-vivid') }}"
    stroke: "{{ hue if low_ink else 'green-lit' if spot.armor else 'blue-lit' if hue == 'blue' else 'ink' }}"
    thickness: "0.9 if spot.armor else 0.3"
  # Armor has a dark ring too, which shows without colour.
  - {shape: rectangle, if: spot.armor, ink: full, box: [0.5, 0.5, w - 1, h - 1], radius: "3.5 if spot.wide else 0.6", stroke: ink, thickness: 0.35}
  - {line: [["3.5 if spot.wide else 0.6", 0.45], ["w - (3.5 if spot.wide else 0.6)", 0.45]], if: hue != 'grey', ink: low,
     stroke: "{{ hue if hue == 'blue' else hue ~ '-vivid' }}", thickness: 0.9}
  - if: spot.armor
    ink: low
    for: 2
    shape: rectangle
    box: [-0.1 - item * 0.3, -0.1 - item * 0.3, w + 0.2 + item * 0.6, h + 0.2 + item * 0.6]
    radius: "(4 if spot.wide else 1) + item * 0.3"
    stroke: ink
    thickness: 0.4
  - icon: "{{ spot.color }}"
    if: spot.needs
    at: ["4 if roomy else w / 2", "head / 2 + 0.5 if roomy else 2.4", "5 if roomy else 3.2"]
    color: "{{ on_hue }}"
  - text: "{{ spot.needs }}"
    if: spot.needs
    box: ["7 if roomy else 0.5", "0.7 if roomy else 4", "w - 8 if roomy else w - 1",
          "head - 0.4 if roomy else head - 3.9"]
    size: "11 if roomy else 8"
    bold: true
    leading: 0.9
    color: "{{ on_hue }}"
  - icon: "{{ spot.color }}"
    if: not spot.needs
    at: ["3.4 if spot.counted else w / 2 - (6.2 if roomy else 2.8)", head / 2 + 0.5, "5.8 if roomy and not spot.counted else 4.6"]
    color: "{{ on_hue }}"
  - text: "{{ spot.number }}{{ '+' if spot.wide and not spot.counted }}"
    if: not spot.needs
    box: ["6 if spot.counted else w / 2 - (2.5 if roomy else 0.3)", 0.5,
          "w - 7 if spot.counted else (11 if roomy else w / 2)", head - 0.2]
    font: display
    size: "(13 if spot.number | string | length < 9 else 9.5) if spot.counted else 22"
    leading: 0.85
    color: "{{ on_hue }}"
  - icons: "{{ (['armor'] if spot.armor else []) + spot.marks }}"
    box: [1, head + 0.2, w - 2, h * 0.275]
    gap: 0.1
    color: "{{ on_hue }}"
