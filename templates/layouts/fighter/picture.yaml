# A part: the piece's art, or its icon in the bull of a target.
let:
  tone: brown
  emblem: "{{ piece.icon }}"
  art: "{{ piece.art }}"
  emblem_size: "{{ min(w, h) * 0.6 }}"
  emblem_x: "{{ w / 2 }}"
  emblem_y: "{{ h / 2 }}"
  night: false
front:
  - {shape: rectangle, fill: "{{ 'black' if night else tone ~ '-vivid' }}", ink: full}
  - if: not art
    clip: rectangle
    ink: full
    let: {bull: "{{ max(4, emblem_size * 1.36) }}"}
    group:
      - {shape: "{{ theme.own_pattern or 'plain' }}", fill: "{{ tone if night else 'paper' }}"}
      - for: 0 if theme.own_pattern else 11
        shape: circle
        at: [emblem_x, emblem_y, bull * (1 + (11 - item) * 0.27)]
        fill: "{{ ('black' if item is odd else tone) if night else 'paper' if item is odd else tone ~ '-vivid' }}"
      - {shape: circle, at: [emblem_x, emblem_y, bull], fill: "{{ 'gold' if night else 'paper' }}", stroke: ink, thickness: 0.8}
  - clip: rectangle
    ink: low
    group:
      - {for: 2, shape: circle, at: [emblem_x, emblem_y, emblem_size * (1.36 + item * 0.3)], stroke: "{{ tone }}", thickness: 0.3}
  - icon: "{{ emblem }}"
    if: low_ink or not art
    at: [emblem_x, emblem_y, emblem_size]
    color: "{{ tone if low_ink else 'ink' }}"
  - image: "{{ art }}"
    focus: "{{ piece.focus if art == piece.art }}"
    zoom: "{{ (art == piece.art and piece.art_zoom) or 1 }}"
