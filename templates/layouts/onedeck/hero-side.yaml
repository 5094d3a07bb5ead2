# A part: the side `hero` of a hero, marked `players`.
front:
  - {shape: rectangle, fill: paper}
  - use: picture
    box: [0, 0, 32, h - 15]
    let: {emblem: "{{ piece.icon or 'player' }}", emblem_size: 21, emblem_x: 17, emblem_y: 21}
  - {badge: "{{ players }}", at: [8.5, h - 20, 9, 6.5], form: rounded, fill: "{{ tone }}-frame"}
  - {text: "{{ piece.name }}", box: [34, 3.2, w - 49, 7.5], font: title, size: 15, align: left,
     leading: 0.9, color: "{{ tone }}-dark"}
  - {badge: "{{ hero.health }}", at: [w - 8.7, 8.6, 10.5], form: heart, fill: red}
  - for: hero.dice
    box: [34, 14, w - 37.5, 8]
    columns: 3
    rows: 1
    gutter: 1.2
    let: {hue: "{{ {'strength': 'yellow', 'agility': 'pink', 'magic': 'blue'}[item.color] }}"}
    group:
      - {shape: rectangle, radius: 1, fill: "{{ hue }}-{{ 'vivid' if hue == 'yellow' else 'soft' }}", stroke: ink}
      - {icon: "{{ item.color }}", at: [w / 2 - 3.4, 50%, 5.4], color: ink}
      - {text: "{{ item.count }}", box: [w / 2, 0.3, 6.5, h - 0.6], size: 16, bold: true, color: ink}
  - box: [34, 23, w - 37.5, h - 38.6]
    align: left
    leading: 1.05
    text:
      - {text: "{{ hero.feat | markup }}", size: 9, color: ink}
      - {text: "{{ piece.flavor | markup }}", size: 7.5, italic: true, color: muted}
  - {use: strip, if: hero.strip, let: {strip: "{{ hero.strip }}", edge: 3}, box: [0, h - 15, w, 15]}
