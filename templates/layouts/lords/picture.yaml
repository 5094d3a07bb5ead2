# A part: the piece's art, or its icon in black on a rosette like a banknote's.
let:
  tone: brown
  emblem: "{{ piece.icon }}"
  art: "{{ piece.art }}"
  emblem_size: "{{ min(w, h) * 0.68 }}"
  emblem_x: "{{ w / 2 }}"
  emblem_y: "{{ h / 2 }}"
  gilded: false
front:
  - {shape: rectangle, fill: "{{ tone }}-{{ 'frame' if gilded else 'panel' }}", ink: full}
  - {shape: "{{ theme.pattern }}", if: not art, fill: "{{ tone }}-pattern"}
  - if: emblem and not art
    clip: rectangle
    ink: full
    group:
      - {shape: circle, if: not gilded, at: [emblem_x, emblem_y, emblem_size * 1.4], fill: "{{ tone }}-halo"}
      - for: 14
        shape: ellipse
        at: [emblem_x, emblem_y, emblem_size * 1.95, emblem_size * 1.2]
        rotate: item * 180 / 14 + 1
        stroke: "{{ 'gold' if gilded else tone ~ '-pattern' }}"
        thickness: 0.16
      - {shape: circle, at: [emblem_x, emblem_y, emblem_size * 1.2], stroke: "{{ 'gold' if gilded else tone }}", thickness: 0.35}
  - if: emblem
    ink: low
    clip: rectangle
    group:
      - {for: 6, shape: ellipse, at: [emblem_x, emblem_y, emblem_size * 1.7, emblem_size * 1.2], rotate: item * 30 + 1,
         stroke: "{{ tone }}", thickness: "0.3 if gilded else 0.08"}
  - icon: "{{ emblem }}"
    if: low_ink or not art
    at: [emblem_x, emblem_y, emblem_size * 0.92]
    color: "{{ tone if low_ink else 'gold' if gilded else tone ~ '-figure' }}"
  - image: "{{ art }}"
    focus: "{{ piece.focus if art == piece.art }}"
    zoom: "{{ (art == piece.art and piece.art_zoom) or 1 }}"
