extends: coaster
let:
  tone: teal
  default_icon: castle-emblem
  word: "{{ phrase('Dungeon') }}"
  split: "{{ h * (0.25 if boxy else 0.235) }}"
  band: 9.5
  text_top: "{{ split + band + 17.5 }}"
front:
  - id: picture
    let: {emblem_size: "{{ (split - rim) * 0.7 }}"}
  - {id: subtitle, box: [rim + 2, split + band + 1, w - 2 * rim - 4, 4.4]}
  - id: counts
    for: face.counts
    rows: 1
    gutter: 1.4
    at: [50%, split + band + 11, "min(face.counts | length, 5) * 13.6", 10.4]
    group:
      - {shape: rectangle, radius: 1.4, fill: "{{ tone }}-pale", stroke: "{{ tone }}"}
      - {text: "{{ phrase('Level {n}', n=item.level) }}",
         box: [0.3, 0.6, w - 0.6, 3], size: 7.5, bold: true, leading: 1}
      - {text: "×{{ item.count }}", box: [0.3, 3.6, w - 0.6, 6.2], font: title, size: 16, leading: 1}
  - id: boss
    if: face.boss
    text: "{{ phrase('[monster-skull] **Boss:** {name}', name=face.boss) }}"
    box: [rim + 2, split + band + 16.9, w - 2 * rim - 4, 5]
    size: 10.5
    leading: 1
