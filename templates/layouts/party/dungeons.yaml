extends: coaster
let:
  tone: brown
  default_icon: castle-emblem
  word: "{{ phrase('Dungeon') }}"
  barley: true
  flush: "{{ boxy and (yielded > 0 or face.rules | length > 0) }}"
  tallest: "{{ h * (0.39 if boxy else 0.33 if face.boss | length < 90 else 0.235) }}"
  shortest: "{{ h * (0.15 if boxy else 0.19) }}"
  band: 9.5
  text_top: "{{ split + band + 17.5 }}"
front:
  - {id: subtitle, box: [rim + 2, split + band + 0.7, w - 2 * rim - 4, 4.7], size: 10}
  - id: counts
    for: face.counts
    rows: 1
    gutter: 1.4
    at: [50%, split + band + 11, "min(face.counts | length, 5) * 13.6", 10.4]
    group:
      - {shape: rectangle, radius: 1.4, fill: "{{ level_tones.get(item.level, 'grey') }}"}
      - {text: "{{ phrase('Level {n}', n=item.level) }}",
         box: [0.3, 0.6, w - 0.6, 3], size: 7.5, bold: true, leading: 1, color: paper}
      - {text: "×{{ item.count }}", box: [0.3, 3.6, w - 0.6, 6.2], font: title, size: 16, leading: 1, color: paper}
  - id: boss
    if: face.boss
    text: "{{ phrase('[monster-skull] **Boss:** {name}', name=face.boss) }}"
    box: [rim + 2, split + band + 16.9, w - 2 * rim - 4, 5]
    size: 10.5
    leading: 1
