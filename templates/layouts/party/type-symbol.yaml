# A part: a monster type's symbol. A type of the set's own has its initial, or one of `type_icons`.
let:
  type: ""
  type_icons: {}
  ours: [demon, evil, fire, large, magical, mindless, nature, primitive, slow, undead]
front:
  - let: {symbol: "{{ type_icons.get(type) or ('type-' ~ type if type in ours else '') }}"}
    group:
      - {badge: "{{ '' if symbol else type | first | upper }}", fill: paper, stroke: ink, thickness: 0.5, size: h * 2}
      - {icon: "{{ symbol }}", at: [50%, 50%, "min(w * 0.72, 6.9 if low_ink else w)"], color: ink}
