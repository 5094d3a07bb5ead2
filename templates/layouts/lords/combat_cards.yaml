extends: card
let: {tone: purple, default_icon: crystal-wand, deck_icon: crossed-swords, deck: "{{ phrase('Combat') }}"}
front:
  - id: fatigue
    box: [rim + 1.5, rim + 1.5, 14, 8]
    group:
      - {use: entry, let: {amount: "{{ face.fatigue }}", goods: fatigue}}
  # Whether the spell comes before the creatures' attack or after it.
  - id: speed
    if: face.speed and (piece.do or piece.manual) and split > 26
    box: [w - rim - 21.5, split - 9.5, 20, 8]
    group:
      - {shape: rectangle, radius: 0.6, fill: "{{ tone if face.speed == 'fast' else 'paper' }}", stroke: "{{ tone }}-frame", thickness: 0.4}
      - {icon: "{{ face.speed }}", at: [4.2, 50%, 5.6], color: "{{ 'paper' if face.speed == 'fast' else 'ink' }}"}
      - {text: "{{ phrase('Fast') if face.speed == 'fast' else phrase('Slow') }}", box: [7.4, 0.5, w - 8.2, h - 1], font: title, size: 13,
         leading: 0.9, color: "{{ 'paper' if face.speed == 'fast' else 'ink' }}"}
