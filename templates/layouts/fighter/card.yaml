# What the cards share. Each kind sets `tone`, `default_icon` and `word`, and adds its numbers.
extends: cards
background: "{{ (back_tone if side == 'back' else tone) }}-frame"
let:
  tone: brown
  back_tone: "{{ tone }}"
  word: ""
  numeral: ""
  text_size: 10
  wordy: "{{ (piece.story ~ piece.flavor ~ face.rules | join) | length > 230 }}"
  split: "{{ h * (0.33 if wordy else 0.47) }}"
  # Badges sit in the corners of a card, and further in on other shapes.
  badge_x: "{{ 10.5 if shape in ['rounded', 'rectangle'] else w * 0.27 }}"
  badge_y: "{{ 10.5 if shape in ['rounded', 'rectangle'] else split * 0.5 }}"
front:
  - {id: type, text: "{{ face.subtitle }}"}
  - {id: rules, text: "{{ face.rules | markup }}"}
back:
  - {id: back, let: {tone: "{{ back_tone }}", emblem: "{{ default_icon }}", word: "{{ word }}"}}
