# The item is on the left edge, the XP on the right and the skill or potion along the bottom, so
# that each still shows when the card is tucked under another.
stock: card
size: poker landscape
background: grey-ground  # The same for both kinds, since it shows on the back.
let:
  tone: "{{ 'teal' if face.kind == 'peril' else 'red' }}"
  margin: 10.5
  inner: "{{ W - 21 }}"
  floor_line: "{{ H - 15 }}"
  # One row of boxes leaves the other's room to the picture.
  tray_height: "{{ 28 if face.options or face.boxes | selectattr('row') | list else 16 }}"
  # With few boxes and few words, it stands beside both.
  is_tall: >-
    {{ face.boxes and face.boxes | map(attribute='x') | min >= 1 and piece.name | length < 40
    and (face.abilities | join | length) + (piece.flavor | default('') | length) < 90 }}
  picture_width: "{{ 26 if is_tall else 19.5 if tray_height > 16 or piece.name | length >= 40 else 28 }}"
  picture_height: "{{ floor_line - (0 if is_tall else tray_height) }}"
front:
  - id: scene
    box: [margin, 0, inner, floor_line]
    group:
      - use: picture
        box: [0, 0, picture_width, picture_height]
        let:
          emblem: "{{ piece.icon or face.kind }}"
          emblem_size: "{{ picture_width * 0.82 }}"
          emblem_y: "{{ picture_height / 2 + 1.2 }}"
      - {shape: rectangle, box: [picture_width, 0, w - picture_width, 9.2], fill: "{{ tone }}", ink: full}
      - {line: [[picture_width, 9.2], [w, 9.2]], stroke: "{{ tone }}", ink: low}
      - id: name
        text: "{{ piece.name }}"
        let: {is_short: "{{ piece.name | length < 28 }}"}
        box: [picture_width + 1.2, 3, w - picture_width - 6.4, 6]
        font: "{{ 'display' if is_short else 'title' }}"
        caps: is_short
        size: 15
        align: left
        leading: 0.9
        color: white
      - {icon: "{{ face.kind }}", at: [w - 3, 5.9, 4.6], color: white}
      - id: text
        box: [picture_width + 1.2, 9.5, w - picture_width - 1.4, h - tray_height - 9.2]
        align: left
        leading: 1
        space: 0.15
        text:
          - {text: "{{ face.abilities | markup }}", size: 9, color: grey-chalk}
          - {text: "{{ piece.flavor | markup }}", size: 8, italic: true, color: grey-dust}
      - use: die-boxes
        let: {spots: "{{ face.boxes }}"}
        box: ["(w - 67 + (picture_width if is_tall else 0)) / 2", "h - (27.1 if tray_height > 16 else 14.3)", 67, 26.2]
      - for: face.options
        as: option
        box: [1, h - 27.1, w - 2, 26.2]
        rows: 2
        columns: 1
        gutter: 1
        group:
          - {shape: polygon, points: [[0, 0], [w - 36, 0], [w - 33.6, h / 2], [w - 36, h], [0, h]], fill: teal-slab}
          - box: [1.2, 0.5, w - 37, h - 1]
            align: left
            leading: 1
            space: 0.1
            text:
              - {text: "{{ option.name }}", size: 10.5, bold: true, color: grey-chalk}
              - {text: "{{ phrase('First spend {n} [time]', n=option.cost) }}",
                 if: option.cost, size: 8.5, color: teal-lit}
          - {use: die-box, let: {spot: "{{ option.box }}"}, box: [w - 33, 0, 33, h]}
  - {id: skill, use: strip, if: face.strip, let: {strip: "{{ face.strip }}"},
     box: [margin, floor_line, inner, 15]}
  - id: item
    box: [0, 0, margin, H]
    group:
      - {shape: rectangle, fill: grey-slab, ink: full}
      - {line: [[w, 0], [w, h]], stroke: grey, ink: low}
      - {text: "{{ phrase('Item') }}", caps: true,
         box: [3.2, 4, w - 3.6, 4], font: display, size: 8.5, leading: 1, color: grey-dust}
      - for: face.item
        box: [3.3, 9, 6.4, "min(h - 26, (face.item | length) * 7.4 - 1)"]
        columns: 1
        rows: face.item | length
        gutter: "1 if face.item | length < 6 else 0"
        let:
          hue: "{{ {'strength': 'yellow', 'agility': 'pink', 'magic': 'blue', 'heart': 'red', 'star': 'orange'}[item] }}"
        group:
          - {use: die, if: "item not in ('heart', 'star')", let: {die: "{{ item }}"}}
          - {icon: "{{ item }}", if: "item in ('heart', 'star')", color: "{{ hue if low_ink else hue ~ '-lit' }}"}
  - id: xp
    box: [W - margin, 0, margin, H]
    group:
      - {shape: rectangle, fill: grey-slab, ink: full}
      - {line: [[0, 0], [0, h]], stroke: grey, ink: low}
      - {text: "{{ phrase('XP') }}",
         box: [0.4, 4, w - 3.6, 4], font: display, size: 8.5, leading: 1, color: grey-dust}
      - {text: "{{ piece.xp }}", box: [0.4, 8, w - 3.6, 9], font: display, size: 26, leading: 0.9, color: orange-lit}
      - {icons: star, count: piece.xp, if: piece.xp, box: [1.3, 17.5, 5, "min(h - 34, piece.xp * 5.6)"],
         direction: column, color: "{{ 'orange' if low_ink else 'orange-lit' }}"}
back:
  - {use: door}
