# A part: a cage's strength and antimagic, one at each side.
let:
  strength: "{{ piece.strength }}"
  antimagic: "{{ piece.antimagic }}"
front:
  - for: "[['strength', strength, 'red', 4.6], ['antimagic', antimagic, 'purple', w - 4.6]]"
    at: ["item[3]", 7, 8.4, 14]
    group:
      - {shape: rectangle, radius: 4.2, fill: "{{ item[2] }}", stroke: paper, thickness: 0.4}
      - {text: "{{ item[1] }}", box: [0, 0.8, w, 7], font: display, size: 19, leading: 0.9, color: white}
      - {icon: "{{ item[0] }}", at: [50%, 10.3, 4.6], color: "{{ item[2] if low_ink else 'white' }}"}
