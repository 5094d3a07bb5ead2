# Each row is one term of the formula that is scored.
size: 80mm x 56mm
corner: 4
safe: 2.5
background: "{{ tone }}-vivid"
let:
  tone: "{{ 'yellow' if piece.final else 'teal' }}"
  default_icon: exhibition
  word: "{{ phrase('Final') if piece.final else phrase('Exhibition') }}"
  rim: 2
  prose: "{{ face.rules | reject('in', face.drawn) | list if face.drawn is defined else [] }}"
  side_width: "{{ 21 if prose else 27 }}"
  top: 11
  bottom: "{{ h - 10 }}"
  lines: "{{ face.terms | length }}"
  most_rows: "{{ 3 if prose else 7 }}"
  pitch: "{{ min(5.2 if prose else 7.4, (bottom - top - 5.2) / max(1, lines)) }}"
front:
  - id: ground
    clip: piece
    inset: rim
    group:
      - {shape: rectangle, fill: paper, ink: full}
      - id: picture
        use: picture
        box: [rim, top - 1, side_width - rim, "(20 if piece.flavor and piece.art else bottom - top + 1)"]
        let:
          emblem: "{{ piece.icon or default_icon }}"
          emblem_size: "{{ min(13.5, (side_width - rim) * 0.66) if piece.flavor else (side_width - rim) * 0.66 }}"
          emblem_y: "{{ 10.6 if piece.flavor else (bottom - top + 1) / 2 }}"
      - {shape: rectangle, box: [0, bottom, w, h - bottom], fill: "{{ tone }}-panel", ink: full}
      - id: title
        use: banner
        box: [0, rim, w, top - rim - 1]
        let: {title_left: "{{ rim + 1.5 }}", title_right: "{{ rim + 1.5 }}", title_size: 15}
  - id: flavor
    text: "{{ piece.flavor | markup }}"
    box: [rim + 1, top + 19.5, side_width - rim - 1, bottom - top - 20]
    italic: true
    size: 7
    leading: 1
    color: muted
  - id: subtitle
    text: "{{ face.subtitle }}"
    box: [side_width + 1.5, top, w - side_width - rim - 2.5, 4]
    bold: true
    caps: true
    size: 7.5
    leading: 1
    align: left
    color: "{{ tone }}"
  - id: terms
    if: lines <= most_rows
    for: face.terms
    box: [side_width + 1.5, top + 4.6 + loop.index0 * pitch, w - side_width - rim - 2.5, pitch - 0.5]
    group:
      - badge: "{{ item.weight }}"
        box: [0, 0, 8.6, h]
        form: rounded
        radius: h / 2
        font: display
        fill: "{{ 'green-vivid' if item.liked else 'ink' }}"
        size: min(13, h * 2.3)
      - {icon: "{{ item.icon }}", at: [12.4, 50%, "min(5.4, h)"]}
      - {text: "{{ item.text }}", box: [16, -0.25, w - 16, h + 0.5], align: left, size: 9, leading: 0.9}
  - id: many-terms
    if: lines > 7 and not prose
    text: "{{ face.rules[:lines] | join(' ') | markup }}"
    box: [side_width + 1.5, top + 4.4, w - side_width - rim - 2.5, bottom - top - 5]
    align: left
    leading: 1
  - id: rules
    if: prose
    let: {rows: "{{ lines if lines <= most_rows else 0 }}"}
    text: "{{ (([face.drawn[:lines] | join(' ')] if lines > most_rows else []) + prose) | markup }}"
    box: [side_width + 1.5, top + 4.6 + rows * pitch, w - side_width - rim - 2.5, bottom - top - 5.2 - rows * pitch]
    align: left
    size: 8.5
    leading: 1
  - id: stands
    for: face.stands
    rows: 1
    gutter: 1.2
    box: [rim + 14, bottom + 1, w - 2 * rim - 15.5, h - bottom - rim - 2]
    group:
      - {shape: rectangle, radius: h / 2, fill: paper, stroke: "{{ tone }}-vivid"}
      - {text: "{{ item | markup }}", size: 10, bold: true, leading: 0.9}
  - {text: "{{ phrase('Food stands') }}", if: face.stands, box: [rim + 1, bottom + 1, 12, 6], size: 7, bold: true, leading: 0.9}
  - {id: footer, text: "{{ face.footer }}", box: [rim + 1.5, bottom + 0.6, w - 2 * rim - 3, 6.6], size: 7.5, leading: 1}
  - {id: border, use: border}
back:
  - {id: back, use: seal, let: {emblem: "{{ default_icon }}"}}
