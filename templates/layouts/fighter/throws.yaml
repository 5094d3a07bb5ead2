# A reminder to lay by a dangerous room, which has space only for the throw's name.
extends: card
let:
  tone: yellow
  back_tone: "{{ 'teal' if tone == 'yellow' else tone }}"  # yellow backs are equipment
  canvas: [paper, blue]
  title_fill: blue
  default_icon: throw
  word: "{{ phrase('Throw') }}"
  text_size: 12
front:
  - {id: type, text: "{{ phrase('Special throw') }}", color: blue}
  - {id: note, text: "{{ face.clashes | markup }}", size: 8.5, color: blue, space: 0.5,
     if: "(piece.flavor ~ face.clashes ~ face.rules | join) | length < (400 if boxy else 120)"}
  # A die in the air.
  - id: flight
    if: boxy and split > 44 and not piece.art
    box: [w - 29, split - 15, 25, 14]
    group:
      - {shape: rectangle, at: [w - 6.2, 6.4, 8.4], rotate: 18, radius: 1.6, fill: white, stroke: ink, thickness: 0.7}
      - {for: "[-1, 0, 1]", shape: circle, at: [w - 6.2 + item * 2.7, 6.4 - item * 1.4, 1.7], fill: ink}
