# The floors run down the card, so that the reference card, slid down over it, shows one more each
# time. The boss is on the back.
stock: card
size: poker
background: paper
let:
  card: "{{ piece.face or face }}"
  tone: "{{ ['green', 'orange', 'red'][piece.difficulty - 1] }}"
  top: 12
front:
  - {shape: rectangle, box: [0, 0, w, top], fill: "{{ tone }}-frame"}
  - {icon: "{{ piece.icon or 'door' }}", at: [7, 7.2, 7], color: paper}
  - box: [11.5, 3.1, w - 24, top - 3.4]
    leading: 0.9
    space: 0
    text:
      - {text: "{{ piece.name }}", font: title, size: 11, color: paper}
      - {text: "{{ card.heroes }}", size: 6.5, color: paper}
  - {icons: star, count: piece.difficulty, box: [w - 12.5, 5, 9, 4], gap: 0, color: paper}
  - id: floors
    for: card.floors
    as: storey
    box: [0, top, w, h - top - 2.6]
    columns: 1
    rows: card.floors | length
    gutter: 0
    group:
      - {shape: rectangle, box: [0, h - 14.4, w / 2, 14.4], fill: teal-pale}
      - {shape: rectangle, box: [w / 2, h - 14.4, w / 2, 14.4], fill: red-pale}
      - {line: [[0, 0], [w, 0]], stroke: "{{ tone }}-frame", thickness: 0.6}
      - {badge: "{{ loop.index }}", at: [6, (h - 14.4) / 2, "min(5.4, h - 14.7)"],
         fill: "{{ tone }}-frame"}
      - {text: "{{ storey.effects | markup }}", box: [10, 0.5, w - 13.2, h - 15.1], size: 8.5,
         align: left, leading: 1, color: ink}
      - {icon: peril, at: [w / 2 - 1.8, h - 7.2, 2.8], color: teal-dark}
      - {icon: combat, at: [w / 2 + 1.8, h - 7.2, 2.8], color: red-dark}
      - {use: die-boxes, let: {spots: "{{ storey.peril }}"}, box: [w / 2 - 29.5, h - 13.5, 26.2, 12.6]}
      - {use: die-boxes, let: {spots: "{{ storey.combat }}"}, box: [w / 2 + 3.3, h - 13.5, 26.2, 12.6]}
back:
  - {shape: rectangle, fill: "{{ tone }}-panel", ink: full}
  - {shape: "{{ theme.pattern }}", fill: "{{ tone }}-pattern"}
  - use: picture
    box: [0, 0, w, h - 65]
    let:
      emblem: "{{ card.boss.icon or 'skull' }}"
      art: "{{ card.boss.art }}"
      emblem_size: 16
      emblem_y: "{{ (H - 63) / 2 }}"
  - {badge: "{{ card.boss.health }}", at: [w - 9.5, 9.5, 11.5], form: heart, fill: paper}
  - {use: banner, box: [0, h - 65, w, 7.5], let: {title: "{{ card.boss.name }}"}}
  - {shape: rectangle, box: [0, h - 57.3, w, 13], fill: paper}
  - id: boss-text
    box: [3.5, h - 57, w - 7, 12.4]
    leading: 1
    space: 0.15
    text:
      - {text: "{{ card.boss.abilities | markup }}", size: 8.5, color: ink}
      - {text: "{{ card.boss.flavor | markup }}", size: 7.5, italic: true, color: muted}
  - use: die-boxes
    let: {spots: "{{ card.boss.boxes }}"}
    box: [(w - 53.4) / 2, "h - 29.6 - (card.boss.boxes | map(attribute='row') | max) * 6.8", 53.4, 39.8]
