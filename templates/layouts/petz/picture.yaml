# A part: the piece's art, or its icon in a bubble on a pastel ground.
let:
  tone: brown
  emblem: "{{ piece.icon }}"
  art: "{{ piece.art }}"
  emblem_size: "{{ min(w, h) * 0.66 }}"
  emblem_x: "{{ w / 2 }}"
  emblem_y: "{{ h / 2 }}"
front:
  - {shape: rectangle, fill: "{{ tone }}-panel", ink: full}
  - {shape: "{{ theme.pattern }}", if: not art, fill: "{{ tone }}-pattern"}
  - if: emblem and not art
    clip: rectangle
    ink: full
    group:
      - for: "[[55, 0.98, 0.2], [78, 1.2, 0.1], [118, 1.02, 0.13], [238, 1, 0.22], [262, 1.25, 0.11], [303, 0.95, 0.12]]"
        shape: circle
        at: ["emblem_x + emblem_size * item[1] * sin(item[0])", "emblem_y - emblem_size * item[1] * cos(item[0])", "emblem_size * item[2]"]
        fill: "{{ tone }}-{{ 'halo' if loop.index is odd else 'vivid' }}"
      - {shape: circle, at: [emblem_x, emblem_y, emblem_size * 1.36], fill: "{{ tone }}-halo"}
  - icon: "{{ emblem }}"
    if: low_ink or not art
    at: [emblem_x, emblem_y, emblem_size]
    color: "{{ tone }}"
  - image: "{{ art }}"
    focus: "{{ piece.focus if art == piece.art }}"
    zoom: "{{ (art == piece.art and piece.art_zoom) or 1 }}"
