# A part that fills a back: the same closed door on every encounter, whatever its kind.
let: {tone: grey}
front:
  - {shape: rectangle, fill: grey-frame, ink: full}
  - for: 8
    ink: full
    let: {course: "{{ item }}"}
    group:
      - {shape: rectangle, for: 6, radius: 0.8, fill: grey-dark,
         box: ["item * w / 6.5 + (course % 2) * w / 13 + 0.5", course * h / 8 + 0.5, w / 6.5 - 1, h / 8 - 1]}
  - at: [50%, h / 2 + 0.5, 40, h - 9]
    group:
      - {shape: circle, box: [-2.5, -1, w + 5, w + 5], fill: grey-soft, ink: full}
      - {shape: rectangle, box: [-2.5, w / 2 + 1.5, w + 5, h - w / 2 - 1.5], fill: grey-soft, ink: full}
      - {shape: circle, box: [0, 1.5, w, w], fill: brown, ink: full}
      - {shape: rectangle, box: [0, w / 2 + 1.5, w, h - w / 2 - 1.5], fill: brown, ink: full}
      - for: 4
        ink: full
        let: {x: "{{ (item + 1) * 8 }}"}
        line: [[x, "21.5 - sqrt(400 - (x - 20) * (x - 20))"], [x, h]]
        stroke: brown-frame
        thickness: 0.5
      - {shape: rectangle, for: 2, box: [0, 19 + item * 22, w, 3], fill: grey-frame, ink: full}
      - {shape: circle, at: [w - 8, 32, 6], stroke: gold, thickness: 1, ink: full}
      - {icon: door, color: ink, ink: low}
