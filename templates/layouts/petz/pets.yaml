# For a wheel in place of the track, see pet-wheel.
# A marker on the growth track shows the size. The bars up to it are active.
size: 89mm x 63mm
corner: 5
safe: 3
background: "{{ tone }}-vivid"
let:
  color_names: "{{ {'green': phrase('green'), 'red': phrase('red'), 'yellow': phrase('yellow'), 'purple': phrase('purple')} }}"
  tone: orange
  diet_tone: "{{ {'herbivore': 'green', 'carnivore': 'red'}.get(piece.diet, tone) if tone == 'orange' else tone }}"
  rim: 2.2
  prose: "{{ face.rules | reject('in', face.drawn) | list if face.drawn else [] }}"
  wordy: "{{ (piece.flavor ~ face.leaves) | length > 110 or piece.name | length > 30 or face.diet | length > 40 }}"
  side_width: "{{ 22 if prose or piece.name | length > 100 else 31 if wordy else 42 }}"
  track_top: "{{ h - 28.4 }}"
front:
  - id: ground
    clip: piece
    inset: rim
    group:
      - {shape: rectangle, fill: paper, ink: full}
      - id: picture
        use: picture
        box: [rim, rim, side_width - rim, track_top - rim - 1.2]
        let:
          tone: "{{ diet_tone }}"
          emblem: "{{ piece.icon or 'pet' }}"
          emblem_size: "{{ min(side_width - rim, track_top - rim - 1.2) * 0.7 }}"
      - id: title
        use: banner
        box: [side_width, rim, w - side_width, 9]
        let: {title_left: 1.5, title_right: "{{ rim + 1.5 }}"}
  - id: diet
    text: "{{ face.diet | markup }}"
    box: [side_width + 1.5, rim + 9.8, w - side_width - rim - 3, 5.4]
    size: 13.5
    leading: 1
    bold: true
  - id: text
    box: [side_width + 1.5, rim + 15.4, w - side_width - rim - 3, track_top - rim - 16.6]
    size: 8.5
    align: "{{ 'left' if prose else 'center' }}"
    leading: 1.05
    text:
      - {id: rules, text: "{{ prose | markup }}"}
      - {id: flavor, text: "{{ piece.flavor | markup }}", italic: true, color: muted}
      - {id: leaves, text: "{{ face.leaves }}", size: 6.5}
  - id: track
    for: face.track
    rows: 1
    gutter: 0.6
    box: [rim + 1.4, track_top, w - 2 * rim - 2.8, 24.6]
    group:
      - {shape: rectangle, box: [0, 0, w, 15.4], radius: "min(4, w / 2)", fill: "{{ item.color }}{{ '' if low_ink else '-vivid' }}"}
      - {text: "{{ item.size }}", box: [0, 0.4, w, 6], font: display, size: 15, leading: 0.9}
      - {icon: "{{ item.color }}", at: [50%, 9, 5.4], color: ink}
      - {text: "{{ color_names[item.color] if w > 9 else color_names[item.color][0] }}", box: [0, 11.7, w, 3], size: 6.5, bold: true, leading: 0.9}
      - {text: "+{{ item.grows }}", if: item.grows, box: [0, 15.8, w, 4.2], size: 11.5, bold: true, leading: 0.9}
      - {text: "{{ item.price }} [gold]", if: item.price, box: [0, 20.2, w, 4.4], size: 12.5, bold: true, leading: 0.9}
      - {text: "{{ phrase('Grows') }}", if: loop.first and not item.grows and w > 9, box: [0, 16, w, 4], size: 8, color: muted, leading: 0.9}
      - {text: "{{ phrase('Price') }}", if: loop.first and not item.price and w > 9, box: [0, 20.2, w, 4], size: 8, color: muted, leading: 0.9}
  - {id: border, use: border}
back:
  - {id: back, use: seal, let: {emblem: pet, word: "{{ phrase('Pet') }}"}}
