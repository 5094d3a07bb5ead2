# What every card shares. A back tells only its deck.
stock: card
size: poker
safe: 4
background: "{{ (deck_tone if side == 'back' else tone) }}-frame"
let:
  tone: brown
  deck_tone: "{{ tone }}"
  default_icon: scroll-unfurled
  deck_icon: "{{ default_icon }}"
  deck: ""
  rim: 3
  band: 8.5
  wordy: "{{ (face.rules | join | length) + (piece.flavor | default('') | length) > 190 }}"
  split: "{{ h * (0.3 if wordy else 0.42) }}"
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
      - id: title
        use: banner
        box: [0, split, w, band]
        let: {title_left: "{{ rim + 1.5 }}", title_right: "{{ rim + 1.5 }}", title_size: "{{ band * 1.55 }}"}
  - id: subtitle
    text: "{{ face.subtitle }}"
    box: [rim + 1.5, split + band + 0.8, w - 2 * rim - 3, 4.4]
    bold: true
    size: 8.5
    leading: 1
    color: "{{ tone }}-dark"
  - id: text
    box: [rim + 2, split + band + 5.4, w - 2 * rim - 4, h - split - band - rim - 6.8]
    size: text_size
    text:
      - {text: "{{ face.rules | markup }}"}
      - {text: "{{ piece.flavor | markup }}", italic: true, size: 8, color: muted, space: 0.6}
  - {id: border, use: border}
  - id: year
    if: piece.year
    badge: "{{ 'I' * (piece.year or 1) }}"
    at: [w - 8, 8, 6]
    form: rounded
    fill: paper
    stroke: ink
    size: 10
back:
  - use: seal
    let:
      tone: "{{ deck_tone }}"
      emblem: "{{ deck_icon }}"
      word: "{{ deck }}"
      numeral: "{{ 'I' * (piece.year or 0) }}"
