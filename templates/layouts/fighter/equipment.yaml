# All three kinds are shuffled together, so they have one back.
extends: card
let:
  tone: "{{ {'weapon': 'orange', 'armor': 'blue', 'item': 'green'}[piece.kind] }}"
  back_tone: yellow
  canvas: [yellow-vivid, red]
  title_fill: red
  default_icon: "mdi:bag-personal"
  word: "{{ phrase('Equipment') }}"
front:
  - {id: price, use: gold, at: [w - badge_x, badge_y, 11.6], let: {value: "{{ piece.price }}"}}
  - {id: damage, use: number, if: piece.damage, at: [badge_x, badge_y, 12.6], let: {value: "+{{ piece.damage }}"}}
  - {id: slot-disc, if: not piece.damage, shape: circle, at: [badge_x, badge_y, 11.6], fill: ink, stroke: paper, thickness: 0.6}
  - {id: slot, if: not piece.damage, icon: "{{ piece.kind }}", at: [badge_x, badge_y, 7], color: paper}
  - {id: throws, use: throw-marks, at: [badge_x, split - 6.6, "12 if split > 33 else 10"]}
