# A part that fills a back: an emblem, a word and a numeral on a doily, among spots.
let:
  tone: brown
  emblem: ""
  word: ""
  numeral: ""
  rim: 3
  disc: "{{ min(w, h) * 0.7 }}"
  rise: "{{ 0.2 if numeral else 0.1 if word else 0 }}"
front:
  - clip: piece
    inset: rim
    ink: full
    let: {spots: "{{ min(12, ceil(w / 11)) }}"}
    group:
      - {shape: rectangle, fill: "{{ tone }}-vivid"}
      - {shape: "{{ theme.pattern }}", fill: "{{ tone }}-pattern"}
      - for: spots * min(24, ceil(2 * spots * h / w))
        if: theme.pattern == 'plain'
        shape: circle
        at: [(item % spots + 0.25 + item // spots % 2 / 2) * w / spots, (item // spots + 0.5) * w / spots / 2, 2.4]
        fill: "{{ tone }}-panel"
  - {for: 16, shape: circle, at: [w / 2 + disc * 0.46 * sin(item * 22.5), h / 2 - disc * 0.46 * cos(item * 22.5), disc * 0.2],
     fill: paper, ink: full}
  - {shape: circle, at: [50%, 50%, disc * 0.96], fill: paper}
  - {shape: circle, at: [50%, 50%, disc * 0.94], stroke: "{{ tone }}-vivid", thickness: 0.45, dash: 1.1, ink: full}
  - icon: "{{ emblem }}"
    at: [50%, h / 2 - disc * rise, "disc * (0.36 if numeral else 0.46 if word else 0.58)"]
    color: "{{ tone }}"
  - text: "{{ word }}"
    at: [50%, "h / 2 + disc * (0.085 if numeral else 0.225)", disc * 0.68, disc * 0.17]
    font: display
    size: disc * 0.4
    leading: 0.95
    color: ink
  - text: "{{ numeral }}"
    at: [50%, h / 2 + disc * 0.28, disc * 0.46, disc * 0.24]
    font: display
    caps: true
    size: disc * 0.7
    leading: 0.85
    lines: 1
    color: "{{ tone }}"
  - use: border
