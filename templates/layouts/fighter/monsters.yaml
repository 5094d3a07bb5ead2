extends: card
let:
  tone: "{{ ['green', 'blue', 'orange', 'red'][piece.level - 1] }}"
  default_icon: monster-skull
  word: "{{ phrase('Monster') }}"
  numeral: "{{ face.level }}"
front:
  - id: level
    if: numeral
    badge: "{{ numeral }}"
    at: [50%, "7.2 if boxy else 10", 13, 7.6]
    form: ribbon
    fill: "{{ tone }}"
    stroke: ink
    thickness: 0.5
    font: display
    size: 15
  - {id: picture, let: {emblem_y: "{{ (split - rim) / 2 + 1.5 }}", emblem_size: "{{ min(w, split - rim - 3) * 0.6 }}"}}
  - {id: damage, use: number, at: [badge_x, badge_y, 13.4], let: {value: "{{ piece.damage }}"}}
  - {id: hp, use: number, at: [w - badge_x, badge_y, 13, 12.2], let: {value: "{{ piece.hp }}", form: heart, fill: red}}
  - {id: gold, use: gold, if: piece.gold, at: [w - badge_x, split - 6.6, 11], let: {value: "{{ piece.gold }}"}}
  - {id: throws, use: throw-marks, at: [badge_x, split - 6.6, "12 if split > 33 else 10"]}
