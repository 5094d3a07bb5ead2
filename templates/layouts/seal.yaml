# A part that fills a back: an emblem, a word and a numeral on a medallion.
let:
  tone: brown
  emblem: ""
  word: ""
  numeral: ""
  rim: 3
  disc: "{{ min(w, h) * 0.7 }}"
  rise: "{{ 0.2 if numeral else 0.1 if word else 0 }}"
front:
  - group:
      - {shape: rectangle, fill: "{{ tone }}-panel"}
      - {shape: "{{ theme.pattern }}", fill: "{{ tone }}-pattern"}
    clip: piece
    inset: rim
    ink: full
  - {shape: circle, at: [50%, 50%, disc], fill: "{{ tone }}-frame"}
  - {shape: circle, at: [50%, 50%, disc * 0.95], stroke: "{{ tone }}-trim", thickness: 0.4, ink: full}
  - icon: "{{ emblem }}"
    at: [50%, h / 2 - disc * rise, "disc * (0.36 if numeral else 0.44 if word else 0.58)"]
    color: "{{ tone if low_ink else 'paper' }}"
  - text: "{{ word }}"
    at: [50%, "h / 2 + disc * (0.085 if numeral else 0.235)", disc * 0.68, disc * 0.17]
    font: title
    caps: true
    size: disc * 0.32
    leading: 0.95
    color: paper
  - text: "{{ numeral }}"
    at: [50%, h / 2 + disc * 0.28, disc * 0.46, disc * 0.24]
    font: title
    caps: true
    size: disc * 0.76
    leading: 0.85
    lines: 1
    color: "{{ tone }}-trim"
  - use: border
