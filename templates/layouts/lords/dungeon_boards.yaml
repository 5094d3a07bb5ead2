# Each place takes a 40 mm tile.
extends: board
size: "{{ figures.grid.columns * 40 + 60 }}mm x {{ max(figures.grid.rows * 40, 160) + 30 }}mm"
let:
  top: 25
  across: "{{ figures.grid.columns * 40 }}"
front:
  - for: piece.cells
    columns: figures.grid.columns
    box: [5, top, across, figures.grid.rows * 40]
    group:
      - {shape: rectangle, fill: "{{ 'brown-soft' if 'core' in item.zones else 'paper' }}", stroke: ink}
      - {text: "{{ item.place }}", box: [2, 2, 12, 7], font: title, size: 16, align: left}
      - text: >-
          {{ ['upper' in item.zones and phrase('upper'), 'lower' in item.zones and phrase('lower'),
          'core' in item.zones and phrase('core'), 'rim' in item.zones and phrase('rim')] | select | join(', ') }}
        box: [2, h - 7, w - 4, 5]
        size: 9
        align: right
      - {icon: metal-gate, if: item.entrance, at: [50%, 17, 13], color: ink}
      - {text: "{{ phrase('Entrance') }}", if: item.entrance, at: [50%, 27, 30, 6], font: display, size: 12}
  - text: "{{ phrase('Invaders line up along this edge, the front one on the left.') }}"
    box: [5, 17, across, 7]
    italic: true
    size: 10
  - for: "[['imps', phrase('Idle imps')], ['shovel', phrase('Busy imps')], ['gold', phrase('Gold and food')], ['debt', phrase('Debt')], ['metal-gate', phrase('Prison')]]"
    columns: 1
    gutter: 2
    box: [across + 8, top, 47, h - top - 5]
    group:
      - {shape: rectangle, stroke: ink, thickness: 0.2}
      - {line: [[0, 10], [w, 10]], stroke: red, thickness: 0.2}
      - {icon: "{{ item[0] }}", at: [5, 5, 6], color: brown-dark}
      - {text: "{{ item[1] }}", box: [9.5, 2, w - 11, 6], font: display, size: 11, align: left}
