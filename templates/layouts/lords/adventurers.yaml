extends: card
let:
  tone: "{{ {'warrior': 'orange', 'thief': 'grey', 'priest': 'green', 'wizard': 'purple'}.get(face.role, 'yellow' if face.role == 'paladin' else 'blue') }}"
  deck_tone: blue
  default_icon: "{{ {'thief': 'hood', 'priest': 'ankh', 'wizard': 'crystal-wand'}.get(face.role, 'broadsword') }}"
  deck_icon: helmet
  deck: "{{ phrase('Adventurer') }}"
  most_text: "{{ max(22, h * 0.62 - 17.7) }}"
  split: "{{ h - text_room - 18.3 }}"
front:
  - {id: hp, badge: "{{ face.hp }}", at: [11.5, split - 8, 14.5, 13.5], form: heart, fill: red, stroke: paper, size: 22}
  - id: rank
    if: face.rank
    box: [rim + 1.5, rim + 1.5, 11.5, 6]
    group:
      - {use: entry, let: {amount: "{{ face.rank }}", goods: star}}
  - id: power
    if: face.skill
    box: [w - rim - 17, split - 11, 15.5, 9]
    group:
      - {use: entry, let: {amount: "{{ face.power }}", goods: "{{ face.skill }}"}}
