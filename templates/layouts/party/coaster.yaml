# What the five kinds share. Each sets `tone`, `default_icon` and `word`, and adds its own marks.
stock: coaster
size: square
safe: 5
background: "{{ 'stout' if tone == 'stout' and not (side == 'back' and piece.set_aside) else 'paper' }}"
# What the picture yields to a long text.
grow: {yielded: [0, "tallest - shortest if boxy or piece.name | length < 200 else 0", 6]}
let:
  tone: brown
  level_tones: "{{ {1: 'green', 2: 'teal', 3: 'orange', 4: 'red', 5: 'purple', 'boss': 'stout'} }}"
  level_tone: "{{ level_tones.get(piece.level, 'grey') }}"
  default_icon: beer
  word: ""
  numeral: "{{ phrase('Boss') if piece.level == 'boss' else piece.level }}"
  rim: 3.2
  band: 10.5
  edge: 0  # what a treasure's tab takes from the left
  boxy: "{{ shape in ['rounded', 'rectangle'] }}"
  lettered: "{{ 6.6 if shape == 'round' else 0 }}"  # what the rim's words take from the top
  tallest: "{{ h * (0.55 if boxy else 0.51 if shape == 'round' else 0.44) }}"
  shortest: "{{ h * 0.28 }}"
  split: "{{ tallest - yielded }}"
  flush: "{{ yielded > 0 and boxy }}"
  text_top: "{{ split + band + 1.4 }}"
  # Badges sit in the corners of a square, and as near them as a circle allows.
  badge_size: "{{ 15 if boxy else 13 }}"
  badge_x: "{{ 13 if boxy else w / 2 - 24 }}"
  badge_y: "{{ 13 if boxy else min(21.5, split - 7) }}"
front:
  - id: ground
    clip: piece
    inset: rim
    group:
      - {id: paper, shape: rectangle, fill: paper, ink: full}
      - id: picture
        use: picture
        box: [edge / 2, rim, w, split - rim + 1]
        let:
          emblem: "{{ piece.icon or default_icon }}"
          emblem_size: "{{ (split - rim - lettered) * 0.6 }}"
          emblem_y: "{{ (split - rim + lettered) / 2 }}"
      - id: rim-words
        if: lettered
        box: [0, 0, w, split + 1]
        clip: rectangle
        group:
          - {shape: sector, box: [0, 0, W, H], inner: "min(W, H) / 2 - rim - lettered", fill: "{{ tone }}-frame", ink: full}
          - {text: "{{ word }}", if: word | length < 20, curve: top, arc: 66, at: [W / 2, H / 2, "min(W, H) - 10"], font: display, caps: true,
             size: 11, spacing: 0.12, color: "{{ 'gold' if tone == 'stout' else 'paper' }}"}
  - {id: border, use: border}
  - id: plate
    clip: piece
    inset: 1 if boxy else rim - 0.45
    group:
      - id: title
        use: banner
        box: ["rim if edge else 1.2", split, "w - 1.2 - (rim if edge else 1.2)", band]
        let: {title_left: "{{ edge + 2 if edge else rim + 0.8 }}", title_right: "{{ rim + 0.8 }}"}
  - id: subtitle
    text: "{{ face.subtitle }}"
    box: [rim + 2 + edge, text_top - 0.7, w - 2 * rim - 4 - edge, 5.3]
    bold: true
    caps: true
    size: 11.5
    leading: 1
    color: "{{ tone }}"
  - id: text
    box: [rim + 2.5 + edge, text_top + 4.6, w - 2 * rim - 5 - edge, h - text_top - rim - 6.2]
    size: 11 if boxy else 10.5
    align: "{{ 'left' if flush else 'center' }}"
    grows: yielded
    warn_under: 8
    text:
      - {id: story, text: "{{ piece.story | markup }}", italic: true, size: 9.5}
      - {id: rules, text: "{{ face.rules | markup }}"}
      - {id: flavor, text: "{{ piece.flavor | markup }}", italic: true, size: 8.5, color: muted, space: 0.6}
  - id: level
    if: piece.level
    use: level-plaque
    at: ["11.8 if boxy else w / 2 - min(31, split - 11)", "split - (7.6 if boxy else 6)", "12.4 if boxy else 10.4", "13.4 if boxy else 11"]
    let: {level: "{{ piece.level }}"}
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
    fill: yellow-vivid
    stroke: ink
    thickness: 0.5
    shadow: "{{ tone }}-shadow"
back:
  # What is set aside has a back of its own, so that nobody shuffles it in.
  - id: back
    use: seal
    let:
      emblem: "{{ 'mdi:hand-back-right' if piece.set_aside else default_icon }}"
      tone: "{{ 'grey' if piece.set_aside else tone }}"
      word: "{{ phrase('Set aside') if piece.set_aside else word }}"
      numeral: "{{ '' if piece.set_aside else numeral }}"
      barred: "{{ piece.set_aside }}"
