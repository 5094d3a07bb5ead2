# A hero's sheet: an ability for each die with a place for its scar, the slots, and an HP track.
size: 130mm x 95mm
corner: 3
safe: 3
background: paper
let:
  tone: red
  rim: 2.6
  left: 44
  foot: "{{ h - rim - 15.5 }}"
  track_rows: "{{ min(4, ceil((face.hp + 1) / 14)) }}"
front:
  - {id: frame, shape: rays, fill: "{{ tone }}"}
  - id: ground
    clip: piece
    inset: rim
    group:
      - {id: paper, shape: rectangle, fill: paper, ink: full}
      - {id: picture, use: picture, box: [rim, 13.5, left - rim, 37], let: {emblem: "{{ piece.icon or 'knight-helmet' }}"}}
      - {id: title, use: banner, box: [0, rim, w, 13.5 - rim], let: {title_left: 5, title_right: 5, bill: yellow-vivid}}
  - {id: picture-edge, shape: rectangle, box: [rim, 13.5, left - rim, 37], stroke: ink, thickness: 0.6, ink: full}
  - id: counters
    if: face.starts_with
    box: [rim + 1.5, 41.5, left - rim - 3, 8]
    group:
      - {shape: rectangle, radius: 1.5, fill: paper, stroke: "{{ tone }}", thickness: 0.3}
      - {text: "{{ face.starts_with | markup }}", box: [0.8, 0.4, w - 1.6, h - 0.8], size: 8, leading: 1}
  - id: slots
    for: face.slots
    rows: 1
    at: [(left + rim) / 2, 57.6, "min(left - rim - 2, (face.slots | length) * 13)", 11]
    group:
      - {icon: "{{ item.kind }}", box: [w / 2 - 6, 0.5, 6.4, 6.4], color: ink}
      - {text: "{{ item.count }}", box: [w / 2 + 0.6, 0.5, 5, 6.4], font: title, size: 16, leading: 0.9, align: left}
      - {text: "{{ phrase('weapon') if item.kind == 'weapon' else phrase('armor') if item.kind == 'armor' else phrase('item') }}", box: [0, 7.4, w, 3.2], size: 7, bold: true, caps: true, leading: 0.9}
  - {id: flavor, text: "{{ piece.flavor | markup }}", box: [rim + 2, 64, left - rim - 4, foot - 65], italic: true, size: 9, color: muted, leading: 1.05}
  - id: abilities
    for: face.abilities
    columns: 1
    gutter: 1.4
    box: [left + 2, 15.3, w - left - rim - 4, foot - 16.8]
    group:
      - {shape: rectangle, radius: 2, fill: paper, stroke: "{{ item.color }}", thickness: 0.7}
      - {badge: "{{ phrase('Red') if item.color == 'red' else phrase('Blue') if item.color == 'blue' else phrase('Green') }}", form: rounded, at: [9.6, 50%, 16], fill: "{{ item.color }}", stroke: ink, thickness: 0.5, font: display, size: 11}
      - {text: "{{ item.text | markup }}", box: [19.6, 0.8, w - 21, h - 1.6], size: 10.5, align: left, leading: 1.08}
  - id: track
    for: face.hp + 1
    rows: track_rows
    gutter: "{{ 0.8 if track_rows == 1 else 0.3 }}"
    box: [rim + 2, foot, w - 2 * rim - 4, 13.5]
    let: {scars: "{{ face.scarred_hp | select('eq', item) | list | length and (face.scarred_hp | select('ge', item) | list | length) }}"}
    group:
      - {shape: rectangle, radius: 1.2, fill: "{{ 'yellow-vivid' if scars or item == face.hp else 'paper' if item else 'red-vivid' }}", stroke: ink, thickness: 0.45}
      - {text: "{{ item }}", box: [0, 0, w, "h - 4 if track_rows == 1 else h"], font: "{{ 'display' if track_rows == 1 else 'title' }}", size: 18, leading: 0.85}
      - {icons: scar, count: scars, if: scars and track_rows == 1, box: [0.6, h - 4.8, w - 1.2, 4], color: ink}
      - {icon: heart, if: item == face.hp and not scars and track_rows == 1, at: [50%, h - 2.8, 4], color: ink}
      - {text: "{{ phrase('Faints') }}", if: not item and track_rows == 1, box: [0, h - 4.6, w, 3.6], size: 7, bold: true, leading: 0.9}
  - {id: border, use: border}
