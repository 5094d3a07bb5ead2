# A form that a boss can take, drawn as on the back of a dungeon.
stock: card
size: poker
background: paper
let:
  card: "{{ piece.face or face }}"
  tone: purple
front:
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
back:
  - {shape: rectangle, fill: "{{ tone }}-panel", ink: full}
  - {icon: skull, at: [50%, 50%, 28], color: "{{ tone }}-dark"}
