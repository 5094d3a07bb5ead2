# A part: the piece's art, or its icon in torchlight on a stone wall.
let:
  tone: brown
  emblem: "{{ piece.icon }}"
  art: "{{ piece.art }}"
  art_focus: ""
  art_zoom: ""
  emblem_size: "{{ min(w, h) * 0.72 }}"
  emblem_x: "{{ w / 2 }}"
  emblem_y: "{{ h / 2 }}"
  ablaze: false
front:
  - {shape: rectangle, fill: "{{ tone }}-panel", ink: full}
  - if: not art
    ink: full
    clip: rectangle
    group:
      - shape: circle
        at: [emblem_x, emblem_y, "max(emblem_size * 2.1, max(w, h) * 1.1)"]
        fill: {radial: ["{{ tone }}-halo 22%", "{{ tone }}-panel"]}
      - {shape: "{{ theme.pattern }}", fill: "{{ tone }}-pattern"}
      - if: theme.pattern == 'plain'
        group:
          - {for: ceil(h / 5), line: [[0, item * 5], [w, item * 5]], stroke: "{{ tone }}-panel", thickness: 0.25}
          - for: ceil(w / 5)
            line: [[item * 5 + 2, item % 2 * 5], [item * 5 + 2, h]]
            stroke: "{{ tone }}-panel"
            thickness: 0.25
            dash: 5
  - {shape: burst, if: ablaze and (low_ink or not art), at: [emblem_x, emblem_y, emblem_size * 1.12], fill: gold, stroke: ink}
  - icon: "{{ emblem }}"
    if: low_ink or not art
    at: [emblem_x, emblem_y, "emblem_size * (0.7 if ablaze else 1)"]
    color: "{{ tone if low_ink else 'ink' if ablaze else tone ~ '-figure' }}"
    shadow: "{{ 'none' if ablaze else tone ~ '-shadow' }}"
  - image: "{{ art }}"
    focus: "{{ art_focus or (piece.focus if art == piece.art) }}"
    zoom: "{{ art_zoom or (art == piece.art and piece.art_zoom) or 1 }}"
