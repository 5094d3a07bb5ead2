# A free-form card. Everything is centred, so it suits any shape.
stock: card
size: poker
safe: 4.5
background: "{{ (back_tone if side == 'back' else tone) }}-frame"
let:
  tone: "{{ piece.color or 'brown' }}"
  back_tone: "{{ piece.back.color or 'brown' }}"
  default_icon: scroll-unfurled
  rim: 3
  band: 9
  wordy: "{{ (piece.text ~ piece.flavor ~ headed | map(attribute='text') | join) | length + 40 * headed | length > 300 }}"
  split: "{{ h * (0.3 if wordy else 0.45) }}"
  stats: "{{ piece.stats or {} }}"
  labels: "{{ piece.labels or {} }}"
  longest_word: "{{ badge_words | map('length') | max | default(0) }}"
  longest_label: "{{ labels.values() | map('length') | max | default(0) }}"
  most_per_row: "{{ 3 if longest_word > 11 or longest_label > 22 else 4 if longest_word > 8 or longest_label > 17 else 5 }}"
  label_lines: "{{ 2 if longest_label > max(8, longest_word) else 1 }}"
  stat_height: "{{ 9 + 2.2 * label_lines }}"
  stat_rows: "{{ ceil((stats | length) / most_per_row) }}"
  per_row: "{{ ceil((stats | length) / max(1, stat_rows)) }}"
  stats_top: "{{ split + band + 1.4 }}"
  text_top: "{{ stats_top + stat_rows * stat_height }}"
  text_size: 9.5
front:
  - {id: frame, shape: plain, if: false}  # for a pattern round the edge
  - id: ground
    clip: piece
    inset: rim
    group:
      - {id: paper, shape: rectangle, fill: paper, ink: full}
      - id: picture
        use: picture
        box: [0, rim, w, split - rim]
        let: {emblem: "{{ piece.icon or default_icon }}"}
      - id: title
        use: banner
        box: [0, split, w, band]
        let: {title_left: "{{ rim + 1.5 }}", title_right: "{{ rim + 1.5 }}"}
  - id: stats
    for: stats
    columns: per_row
    let: {across: "{{ min(w - 2 * rim - (2 if shape in ['rounded', 'rectangle'] else 10), per_row * 17) }}"}
    box: [(w - across) / 2, stats_top, across, stat_rows * stat_height]
    group:
      - badge: "{{ item.value }}"
        let: {wide: "{{ item.value | string | length > 2 }}"}
        at: [50%, 3.8, "w - 1 if wide else 7.6", 7.6]
        form: "{{ 'rounded' if wide else 'circle' }}"
        fill: "{{ tone }}"
        size: 13
      - text: "{{ labels.get(item.key) or item.key }}"
        box: [0.2, 7.8, w - 0.4, 1 + 2.2 * label_lines]
        size: 7.5
        bold: true
        leading: 0.75 if label_lines == 1 else 0.95
        valign: "{{ 'middle' if label_lines == 1 else 'top' }}"
  - id: text
    box: [rim + 2, text_top, w - 2 * rim - 4, "max(0, h - text_top - rim - 1.5)"]
    size: text_size
    text:
      - {id: type, text: "{{ piece.type }}", bold: true, caps: true, size: 7.5, color: "{{ tone }}-dark"}
      - {id: keywords, text: "{{ face.keywords | markup }}"}
      - {id: rules, text: "{{ piece.text | markup }}"}
      - {id: note, text: "", if: false}  # for a game's own note
      - id: headed
        for: headed
        text: "{{ ('**' if item.heading else '') | markup }}{{ item.heading }}{{ (':** ' if item.heading else '') | markup }}{{ item.text | markup }}"
      - {id: flavor, text: "{{ piece.flavor | markup }}", italic: true, size: 8, color: muted, space: 0.6}
  - {id: border, use: border}
back:
  - {id: back-frame, shape: plain, if: false}
  - id: back
    use: seal
    if: low_ink or not piece.back.art
    let:
      tone: "{{ back_tone }}"
      emblem: "{{ piece.back.icon or ('' if piece.back.name else 'mdi:compass-rose') or default_icon }}"
      word: "{{ piece.back.name }}"
  - {id: back-art, image: "{{ piece.back.art }}"}
  - id: back-name
    use: banner
    if: piece.back.art and piece.back.name
    ink: full
    box: [0, h * 0.68, w, band]
    let: {tone: "{{ back_tone }}", title: "{{ piece.back.name }}"}
