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
