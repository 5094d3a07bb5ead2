# A part that fills a back: a word round the rim of a roundel, which holds an emblem and a numeral.
let:
  tone: brown
  emblem: ""
  word: ""
  numeral: ""
  rim: 3
  disc: "{{ min(w, h) * 0.8 }}"
  rise: "{{ 0.15 if numeral else 0 }}"
  barred: false
  holder: circle
  gilt: "{{ tone == 'stout' }}"
  curved: "{{ word | string | length < disc * 0.3 }}"
front:
  - clip: piece
    inset: rim
    ink: full
    group:
      - {shape: rectangle, fill: "{{ tone }}-panel"}
      - {shape: "{{ 'rays' if gilt else theme.pattern }}", if: not barred, fill: "{{ tone }}-pattern"}
      - {use: brick-wall, if: holder == 'arch' and not barred}
      - {for: "13 if barred else 0", shape: rectangle, at: [w / 2 + (item - 6) * 14, 50%, 5, h * 2], rotate: 45, fill: yellow-vivid}
  - {shape: circle, at: [50%, 50%, disc], fill: "{{ tone }}-frame", stroke: "{{ 'gold' if gilt else 'paper' }}", thickness: 0.9}
  - {shape: circle, at: [50%, 50%, disc * 0.64], fill: "{{ 'gold' if gilt else 'paper' }}", if: curved}
  - {shape: circle, at: [50%, 50%, disc * 0.6], stroke: "{{ tone }}-frame", if: curved, ink: full}
  - {text: "{{ word }}", if: curved, curve: top, arc: 200, at: [50%, 50%, disc * 0.94], font: display, caps: true,
     size: disc * 0.33, spacing: 0.1, color: "{{ 'gold' if gilt else 'paper' }}"}
  - for: "[-1, 1] if curved else []"
    icon: "mdi:barley"
    at: [w / 2 + item * disc * 0.2, h / 2 + disc * 0.355, disc * 0.16]
    rotate: item * 60
    color: "{{ tone }}-trim"
    ink: full
  - {icon: "mdi:hops", if: curved, at: [50%, h / 2 + disc * 0.41, disc * 0.125], color: "{{ tone }}-trim", ink: full}
  - icon: "{{ emblem }}"
    at: [50%, "h / 2 - disc * (rise if curved else 0.25)", "disc * (0.2 if numeral else 0.4 if curved else 0.3)"]
    color: "{{ tone if low_ink else tone ~ '-frame' if curved else 'paper' }}"
  - {text: "{{ word }}", if: not curved, at: [50%, h / 2 + disc * 0.03, disc * 0.8, disc * 0.22], font: title, caps: true,
     size: disc * 0.3, leading: 0.95, color: paper}
  - text: "{{ numeral }}"
    at: [50%, "h / 2 + disc * (0.1 if curved else 0.28)", disc * 0.46, disc * 0.3]
    font: "{{ 'display' if numeral | string | length < 5 else 'title' }}"
    caps: true
    size: disc * 1.02
    leading: 0.8
    lines: 1
    color: "{{ tone ~ '-frame' if curved else 'paper' }}"
  - use: border
