# What cages, add-ons, artifacts and scenarios share: a picture under an awning, a name and rules text.
size: 44mm x 56mm
corner: 4
safe: 2.5
background: "{{ tone }}-vivid"
grow:
  text_room: ["h * (0.34 if wordy else 0.24)", h * 0.7 - band - rim - 1.8, h * 0.1]
let:
  tone: blue
  default_icon: cage
  word: ""
  rim: 1.8
  band: 7
  wordy: "{{ (face.rules | join | length) + (piece.flavor | default('') | length) > 130 }}"
  split: "{{ h - text_room - band - rim - 1.8 }}"
  text_size: 9
front:
  - id: ground
    clip: piece
    inset: rim
    group:
      - {shape: rectangle, fill: paper, ink: full}
      - id: picture
        use: picture
        box: [0, rim, w, split - rim]
        let:
          emblem: "{{ piece.icon or default_icon }}"
          emblem_size: "{{ (split - rim - 3) * 0.66 }}"
          emblem_y: "{{ (split - rim + 3.4) / 2 }}"
      - {use: awning, box: [0, 0, w, rim + 3.4]}
      - id: title
        use: banner
        box: [0, split, w, band]
        let: {title_left: "{{ rim + 1 }}", title_right: "{{ rim + 1 }}", title_size: "{{ band * 1.6 }}"}
  - id: text
    box: [rim + 1.2, split + band + 0.8, w - 2 * rim - 2.4, h - split - band - rim - 1.8]
    grows: text_room
    align: "{{ 'left' if (face.rules | join | length) + (piece.story | default('') | length) > 70 else 'center' }}"
    size: text_size
    leading: 1.08
    text:
      - {id: type, text: "{{ word }}", bold: true, caps: true, size: 6.5, color: "{{ tone }}"}
      - {id: story, text: "{{ piece.story | markup }}", italic: true}
      - {id: rules, text: "{{ face.rules | markup }}"}
      - {id: flavor, text: "{{ piece.flavor | markup }}", italic: true, size: 7, color: muted, space: 0.4}
  - {id: border, use: border}
back:
  - {id: back, use: seal, let: {emblem: "{{ default_icon }}"}}
