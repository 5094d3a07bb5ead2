# A pet and its wheel, to be cut apart and joined with a split pin, the wheel behind. Turned
# anticlockwise it brings out one bar at a time at the right, and the card hides the others.
size: 89mm x 101mm
corner: 4
safe: 1.5
background: white
second_face: false
let:
  tone: orange
  diet_tone: "{{ {'herbivore': 'green', 'carnivore': 'red'}.get(piece.diet, tone) if tone == 'orange' else tone }}"
  prose: "{{ face.rules | reject('in', face.drawn) | list if face.drawn else [] }}"
  side_width: "{{ 20 if prose else 30 }}"
  step: "{{ 180 / (face.track | length) }}"
  edge: 68
front:
  - id: wheel
    at: [50%, 32, 60]
    group:
      - {shape: circle, fill: "{{ tone }}-panel", ink: full}
      - {for: 5, icon: pet, at: [30 + 22 * sin(108 + item * 36), 30 - 22 * cos(108 + item * 36), 5], rotate: 108 + item * 36,
         color: "{{ tone }}-vivid", ink: full}
      - {text: "{{ piece.name }}", if: piece.name | length < 40, at: [50%, 42, 32, 9], rotate: 180, font: display, size: 10,
         leading: 1, color: "{{ tone }}-dark"}
      - for: face.track
        let: {angle: "{{ (loop.index - 0.5) * step - 90 }}"}
        group:
          - {shape: sector, start: angle - step / 2, end: angle + step / 2, fill: "{{ item.color }}-vivid", ink: full}
          - {shape: sector, at: [50%, 50%, 36], start: angle - step / 2, end: angle + step / 2, fill: paper, ink: full}
          - {line: [[30, 30], [30 + 30 * sin(angle - step / 2), 30 - 30 * cos(angle - step / 2)]], stroke: ink, thickness: 0.2}
          - {icon: "{{ item.color }}", at: [30 + 26.3 * sin(angle), 30 - 26.3 * cos(angle), 5.8], rotate: angle,
             color: "{{ item.color if low_ink else 'ink' }}"}
          # Numbers stand upright when their bar is the last one out.
          - {text: "{{ item.size }}", at: [30 + 20.7 * sin(angle), 30 - 20.7 * cos(angle), 5.4], rotate: angle - 90,
             font: display, size: 14, leading: 0.9}
          - {badge: "{{ item.price }}", if: item.price, at: [30 + 15 * sin(angle), 30 - 15 * cos(angle), 4.8], rotate: angle - 90,
             fill: yellow-vivid, stroke: yellow, thickness: 0.2, font: display, size: 10}
          - {text: "+{{ item.grows }}", if: item.grows, at: [30 + 9.6 * sin(angle), 30 - 9.6 * cos(angle), 4.6, 3.4], rotate: angle - 90,
             font: display, size: 9, leading: 0.9}
      - {line: [[30, 30], [60, 30]], stroke: ink, thickness: 0.2}
      - {shape: circle, at: [50%, 50%, 9], fill: paper}
      - {shape: circle, stroke: ink, thickness: 0.25, dash: 1}
      - {icon: "mdi:crosshairs", at: [50%, 50%, 3.4], color: ink}
  - {text: "{{ phrase('Cut on the dashes. Pin the wheel behind.') }}", box: [w - 21.5, 55, 19, 11.5], size: 7, align: right,
     valign: bottom, leading: 1, color: muted}
  - id: ground
    box: [0, edge, w, h - edge]
    group:
      - {shape: rectangle, fill: "{{ tone }}-vivid", ink: full}
      - {shape: rectangle, box: [side_width + 1.5, 12, w - side_width - 3.7, h - 14.2], radius: 2.5, fill: paper, ink: full}
      - box: [2.2, 2.2, side_width - 2.2, h - 4.4]
        clip: rectangle
        radius: 2.5
        group:
          - {id: picture, use: picture, let: {tone: "{{ diet_tone }}", emblem: "{{ piece.icon or 'pet' }}"}}
      - {id: title, use: banner, box: [side_width, 4, w - side_width - 23, 7.6], let: {title_left: 1, title_right: 0}}
      - {id: diet, text: "{{ face.diet | markup }}", box: [w - 23, 4.6, 20.8, 6.6], size: 9, leading: 1, bold: true}
      - for: "[[phrase('Grows'), 8.6], [phrase('Price'), 15.2], [phrase('Size'), 20.9]]"
        text: "{{ item[0] }}"
        at: ["w / 2 + item[1]", 2, 7.4, 3]
        size: 6.5
        bold: true
        leading: 0.9
      - id: text
        box: [side_width + 3, 12.6, w - side_width - 6.7, h - 15.4]
        size: 8.5
        leading: 1.05
        align: "{{ 'left' if prose else 'center' }}"
        text:
          - {id: rules, text: "{{ prose | markup }}"}
          - {id: flavor, text: "{{ piece.flavor | markup }}", italic: true, color: muted}
          - {id: leaves, text: "{{ face.leaves }}", size: 7}
  - id: hub
    group:
      - {shape: circle, at: [50%, edge, 9], fill: "{{ tone }}-vivid", ink: full}
      - {shape: sector, at: [50%, edge, 9], start: -90, end: 90, inner: 4.49, stroke: ink, thickness: 0.25, dash: 1}
      - {for: 2, line: [[item * w, edge], [w / 2 - 4.5 + item * 9, edge]], stroke: ink, thickness: 0.25, dash: 1}
      - {icon: "mdi:crosshairs", at: [50%, edge, 3.4], color: ink}
back:
  - {shape: rectangle, fill: "{{ tone }}-vivid", ink: full}
  - {shape: circle, at: [50%, 32, 50], fill: paper}
  - {id: back, icon: pet, at: [50%, 32, 30], color: "{{ tone }}"}
