extends: card
let:
  tone: red
  back_tone: "{{ 'purple' if tone == 'red' else tone }}"  # red backs are level IV
  wordy: "{{ (piece.flavor ~ face.rules | join) | length > 300 }}"
  has_tower: "{{ face.tower and boxy and split > 29 and face.tower | max < 100 }}"
  canvas: [paper, ink]
  default_icon: castle-emblem
  word: "{{ phrase('Dungeon') }}"
  tallest: "{{ h * 0.42 }}"
  shortest: "{{ h * 0.2 }}"
  text_size: 9.5
front:
  - {id: text, align: "{{ 'left' if boxy else 'center' }}"}
  - id: picture
    let: {emblem_y: "{{ (split - rim - (9 if has_tower else 0)) / 2 }}", emblem_size: "{{ min(w, split - rim - (9 if has_tower else 0)) * 0.6 }}"}
  - id: tower
    for: face.tower if has_tower else []
    box: [rim + 2, split - 9.4, w - 2 * rim - 4, 8.2]
    rows: 1
    gutter: 0.8
    group:
      - {shape: rectangle, radius: 1, fill: "{{ ['green', 'blue', 'orange', 'red'][loop.index0] }}", stroke: ink, thickness: 0.5}
      - {text: "{{ ['I', 'II', 'III', 'IV'][loop.index0] }} ×{{ item }}", box: [0.6, 0, w - 1.2, h], font: title, size: 13, lines: 1, color: white}
