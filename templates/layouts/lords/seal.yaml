# A part that fills a back: a ledger's cover, with its emblem on a seal and its word on a label.
let:
  tone: brown
  emblem: ""
  word: ""
  numeral: ""
  rim: 3
  disc: "{{ min(w, h) * 0.7 }}"
  rise: "{{ 0.2 if numeral else 0.1 if word else 0 }}"
  # A tall cover has room to set the seal, the label and the numeral apart.
  spread: "{{ min(1.3, h / disc / 1.45) }}"
  seal_y: "{{ h / 2 - disc * (rise * 0.6 + (0.13 if numeral and spread < 1.1 else 0.08) if rise else 0) * spread }}"
  label_y: "{{ seal_y + disc * 0.48 * spread }}"
front:
  - clip: piece
    inset: rim
    ink: full
    group:
      - {shape: rectangle, fill: "{{ tone }}-frame"}
      - {shape: "{{ theme.pattern }}", fill: "{{ tone }}-dark"}
      - {shape: rectangle, at: [50%, 50%, disc * 0.26, h], fill: "{{ tone }}"}
      - {for: 2, line: [[w / 2 + disc * (item * 0.2 - 0.1), 0], [w / 2 + disc * (item * 0.2 - 0.1), h]], stroke: "{{ tone }}-trim", thickness: 0.2}
      - {for: 4, shape: diamond, at: [item % 2 * w, item // 2 * h, disc * 0.34 + 4 * rim], stroke: "{{ tone }}-trim", thickness: 0.3}
  - {shape: circle, at: [50%, seal_y, disc * 0.72 * spread], fill: "{{ tone }}-trim", ink: full}
  - {use: wax, at: [50%, seal_y, disc * 0.68 * spread], let: {wax: "{{ tone }}"}}
  - {icon: "{{ emblem }}", at: [50%, seal_y, disc * 0.38 * spread], color: "{{ tone if low_ink else 'paper' }}"}
  - {shape: rectangle, if: word, at: [50%, label_y, disc * 1.08, disc * 0.23], fill: paper}
  - {shape: rectangle, if: word, at: [50%, label_y, disc * 1.05, disc * 0.2], stroke: ink, thickness: 0.15, ink: full}
  - text: "{{ word }}"
    at: [50%, label_y, disc, disc * 0.18]
    font: display
    caps: true
    size: disc * 0.32
    leading: 0.95
    color: ink
  - {shape: circle, if: numeral, at: [50%, label_y + disc * 0.26 * spread, disc * 0.27 * spread], fill: "{{ tone }}-frame", stroke: "{{ tone }}-trim"}
  - text: "{{ numeral }}"
    at: [50%, label_y + disc * 0.26 * spread, disc * 0.46, disc * 0.24]
    font: "{{ 'display' if numeral | string | length < 4 else 'title' }}"
    caps: true
    size: disc * 0.46 * spread
    leading: 0.85
    lines: 1
    color: paper
  - use: border
