# The floors run down the card, so that the reference card, slid down over it, shows one more each
# time. The boss is on the back.
stock: card
size: poker
background: grey-ground
grow: {boss_room: [9, 17, 4]}
let:
  card: "{{ piece.face or face }}"
  tone: "{{ ['green', 'orange', 'red'][piece.difficulty - 1] }}"
  top: 12
  boss_tray: "{{ H - 16.2 - (card.boss.boxes | map(attribute='row') | max) * 13.6 }}"
front:
  - {shape: rectangle, box: [0, 0, w, top], fill: "{{ tone }}", ink: full}
  - {icon: "{{ piece.icon or 'door' }}", at: [7, 7.2, 7], color: white}
  - box: [11.5, 3.1, w - 24, top - 3.4]
    leading: 0.9
    space: 0
    color: white
    text:
      - {text: "{{ piece.name }}", font: "{{ 'display' if piece.name | length < 28 else 'title' }}",
         caps: piece.name | length < 28, size: 12}
      - {text: "{{ card.heroes }}", size: 7}
  - {icons: star, count: piece.difficulty, box: [w - 12.5, 5, 9, 4], gap: 0, color: white}
  - id: floors
    for: card.floors
    as: storey
    box: [0, top, w, h - top - 2.6]
    columns: 1
    rows: card.floors | length
    gutter: 0
    group:
      - {shape: rectangle, box: [0, 0, w, h - 14.4], fill: grey-slab, ink: full}
      - {shape: rectangle, box: [0, h - 14.4, w / 2, 14.4], fill: {linear: [teal-panel, teal-pattern], angle: 90}, ink: full}
      - {shape: rectangle, box: [w / 2, h - 14.4, w / 2, 14.4], fill: {linear: [red-pattern, red-panel], angle: 90}, ink: full}
      - {line: [[0, 0], [w, 0]], stroke: "{{ tone if low_ink else tone ~ '-lit' }}", thickness: 0.4}
      - {line: [[w / 2, h - 14.4], [w / 2, h]], stroke: grey-ground, thickness: 0.4}
      - {badge: "{{ loop.index }}", at: [6.1, (h - 14.4) / 2, "min(5.8, h - 14.7)"], form: hex,
         fill: "{{ tone }}-lit", font: display, size: 13}
      - {text: "{{ storey.effects | markup }}", box: [10, 0.5, w - 13.2, h - 15.1], size: 9,
         align: left, leading: 1, color: grey-chalk}
      - for: "[['peril', -1, 'teal'], ['combat', 1, 'red']]"
        let: {sign: "{{ 5.4 if storey[item[0]] | map(attribute='span') | sum < 2 else 2.9 }}"}
        icon: "{{ item[0] }}"
        at: ["w / 2 + item[1] * (sign * 1.1 - 1.45)", h - 7.2, sign]
        color: "{{ item[2] }}-lit"
      - {use: die-boxes, let: {spots: "{{ storey.peril }}"}, box: [w / 2 - 29.5, h - 13.5, 26.2, 12.6]}
      - {use: die-boxes, let: {spots: "{{ storey.combat }}"}, box: [w / 2 + 3.3, h - 13.5, 26.2, 12.6]}
back:
  - {shape: rectangle, fill: "{{ tone }}-ground", ink: full}
  - {use: boss-head, box: [0, 0, w, boss_tray - boss_room - 0.8]}
  - id: boss-text
    box: [3.5, boss_tray - boss_room - 0.3, w - 7, boss_room]
    grows: boss_room
    align: "{{ 'left' if card.boss.abilities | join | length > 90 else 'center' }}"
    leading: 1
    space: 0.15
    text:
      - {text: "{{ card.boss.abilities | markup }}", size: 9, color: grey-chalk}
      - {text: "{{ card.boss.flavor | markup }}", size: 7.5, italic: true, color: grey-dust}
  - use: die-boxes
    let: {spots: "{{ card.boss.boxes }}"}
    box: [(w - 53.4) / 2, boss_tray, 53.4, 39.8]
