extends: card
let:
  tone: "{{ {'warrior': 'orange', 'thief': 'grey', 'priest': 'green', 'wizard': 'purple'}.get(face.role, 'yellow' if face.role == 'paladin' else 'blue') }}"
  deck_tone: blue
  default_icon: "{{ {'thief': 'hood', 'priest': 'ankh', 'wizard': 'crystal-wand'}.get(face.role, 'broadsword') }}"
  deck_icon: helmet
  deck: "{{ phrase('Adventurer') }}"
  split: "{{ h * (0.38 if wordy else 0.5) }}"
front:
  - {id: hp, badge: "{{ face.hp }}", at: [11, split - 7.5, 12], form: heart, fill: red, stroke: paper, size: 15}
  - id: rank
    if: face.rank
    box: [rim + 1.5, rim + 1.5, 12.5, 6]
    group:
      - {shape: rectangle, radius: 1.4, fill: paper, stroke: ink}
      - {text: "{{ face.rank }}", box: [0.4, 0, 5.6, h], bold: true, size: 12, leading: 0.9}
      - {icon: star, at: [9, 50%, 4.8], color: ink}
  - id: power
    if: face.skill
    box: [w - rim - 15.5, split - 10.5, 14, 8]
    group:
      - {shape: rectangle, radius: 1.4, fill: paper, stroke: ink}
      - {text: "{{ face.power }}", box: [0.4, 0, 6.4, h], bold: true, size: 15, leading: 0.9}
      - {icon: "{{ face.skill }}", at: [10, 50%, 5.6], color: ink}
