# All three kinds are shuffled together, so they have one back.
extends: card
let:
  tone: "{{ {'weapon': 'grey', 'armor': 'blue', 'item': 'pink'}[piece.kind] }}"
  back_tone: brown
  default_icon: "mdi:bag-personal"
  word: "{{ phrase('Equipment') }}"
front:
  - {id: price, use: gold, at: [w - badge_x, badge_y, 11.6], let: {value: "{{ piece.price }}"}}
  - {id: damage, use: number, if: piece.damage, at: [badge_x, badge_y, 12.6], let: {value: "+{{ piece.damage }}"}}
  - {id: slot, if: not piece.damage, icon: "{{ piece.kind }}", at: [badge_x - 1, badge_y - 1, 8], color: "{{ tone if low_ink else tone ~ '-figure' }}"}
  - {id: throws, use: throw-marks, at: [badge_x, split - 6.6, 10]}
