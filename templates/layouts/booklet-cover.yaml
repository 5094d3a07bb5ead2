# A booklet's cover, and the front and back of a box. `piece` is the set, at the size that is needed.
size: "{{ piece.size }}"
shape: rectangle
safe: 1
let:
  tone: "{{ piece.color }}"
  rim: 2.5
  band: "{{ min(w, h) * 0.16 }}"
  split: "{{ h * (0.22 if piece.is_wordy else 0.6) }}"
  below: "{{ split + band + 1.5 }}"
front:
  - {id: paper, shape: rectangle, fill: paper, ink: full}
  - id: ground
    clip: piece
    inset: rim
    group:
      - id: picture
        use: picture
        box: [0, rim, w, split - rim + 1]
        let: {emblem: "{{ piece.icon }}", emblem_size: "{{ min(w, split - rim) * 0.55 }}"}
      - id: title
        use: banner
        box: [rim, split, w - 2 * rim, band]
        let: {title_size: "{{ h * 1.6 }}", title_left: "{{ w * 0.05 }}", title_right: "{{ w * 0.05 }}"}
  - id: text
    box: [rim + 3, below, w - 2 * rim - 6, h - below - rim - 2]
    text:
      - {id: game, text: "{{ piece.subtitle }}", bold: true, caps: true, size: 8, color: "{{ tone }}-dark"}
      - {id: description, text: "{{ piece.text }}", size: 9.5, space: 0.6}
      - {id: contents, text: "{{ piece.contents | markup }}", size: 8, space: 0.6}
      - {id: author, text: "{{ piece.byline }}", italic: true, size: 8.5, color: muted, space: 0.6}
  - {id: border, use: border}
