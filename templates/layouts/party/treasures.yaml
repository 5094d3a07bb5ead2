extends: coaster
let:
  tone: yellow
  default_icon: "mdi:treasure-chest"
  word: "{{ phrase('Treasure') }}"
  edge: "{{ (7.5 if boxy else 9 if shape == 'round' else 16) if face.only else 0 }}"
  gems: "{{ piece.gems or 0 }}"
  holder: circle
  barley: true
front:
  - id: only
    if: face.only
    clip: piece
    inset: rim + 0.4
    group:
      - {shape: rectangle, box: [0, 0, rim + edge, h], fill: blue}
      - text: "{{ phrase('{who} only', who=face.only) }}"
        let: {across: "{{ 10 if shape == 'hex' else 6.4 }}"}
        box: [rim + edge - across - 0.4, rim + 3, across, h - 2 * rim - 6]
        rotate: -90
        font: title
        caps: true
        size: 11
        leading: 0.95
        color: paper
  - id: gems
    if: gems
    at: [(w + edge) / 2, split - 3.4, gems * 5.6 + 3.4, 7.2]
    group:
      - {shape: rectangle, radius: 3.6, fill: paper, stroke: "{{ tone }}-frame", thickness: 0.4}
      - {icons: gem, count: gems, box: [1.9, 1.1, w - 3.8, 5], color: purple}
