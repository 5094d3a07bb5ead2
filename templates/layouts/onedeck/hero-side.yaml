# A part: the side `hero` of a hero, marked `players`.
front:
  - {shape: rectangle, fill: grey-ground, ink: full}
  - use: picture
    box: [0, 0, 32, h - 15]
    let: {emblem: "{{ piece.icon or 'player' }}", emblem_size: 24, emblem_x: 17, emblem_y: 22}
  - {badge: "{{ players }}", at: [8.5, h - 20, 9, 6.5], form: rounded, fill: "{{ tone }}-lit", font: display, size: 13}
  - {shape: rectangle, box: [32, 0, w - 32, 11.4], fill: "{{ tone }}", ink: full}
  - {text: "{{ piece.name }}", box: [34, 3.2, w - 49, 7.5], font: "{{ 'display' if piece.name | length < 28 else 'title' }}",
     caps: piece.name | length < 28, size: 18, align: left, leading: 0.9, color: white}
  - {badge: "{{ hero.health }}", at: [w - 8.9, 7.9, 11.4, 10.6], form: heart, fill: red, stroke: white, font: display, size: 18}
  - for: hero.dice
    box: [34, 13.8, w - 37.5, 8.6]
    columns: 3
    rows: 1
    gutter: 1.2
    use: die
    let: {die: "{{ item.color }}", die_count: "{{ item.count }}"}
  - box: [34, 23, w - 37.5, h - 38.6]
    align: left
    leading: 1.05
    text:
      - {text: "{{ hero.feat | markup }}", size: 9, color: grey-chalk}
      - {text: "{{ piece.flavor | markup }}", size: 7.5, italic: true, color: grey-dust}
  - {use: strip, if: hero.strip, let: {strip: "{{ hero.strip }}", edge: 3}, box: [0, h - 15, w, 15]}
