# What every card shares: a plate, and under it an entry in a ledger. A back tells only its deck.
stock: card
size: poker
safe: 4
background: "{{ (deck_tone if side == 'back' else tone) }}-frame"
grow:
  text_room: ["min(29.5, most_text) if wordy else 22", most_text, 7.5]
let:
  tone: brown
  deck_tone: "{{ tone }}"
  default_icon: scroll-unfurled
  deck_icon: "{{ default_icon }}"
  deck: ""
  rim: 3
  band: 8.5
  wordy: "{{ (face.rules | join | length) + (piece.flavor | default('') | length) > 190 }}"
  most_text: "{{ max(22, h * 0.7 - 17.7) }}"
  split: "{{ h - text_room - 18.3 }}"
  text_size: 10
front:
  - id: ground
    clip: piece
    inset: rim
    group:
      - {shape: rectangle, fill: paper, ink: full}
      - id: picture
        use: picture
        box: [0, rim, w, split - rim]
        let: {emblem: "{{ piece.icon or default_icon }}"}
      - {for: 2, line: [[rim + 1.2 + item * 0.55, split + band], [rim + 1.2 + item * 0.55, h]], stroke: red, thickness: 0.15, ink: full}
      - {shape: rectangle, box: [0, split + band, w, 4.9], fill: "{{ tone }}", ink: full}
      - id: title
        use: banner
        box: [0, split, w, band]
        let: {title_left: "{{ rim + 1.5 }}", title_right: "{{ rim + 1.5 }}", title_size: "{{ band * 1.55 }}"}
  - id: subtitle
    text: "{{ face.subtitle }}"
    box: [rim + 1.5, split + band + 0.3, w - 2 * rim - 3, 4.4]
    bold: true
    size: 9
    leading: 1
    color: paper
  - id: text
    box: [rim + 3, split + band + 5.6, w - 2 * rim - 4, h - split - band - rim - 6.8]
    grows: text_room
    size: text_size
    align: left
    text:
      - {text: "{{ face.rules | markup }}"}
      - {text: "{{ piece.flavor | markup }}", italic: true, size: 8, color: muted, space: 0.6}
  - {id: border, use: border}
  - {use: wax, if: piece.year, at: [w - 9, 9, 10], let: {wax: "{{ 'red' if piece.year == 1 else 'ink' }}"}}
  - id: year
    if: piece.year
    badge: "{{ 'I' * (piece.year or 1) }}"
    at: [w - 9, 9, 7]
    fill: "{{ 'red' if piece.year == 1 else 'ink' }}"
    color: paper
    font: display
    size: 12
back:
  - use: seal
    let:
      tone: "{{ deck_tone }}"
      emblem: "{{ deck_icon }}"
      word: "{{ deck }}"
      numeral: "{{ 'I' * (piece.year or 0) }}"
