# A part that fills a back: an emblem, a word and a numeral on a slab set in the wall.
let:
  tone: brown
  emblem: ""
  word: ""
  numeral: ""
  rim: 3
  disc: "{{ min(w, h) * 0.7 }}"
  rise: "{{ 0.2 if numeral else 0.1 if word else 0 }}"
front:
  - {use: picture, ink: full, let: {emblem: "", art: "", emblem_size: "{{ disc }}", emblem_x: "{{ w / 2 }}", emblem_y: "{{ h / 2 }}"}}
  - {shape: hex, at: [50%, 50%, disc * 1.18, disc * 1.06], fill: "{{ tone }}-ground", stroke: "{{ tone }}-lit", thickness: 0.6}
  - icon: "{{ emblem }}"
    at: [50%, h / 2 - disc * rise, "disc * (0.36 if numeral else 0.48 if word else 0.58)"]
    color: "{{ tone if low_ink else tone ~ '-lit' }}"
  - text: "{{ word }}"
    at: [50%, "h / 2 + disc * (0.085 if numeral else 0.25)", disc * 0.68, disc * 0.17]
    font: display
    caps: true
    size: disc * 0.42
    leading: 0.95
    color: grey-chalk
  - text: "{{ numeral }}"
    at: [50%, h / 2 + disc * 0.3, disc * 0.46, disc * 0.24]
    font: display
    caps: true
    size: disc * 0.76
    leading: 0.85
    lines: 1
    color: "{{ tone }}-lit"
  - {use: border, ink: low}
