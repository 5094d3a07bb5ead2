# A part that fills a back: the same closed door on every encounter, whatever its kind.
let: {tone: grey}
front:
  - {use: picture, ink: full, let: {tone: grey, emblem: "", art: "", emblem_size: 40}}
  - {for: 2, shape: circle, at: [w / 2 - 33 + item * 66, 24, 26], fill: {radial: [orange-vivid, none]}, opacity: 55%, ink: full}
  - {for: 2, icon: torch, at: [w / 2 - 33 + item * 66, 27, 13], flip: "{{ 'horizontal' if item else 'none' }}", color: orange-lit, ink: full}
  - at: [50%, h / 2 + 2.5, 36, h - 13]
    ink: full
    group:
      - {for: 9, shape: sector, at: [18, 18, 45], start: item * 20 - 90, end: item * 20 - 70, fill: grey-soft, stroke: ink, thickness: 0.5}
      - {for: 8, shape: rectangle, box: [item % 2 * 40.5 - 4.5, 18 + item // 2 * (h - 18) / 4, 4.5, (h - 18) / 4],
         fill: grey-soft, stroke: ink, thickness: 0.5}
      - {shape: circle, box: [0, 0, w, w], fill: brown, stroke: ink, thickness: 0.6}
      - {shape: rectangle, box: [0.3, 18, w - 0.6, h - 18], fill: {linear: [brown, brown-dark]}}
      - for: 5
        let: {x: "{{ (item + 1) * 6 }}"}
        line: [[x, "18 - sqrt(324 - (x - 18) * (x - 18))"], [x, h]]
        stroke: ink
        thickness: 0.4
      - {shape: rectangle, for: 2, box: [0, 16 + item * 22, w, 3.2], fill: ink}
      - {shape: circle, for: 12, at: [3 + item % 6 * 6, 17.6 + item // 6 * 22, 1.2], fill: grey-soft}
      - {shape: circle, at: [w - 7, 29, 5.5], stroke: gold, thickness: 1}
      - {line: [[-4.5, h], [w + 4.5, h]], stroke: orange-vivid, thickness: 0.8}
  - {icon: door, at: [50%, 50%, 40], color: ink, ink: low}
