# A part: the pictogram of a card's first special throw. Its text spells all of them out.
let: {tone: brown}
front:
  - if: face.throw_icons
    # Older packs name the warning sign for a throw that has no icon.
    let: {sign: "{{ 'throw' if face.throw_icons | first == 'dangerous' else face.throw_icons | first }}"}
    group:
      - {shape: rounded, fill: blue, stroke: paper, thickness: 0.6}
      - {icon: "{{ sign }}", at: [50%, 50%, w * 0.76], color: paper}
