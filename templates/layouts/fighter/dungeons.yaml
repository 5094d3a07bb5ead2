extends: card
let:
  tone: red
  canvas: [paper, ink]
  default_icon: castle-emblem
  word: "{{ phrase('Dungeon') }}"
  tallest: "{{ h * 0.42 }}"
  shortest: "{{ h * 0.2 }}"
  text_size: 9
front:
  - {id: text, align: "{{ 'left' if boxy else 'center' }}"}
