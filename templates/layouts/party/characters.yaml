extends: coaster
let:
  tone: blue
  default_icon: knight-helmet
  word: "{{ phrase('Character') }}"
  holder: shield
  shortest: "{{ h * (0.35 if boxy else 0.3) }}"
  badge_y: "{{ 13 if boxy else min(21.5, split - 7) }}"
  low: "{{ split < 36 }}"
front:
  - id: defense
    if: piece.defense
    badge: "{{ piece.defense }}"
    form: shield
    at: ["badge_x + ((12.5 if boxy else 10) if low else 0 if boxy else -7)", "badge_y + (0 if low else 15.6 if boxy else 11)", badge_size * 0.8, badge_size * 0.84]
    size: badge_size * 1.6
    fill: grey
    stroke: paper
    thickness: 0.7
    shadow: "{{ tone }}-shadow"
  # The symbols of the types that its Bonus is against, where monsters have theirs.
  - id: bonus
    if: piece.bonus and (boxy or not low)
    let: {foes: "{{ [piece.bonus.against] if piece.bonus.against is string else piece.bonus.against }}"}
    at: ["(w - 5.4 if boxy else w / 2 + 38.5) - (10 + min(3, foes | length) * 8.4) / 2", split - 5.2, "10 + min(3, foes | length) * 8.4", 8.6]
    group:
      - {shape: rectangle, radius: 4.3, fill: "{{ tone }}-frame", stroke: paper, thickness: 0.4}
      - {text: "{{ piece.bonus.damage | signed }}", if: piece.bonus.damage | abs < 100, box: [1.2, 0.5, 8.4, h - 1], font: title, size: 16, leading: 0.9, lines: 1, color: paper}
      - {for: foes, if: loop.index <= 3, use: type-symbol, at: [14.1 + loop.index0 * 8.4, 50%, 8.6], let: {type: "{{ item }}"}}
