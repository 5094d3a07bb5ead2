# A part: the icon of a card's first special throw. Its text spells all of them out.
let: {tone: brown}
front:
  - if: face.throw_icons
    group:
      - {shape: circle, fill: paper, stroke: "{{ tone }}-frame", thickness: 0.4}
      - {icon: "{{ face.throw_icons | first }}", at: [50%, 50%, w * 0.68], color: ink}
