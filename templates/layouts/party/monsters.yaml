extends: coaster
let:
  tone: "{{ 'blue' if piece.companion else 'red' }}"
  default_icon: "{{ 'wolf-head' if piece.companion else 'monster-skull' }}"
  word: "{{ phrase('Companion') if piece.companion else phrase('Monster') }}"
front:
  - id: damage
    at: ["badge_x + (0 if boxy or not piece.defense else 3.6)", "badge_y - (0 if boxy or not piece.defense else 5.6)", badge_size * 1.04]
  - id: defense
    if: piece.defense
    badge: "{{ piece.defense }}"
    form: shield
    at: ["badge_x - (0 if boxy else 5)", "badge_y + (15.6 if boxy else 5.8)", badge_size * 0.84, badge_size * 0.88]
    size: badge_size * 1.6
    fill: grey
    stroke: paper
    thickness: 0.7
    shadow: "{{ tone }}-shadow"
