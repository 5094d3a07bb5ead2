# What the cards share. Each kind sets `tone`, `default_icon` and `word`, and adds its numbers.
extends: cards
background: "{{ canvas | first }}"
# What the picture yields to a long text.
grow: {yielded: ["min(12, tallest - shortest) if wordy else 0", tallest - shortest, 6]}
let:
  tone: brown
  back_tone: "{{ tone }}"
  canvas: [paper, red]  # the stripes round the edge
  title_fill: yellow-vivid
  word: ""
  numeral: ""
  text_size: 10
  band: 9
  wordy: "{{ (piece.story ~ piece.flavor ~ face.rules | join) | length > 230 }}"
  tallest: "{{ h * 0.6 }}"
  shortest: "{{ h * 0.33 }}"
  split: "{{ tallest - yielded }}"
  boxy: "{{ shape in ['rounded', 'rectangle'] }}"
  # Badges sit in the corners of a card, and further in on other shapes.
  badge_x: "{{ 10.5 if boxy else w * 0.27 }}"
  badge_y: "{{ 10.5 if boxy else split * 0.5 }}"
front:
  - {id: frame, if: true, shape: rays, fill: "{{ canvas | last }}"}
  - {id: title, let: {bill: "{{ title_fill }}"}}
  - {id: text, grows: yielded, align: "{{ 'left' if yielded > 6 and boxy else 'center' }}"}
  - {id: type, text: "{{ face.subtitle }}", size: 9.5, color: red, align: center}
  - {id: rules, text: "{{ face.rules | markup }}"}
back:
  - {id: back-frame, if: true, shape: rays, fill: "{{ canvas | last }}"}
  - {id: back, let: {tone: "{{ back_tone }}", emblem: "{{ default_icon }}", word: "{{ word }}", bill: "{{ title_fill }}"}}
