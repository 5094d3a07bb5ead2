extends: card
let:
  tone: "{{ ['green', 'teal', 'orange', 'red'][piece.level - 1] }}"
  default_icon: monster-skull
  word: "{{ phrase('Monster') }}"
  numeral: "{{ face.level }}"
front:
  - {id: damage, use: number, at: [badge_x, badge_y, 12.6], let: {value: "{{ piece.damage }}"}}
  - {id: hp, use: number, at: [w - badge_x, badge_y, 12.4, 11.6], let: {value: "{{ piece.hp }}", form: heart, fill: "#c0221b"}}
  - {id: gold, use: gold, if: piece.gold, at: [w - badge_x, split - 6.6, 11], let: {value: "{{ piece.gold }}"}}
  - {id: throws, use: throw-marks, at: [badge_x, split - 6.6, 10]}
