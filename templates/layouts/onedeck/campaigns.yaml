size: sheet
shape: rectangle
background: white
let: {marks: "{{ figures.marks }}"}
front:
  - {text: "{{ piece.name }}", box: [5, 4, w - 85, 13], font: display, size: 32, leading: 1, align: left, color: ink}
  - {text: "{{ phrase('Hero') }}", box: [w - 78, 9, 12, 7], size: 11, align: left, color: muted}
  - {line: [[w - 67, 15], [w - 5, 15]], stroke: ink}
  - box: [5, 18, w - 10, 25]
    align: left
    size: 9.5
    color: ink
    text:
      - text: >-
          {{ phrase('**Before a game**, pick a tier: start at level 2 (+{gentle} marks), with one
          card as XP (+{standard}), or unaided (+{unaided}).',
          gentle=marks.gentle, standard=marks.standard, unaided=marks.unaided) }}
      - text: >-
          {{ phrase('**After it**, won or lost, add {floor} for each floor cleared, {level} for
          each level gained and {victory} for victory. Each mark fills one slot with no more [star]
          than the dungeon has. A talent is yours once all its slots are filled.',
          floor=marks.floor, level=marks.level, victory=marks.victory) }}
  - for: face.lines
    as: entry
    box: [5, 44, w - 10, "min(h - 49, (face.lines | length) * 11)"]
    columns: 1
    rows: face.lines | length
    gutter: 0
    let: {cell: "{{ min(7.6, (H - 49) / (face.lines | length) - 1, 112 / max(1, (entry.slots or []) | length)) }}"}
    group:
      - if: entry.heading
        box: [0, h * 0.2, w, h * 0.75]
        group:
          - {shape: rectangle, radius: 1, fill: grey-slab}
          - {text: "{{ phrase('**{group}** talents: {note}', group=entry.heading, note=entry.note) }}",
             box: [2, 0, w - 4, h], size: 11, align: left, color: grey-chalk}
      - if: entry.name
        box: [2, 0, 64, h]
        align: left
        leading: 1
        space: 0
        color: ink
        text:
          - {text: "{{ entry.name }}", size: 10.5, bold: true}
          - {text: "{{ entry.grants }}", size: 8.5}
      - for: entry.slots or []
        box: [68 + loop.index0 * cell, (h - cell) / 2, cell - 0.8, cell - 0.8]
        let: {hue: "{{ ['green', 'orange', 'red'][item - 1] }}"}
        group:
          - {shape: rectangle, radius: 1, fill: "{{ hue }}-pale", stroke: "{{ hue }}-dark"}
          - {icons: star, count: item, box: [0.3, h - 2.5, w - 0.6, 2], gap: 0, color: "{{ hue }}-dark"}
