# Upside down, a card that is not its deck's dominant need shows both, for `double_needs`.
size: mini
safe: 2.5
background: "{{ tone }}-vivid"
let:
  color_names: "{{ {'green': phrase('green'), 'red': phrase('red'), 'yellow': phrase('yellow'), 'purple': phrase('purple')} }}"
  need_names: "{{ {'hunger': phrase('hunger'), 'poop': phrase('poop'), 'play': phrase('play'), 'anger': phrase('anger'), 'magic': phrase('magic'), 'disease': phrase('disease')} }}"
  tone: "{{ piece.color }}"
  emblem: "{{ piece.emblem or piece.need }}"
  title: "{{ piece.title or need_names.get(piece.need, '') | capitalize }}"
  rule: "{{ piece.rule }}"
  rim: 2
front:
  - id: ground
    clip: piece
    inset: rim
    group:
      - {shape: rectangle, fill: paper, ink: full}
      - {shape: rectangle, box: [0, 0, w, 36], fill: "{{ tone }}-vivid", ink: full}
      - {for: 7, shape: circle, at: [(item + 0.5) * w / 7, 36.4, w / 7], fill: "{{ tone }}-vivid", ink: full}
      - {use: banner, box: [0, 30, w, 7.5], let: {title_size: 15, title_left: 2, title_right: 2}}
  - {shape: circle, at: [50%, 19.6, 21], fill: paper}
  - {icon: "{{ emblem }}", at: [50%, 19.6, 14.5], color: ink}
  - {icon: "{{ emblem }}", at: [6.6, 6.6, 6], color: ink}
  - {text: "{{ color_names.get(piece.color, '') }}", box: [11, 3.8, w - 21.5, 5], font: display, size: 9.5, leading: 1, align: right}
  - {icon: "{{ piece.color }}", at: [w - 6.6, 6.4, 6], color: ink}
  - {id: rule, text: "{{ rule | markup }}", box: [3.4, 40.2, w - 6.8, "14 if piece.color and piece.need != piece.dominant else 20"], size: 8.5, leading: 1.05}
  - id: both
    if: piece.need != piece.dominant
    text: "[{{ emblem }}] + [{{ piece.dominant }}]"
    box: [w / 2, h - 8.4, w / 2 - 3.5, 5]
    rotate: 180
    align: left
    size: 10
    leading: 1
  - {use: border}
back:
  - {use: seal, let: {emblem: "{{ piece.color or emblem }}", word: "{{ color_names.get(piece.color, title) | capitalize }}", disc: 34}}
