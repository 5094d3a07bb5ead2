# Folded at the dashes, it stands up to hide a player's groups, with the rules facing them.
size: 260mm x 95mm
shape: rectangle
safe: 3
background: paper
front:
  - {for: piece.panels, rows: 1, gutter: 8, box: [4, 4, w - 8, h - 8], text: "{{ item | markup }}", size: 11, leading: 1.1, space: 0.45, align: left, valign: top}
  - {for: 2, line: [[w / 3 * (item + 1), 0], [w / 3 * (item + 1), h]], stroke: muted, dash: 1.5}
  - {shape: piece, stroke: pink-vivid, thickness: 2.4}
back:
  - for: "[['egg', phrase('Pets bought')], ['imp', phrase('No peeking')], ['pet', phrase('Pets sold')]]"
    rows: 1
    gutter: 0
    let: {tone: "{{ ['teal', 'pink', 'yellow'][loop.index0] }}"}
    group:
      - {use: picture, let: {art: "", emblem: "{{ item[0] }}", emblem_size: 38, emblem_y: 43}}
      - {use: awning, box: [0, 0, w, 11]}
      - {use: banner, box: [0, h - 22, w, 13], let: {title: "{{ item[1] }}"}}
