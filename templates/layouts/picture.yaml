# A part: the piece's art, or its icon on a patterned panel.
let:
  tone: brown
  emblem: "{{ piece.icon }}"
  art: "{{ piece.art }}"
  emblem_size: "{{ min(w, h) * 0.72 }}"
  emblem_x: "{{ w / 2 }}"
  emblem_y: "{{ h / 2 }}"
front:
  - {shape: rectangle, fill: "{{ tone }}-panel", ink: full}
  - shape: "{{ theme.pattern }}"
    if: not art
    fill: "{{ tone }}-pattern"
  - group:
      - {shape: circle, at: [emblem_x, emblem_y, emblem_size * 1.26], fill: "{{ tone }}-halo"}
      - {shape: circle, at: [emblem_x, emblem_y, emblem_size * 1.32], stroke: "{{ tone }}-halo"}
    if: emblem and not art
    clip: rectangle
    ink: full
  - icon: "{{ emblem }}"
    if: low_ink or not art
    at: [emblem_x, emblem_y, emblem_size]
    color: "{{ tone if low_ink else tone ~ '-figure' }}"
    shadow: "{{ tone }}-shadow"
  - image: "{{ art }}"
    focus: "{{ piece.focus if art == piece.art }}"
    zoom: "{{ (art == piece.art and piece.art_zoom) or 1 }}"
