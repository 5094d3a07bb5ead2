extends: card
let:
  tone: "{{ 'teal' if face.ghost else 'red' }}"
  deck_tone: red
  default_icon: monster-skull
  deck: "{{ phrase('Creature') }}"
front:
  - id: wage
    for: face.wage
    columns: 1
    gutter: 0.8
    box: [rim + 1.5, rim + 1.5, 12.5, "min((face.wage | length) * 8 - 0.8, split - rim - 2.5)"]
    group:
      - {use: entry, let: {amount: "{{ item.text }}", goods: "{{ item.icon }}"}}
  - {id: blows, use: blows, if: "face.blows and split > 32 and w > 55 and shape in ['rounded', 'rectangle']",
     box: [rim + 1.5, split - 9.5, w - 2 * rim - 3, 8]}
