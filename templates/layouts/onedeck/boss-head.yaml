# A part: the picture, health and name of `card.boss`. No encounter has its gold.
front:
  - use: picture
    box: [0, 0, w, h - 8]
    let:
      emblem: "{{ card.boss.icon or 'skull' }}"
      ablaze: true
      art: "{{ card.boss.art }}"
      art_focus: "{{ card.boss.focus }}"
      art_zoom: "{{ card.boss.art_zoom }}"
      emblem_size: "{{ min(34, h - 12.5) }}"
      emblem_y: "{{ (h - 5.5) / 2 }}"
  - {badge: "{{ phrase('Boss') | upper }}", box: [3.4, 4.4, 13.5, 6], form: ribbon, fill: gold, stroke: ink, font: display, size: 11}
  - {badge: "{{ card.boss.health }}", at: [w - 10.2, 10.2, 14], form: heart, fill: paper, stroke: ink, font: display, size: 23}
  - {use: banner, box: [0, h - 8, w, 8], let: {title: "{{ card.boss.name }}"}}
  - {for: 2, shape: rectangle, box: [0, h - 8.3 + item * 8, w, 0.6], fill: gold, ink: full}
  - {for: 2, line: [[0, h - 8 + item * 8], [w, h - 8 + item * 8]], thickness: 0.9, ink: low}
