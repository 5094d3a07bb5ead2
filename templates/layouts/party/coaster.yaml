# What the five kinds share. Each sets `tone`, `default_icon` and `word`, and adds its own marks.
stock: coaster
size: square
safe: 5
background: "{{ tone }}-frame"
let:
  tone: brown
  default_icon: beer
  word: ""
  numeral: "{{ piece.level }}"
  rim: 3.2
  band: 10.5
  edge: 0  # what a treasure's tab takes from the left
  boxy: "{{ shape in ['rounded', 'rectangle'] }}"
  split: "{{ h * (0.485 if boxy else 0.44) }}"
  text_top: "{{ split + band + 1.4 }}"
  # Badges sit in the corners of a square, and as near them as a circle allows.
  badge_size: "{{ 15 if boxy else 13.5 }}"
  badge_x: "{{ 13 if boxy else w / 2 - 27 }}"
  badge_y: "{{ 13 if boxy else split - 12.5 }}"
front:
  - id: ground
    clip: piece
    inset: rim
    group:
      - {id: paper, shape: rectangle, fill: paper, ink: full}
      - id: picture
        use: picture
        box: [edge / 2, rim, w, split - rim]
        let: {emblem: "{{ piece.icon or default_icon }}"}
      - id: title
        use: banner
        box: [0, split, w, band]
        let: {title_left: "{{ rim + 2 + edge }}", title_right: "{{ rim + 2 }}"}
  - id: subtitle
    text: "{{ face.subtitle }}"
    box: [rim + 2 + edge, text_top, w - 2 * rim - 4 - edge, 4.4]
    bold: true
    caps: true
    size: 8.5
    leading: 1
    color: "{{ tone }}"
  - id: text
    box: [rim + 2.5 + edge, text_top + 4.6, w - 2 * rim - 5 - edge, h - text_top - rim - 6.2]
    size: 10.5
    text:
      - {id: story, text: "{{ piece.story | markup }}", italic: true, size: 9.5}
      - {id: rules, text: "{{ face.rules | markup }}"}
      - {id: flavor, text: "{{ piece.flavor | markup }}", italic: true, size: 8.5, color: muted, space: 0.6}
  - {id: border, use: border}
  - id: hp
    if: piece.hp
    badge: "{{ piece.hp }}"
    form: heart
    at: [w - badge_x, badge_y + 0.3, badge_size, badge_size * 0.94]
    size: badge_size * 1.8
    fill: "#c0221b"
    stroke: paper
    thickness: 0.7
    shadow: "{{ tone }}-shadow"
  - id: damage
    if: piece.hp
    badge: "{{ piece.damage or 0 }}"
    form: burst
    at: [badge_x, badge_y, badge_size * 1.04]
    size: badge_size * 1.8
    fill: orange-vivid
    stroke: paper
    thickness: 0.7
    shadow: "{{ tone }}-shadow"
back:
  # What is set aside has a back of its own, so that nobody shuffles it in.
  - id: back
    use: seal
    let:
      emblem: "{{ default_icon }}"
      tone: "{{ 'grey' if piece.set_aside else tone }}"
      word: "{{ phrase('Set aside') if piece.set_aside else word }}"
      numeral: "{{ '' if piece.set_aside else numeral }}"
