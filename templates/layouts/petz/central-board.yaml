# A ring of spaces for each loop that the blockers walk.
extends: board
size: "190mm x {{ 62 + 66 * (piece.rings | length) }}mm"
front:
  - for: piece.rings
    as: ring
    box: [3, head + 2 + 66 * loop.index0, w - 6, 64]
    group:
      - {shape: rectangle, radius: 5, fill: yellow-panel, ink: full}
      - for: ring.cells
        let: {pitch: "{{ (w + 1) / ring.across }}"}
        box: [1.5 + item.column * pitch, 1.5 + item.row * 32.5, pitch - 4, 28.5]
        group:
          - {shape: rectangle, radius: 4, fill: "{{ item.tone }}-panel", stroke: "{{ item.tone }}-vivid", thickness: 0.5}
          - {shape: circle, at: [7.6, 7.6, 12], fill: "{{ item.tone }}"}
          - {icon: "{{ item.icon }}", at: [7.6, 7.6, 8.4], color: "{{ item.tone if low_ink else 'white' }}"}
          - {text: "{{ item.name }}", box: [15, 2, w - 16.5, 11], font: display, size: 13, leading: 0.95, align: left, color: "{{ item.tone }}-dark"}
          - {text: "{{ item.text | markup }}", box: [2, 14.2, w - 4, "10 if item.start else 13"], size: 10.5, leading: 1.05, align: left, valign: top}
          - {text: "{{ item.start | markup }}", box: [2, h - 4.2, w - 4, 3.4], size: 7, leading: 0.9, align: left, color: muted}
          - shape: triangle
            if: item.arrow
            let:
              turn: "{{ {'up': 0, 'right': 90, 'down': 180, 'left': 270}[item.arrow] }}"
            at: [w / 2 + (w / 2 + 2) * sin(turn), h / 2 - (h / 2 + 2) * cos(turn), 3]
            rotate: turn
            fill: ink
  - {use: area, box: [3, h - 48, 58, 45], let: {tone: red, label: "{{ phrase('In hospital') }}", emblem: "mdi:hospital-box", note: "{{ phrase('Until you send a group to fetch them.') }}"}}
  - {use: area, box: [64, h - 48, 58, 45], let: {tone: pink, label: "{{ phrase('On the platform') }}", emblem: podium, note: "{{ phrase('Until you take them off in a sale.') }}"}}
  - {shape: rectangle, box: [125, h - 48, w - 128, 45], radius: 4, fill: teal-panel, stroke: teal-vivid}
  - box: [127, h - 47, w - 132, 43]
    size: 10
    text:
      - {text: "{{ phrase('[exhibition] Exhibition prizes') }}", font: display, size: 13, color: teal-dark}
      - {text: "{{ piece.prizes | markup }}"}
