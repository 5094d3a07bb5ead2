# A room tile, the size of a place on the dungeon board.
size: 40mm
shape: rectangle
safe: 1.2
background: "{{ tone }}-frame"
grow:
  text_room: [13.1, 23.1, 5]
let:
  tone: "{{ 'green' if piece.year == 1 else 'teal' }}"
  top: "{{ h - text_room - 7.4 }}"
  zone_width: "{{ 11.2 if face.subtitle | length < 8 else w - 13 }}"
front:
  - {shape: rectangle, box: [1.2, 1.2, w - 2.4, h - 2.4], fill: paper, stroke: "{{ tone }}"}
  - use: picture
    box: [1.2, 1.2, w - 2.4, top - 1.2]
    let: {emblem: "{{ piece.icon or 'room' }}", emblem_size: "{{ (top - 1.2) * 0.74 }}"}
  - {shape: rectangle, if: face.map, box: [1.8, 1.8, 8.6, 7], fill: paper, radius: 0.5}
  - for: face.map
    columns: figures.grid.columns
    gutter: 0.25
    box: [2.3, 2.3, 7.6, 6]
    group:
      - {shape: rectangle, fill: "{{ 'ink' if item else 'none' }}", stroke: ink, thickness: 0.1}
      - {icon: "mdi:square", if: item, ink: low, color: ink}
  - badge: "{{ face.subtitle }}"
    if: face.map
    box: [w - 1.8 - zone_width, 1.8, zone_width, 4]
    form: rounded
    fill: "{{ tone }}"
    size: 7.5
  - {use: banner, box: [1.2, top, w - 2.4, 5.4], let: {title_left: 0.6, title_right: 0.6, title_size: 9.5}}
  - box: [2, top + 5.8, w - 4, h - top - 7.4]
    grows: text_room
    align: "{{ 'left' if face.rules | join | length > 60 else 'center' }}"
    size: 8
    leading: 1.02
    text:
      - {text: "{{ face.rules | markup }}"}
      - {text: "{{ piece.flavor | markup }}", italic: true, size: 6.5, color: muted}
back:
  - {use: seal, let: {emblem: room, word: "{{ phrase('Room') }}", numeral: "{{ 'I' * piece.year }}", rim: 1.6}}
