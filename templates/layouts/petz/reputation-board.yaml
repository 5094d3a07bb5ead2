extends: board
size: 190mm x 248mm
front:
  - for: range(-10, 130)
    columns: 10
    gutter: 1
    box: [3, head + 2, w - 6, h - head - 12]
    group:
      - shape: rectangle
        radius: 5
        fill: "{{ 'yellow-vivid' if item == piece.start else 'red-panel' if item < 0 else 'teal-vivid' if item % 10 == 0 else 'teal-panel' }}"
      - {text: "{{ item | signed if item < 0 else item }}", font: display, size: 15}
  - {text: "{{ phrase('For a half, put your marker on the line. Past the end, note the hundreds and start again.') }}", box: [3, h - 8.5, w - 6, 6], size: 10}
