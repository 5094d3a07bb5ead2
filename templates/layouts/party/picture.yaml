# A part: the piece's art, or its icon on a brewer's label. The label's `holder` tells its kind:
# a bottle cap, an arch, a shield or a circle.
let:
  tone: brown
  emblem: "{{ piece.icon }}"
  art: "{{ piece.art }}"
  emblem_size: "{{ min(w, h) * 0.6 }}"
  emblem_x: "{{ w / 2 }}"
  emblem_y: "{{ h / 2 }}"
  holder: circle
  barley: false
  gilt: "{{ tone == 'stout' }}"
  bricked: "{{ holder == 'arch' and not theme.own_pattern }}"
front:
  - {shape: rectangle, fill: "{{ tone }}-panel", ink: full}
  - {shape: "{{ theme.own_pattern or ('rays' if gilt else theme.pattern) }}", if: not art and not bricked, fill: "{{ tone }}-pattern"}
  - {use: brick-wall, if: bricked and not art, ink: full}
  - if: emblem and not art
    ink: full
    clip: rectangle
    let:
      across: "{{ emblem_size * 1.46 }}"
      field: "{{ 'stout' if gilt else tone ~ '-dark' if holder == 'arch' else 'paper' }}"
      line: "{{ 'gold' if gilt else tone ~ '-dark' }}"
    group:
      - for: "[-1, 1] if barley else []"
        icon: "mdi:barley"
        at: [emblem_x + item * across * 0.64, emblem_y + across * 0.08, across * 0.62]
        rotate: item * 24
        color: "{{ tone ~ '-figure' if tone == 'yellow' or theme.name == 'gazette' else 'gold' }}"
      - if: holder == 'cap'
        at: [emblem_x, emblem_y, across]
        group:
          - {for: 2, shape: burst, rotate: item * 18, at: [50%, 50%, w * 1.06], fill: "{{ 'gold' if gilt else tone ~ '-vivid' }}"}
          - {shape: circle, at: [50%, 50%, w * 0.9], fill: "{{ field }}", stroke: "{{ line }}", thickness: 0.6}
      - if: holder == 'arch'
        box: [emblem_x - across / 2, emblem_y - across * 0.48, across, h + across]
        group:
          - {shape: rectangle, radius: w / 2, fill: "{{ field }}", stroke: "{{ 'gold' if gilt else 'paper' }}", thickness: w * 0.06}
      - if: holder not in ['cap', 'arch']
        let: {swell: "{{ 1.08 if holder == 'shield' else 1 }}"}
        at: [emblem_x, emblem_y + (across * 0.03 if holder == 'shield' else 0), across * swell]
        group:
          - {shape: "{{ holder }}", fill: "{{ field }}", stroke: "{{ line }}", thickness: 0.9}
          - {shape: "{{ holder }}", at: [50%, 50%, w * 0.9], stroke: "{{ line }}"}
  - icon: "{{ emblem }}"
    if: low_ink or not art
    at: [emblem_x, emblem_y + (emblem_size * 0.1 if holder == 'arch' else 0), "emblem_size * (0.92 if holder == 'cap' else 1)"]
    color: "{{ tone if low_ink else 'gold' if gilt else 'paper' if holder == 'arch' else tone ~ '-dark' }}"
  - image: "{{ art }}"
    focus: "{{ piece.focus if art == piece.art }}"
    zoom: "{{ (art == piece.art and piece.art_zoom) or 1 }}"
