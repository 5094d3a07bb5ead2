# The item is on the left edge, the XP on the right and the skill or potion along the bottom, so
# that each still shows when the card is tucked under another.
stock: card
size: poker landscape
background: grey-frame  # The same for both kinds, since it shows on the back.
let:
  tone: "{{ 'teal' if face.kind == 'peril' else 'red' }}"
  margin: 10.5
  inner: "{{ W - 21 }}"
  floor_line: "{{ H - 15 }}"
front:
  - id: scene
    box: [margin, 0, inner, floor_line]
    group:
      - {shape: rectangle, fill: "{{ tone }}-panel", ink: full}
      - {shape: "{{ theme.pattern }}", fill: "{{ tone }}-pattern"}
      - {shape: rectangle, box: [0, 0, w, h - 28], fill: paper}
      - use: picture
        box: [0, 0, 19, h - 28]
        let: {emblem: "{{ piece.icon or face.kind }}", emblem_size: 13, emblem_y: "{{ (H - 40) / 2 }}"}
      - {id: name, text: "{{ piece.name }}", box: [20.5, 3, w - 26.5, 6], font: title, size: 13,
         align: left, leading: 0.9, color: "{{ tone }}-dark"}
      - {icon: "{{ face.kind }}", at: [w - 3.3, 6, 4.4], color: "{{ tone }}"}
      - id: text
        box: [20.5, 9, w - 21.5, h - 37.4]
        align: left
        leading: 1
        space: 0.15
        text:
          - {text: "{{ face.abilities | markup }}", size: 8.5, color: ink}
          - {text: "{{ piece.flavor | markup }}", size: 7.5, italic: true, color: muted}
      - use: die-boxes
        let: {spots: "{{ face.boxes }}"}
        box: [(w - 67) / 2, "h - (27.1 if face.boxes | selectattr('row') | list else 20.3)", 67, 26.2]
      - for: face.options
        as: option
        box: [1, h - 27.1, w - 2, 26.2]
        rows: 2
        columns: 1
        gutter: 1
        group:
          - {shape: rectangle, radius: 1, box: [0, 0, w - 34, h], fill: paper}
          - box: [1.5, 0.5, w - 37, h - 1]
            align: left
            leading: 1
            space: 0.1
            text:
              - {text: "{{ option.name }}", size: 10, bold: true, color: ink}
              - {text: "{{ phrase('First spend {n} [time]', n=option.cost) }}",
                 if: option.cost, size: 8, color: ink}
          - {use: die-box, let: {spot: "{{ option.box }}"}, box: [w - 33, 0, 33, h]}
  - {id: skill, use: strip, if: face.strip, let: {strip: "{{ face.strip }}"},
     box: [margin, floor_line, inner, 15]}
  - id: item
    box: [0, 0, margin, H]
    group:
      - {shape: rectangle, fill: brown-pale}
      - {line: [[w, 0], [w, h]], stroke: brown, thickness: 0.5}
      - {text: "{{ phrase('Item') }}", caps: true,
         box: [3.2, 4, w - 3.6, 4], size: 6.5, bold: true, color: brown-dark}
      - for: face.item
        box: [3.3, 9, 6.4, "min(h - 26, (face.item | length) * 7.4 - 1)"]
        columns: 1
        rows: face.item | length
        gutter: "1 if face.item | length < 6 else 0"
        let:
          hue: "{{ {'strength': 'yellow', 'agility': 'pink', 'magic': 'blue', 'heart': 'red', 'star': 'orange'}[item] }}"
        group:
          - {shape: rectangle, radius: 1, if: "item not in ('heart', 'star')", fill: "{{ hue }}-{{ 'vivid' if hue == 'yellow' else 'soft' }}", stroke: ink}
          - {icon: "{{ item }}", at: [50%, 50%, "min(w, h) * (0.95 if item in ('heart', 'star') else 0.75)"],
             color: "{{ hue if item in ('heart', 'star') else 'ink' }}"}
  - id: xp
    box: [W - margin, 0, margin, H]
    group:
      - {shape: rectangle, fill: orange-pale}
      - {line: [[0, 0], [0, h]], stroke: orange, thickness: 0.5}
      - {text: "{{ phrase('XP') }}",
         box: [0.4, 4, w - 3.6, 4], size: 6.5, bold: true, color: orange-dark}
      - {text: "{{ piece.xp }}", box: [0.4, 8, w - 3.6, 8], size: 18, bold: true, color: ink}
      - {icons: star, count: piece.xp, if: piece.xp, box: [1.3, 17, 5, "min(h - 34, piece.xp * 5.6)"],
         direction: column, color: orange}
back:
  - {use: door}
