extends: coaster
let:
  tone: "{{ 'blue' if piece.companion else level_tone }}"
  default_icon: "{{ 'wolf-head' if piece.companion else 'monster-skull' }}"
  word: "{{ phrase('Companion') if piece.companion else phrase('Monster') }}"
  holder: cap
  shortest: "{{ h * (0.41 if boxy else 0.44) }}"
  badge_y: "{{ 13 if boxy else min(21.5, split - 17) }}"
front:
  - id: defense
    if: piece.defense
    badge: "{{ piece.defense }}"
    form: shield
    at: ["badge_x + (12.5 if boxy else 8)", "badge_y + (-1.6 if boxy else 8.6)", badge_size * 0.76, badge_size * 0.8]
    size: badge_size * 1.5
    fill: grey
    stroke: paper
    thickness: 0.7
    shadow: "{{ tone }}-shadow"
  - id: types
    for: piece.types
    if: loop.index <= 6
    use: type-symbol
    let:
      type: "{{ item }}"
      shown: "{{ min(loop.length, 6) }}"
      across: "{{ (11.5 if loop.length < 3 else 9.4 if loop.length < 4 else 7) * (1 if boxy else 0.85) }}"
    at: ["(w - 5.4 if boxy else w / 2 + 38.5) - (shown - loop.index0 - 0.5) * (across + 0.4)", split - 0.9 - across / 2, across]
