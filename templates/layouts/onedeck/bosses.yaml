# A form that a boss can take, drawn as on the back of a dungeon.
stock: card
size: poker
background: grey-ground
grow: {boss_room: [9, 17, 4]}
let:
  card: "{{ piece.face or face }}"
  tone: purple
  boss_tray: "{{ H - 16.2 - (card.boss.boxes | map(attribute='row') | max) * 13.6 }}"
front:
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
back:
  - {use: picture, let: {emblem: skull, art: "", emblem_size: 34}}
