extends: board
size: "190mm x {{ max(260, 26 + (piece.rows | length) * 24) }}mm"
front:
  - for: piece.rows
    as: row
    columns: 1
    gutter: 2
    box: [5, top, w - 10, h - top - 5]
    group:
      - {shape: rectangle, fill: brown-panel, stroke: ink, thickness: 0.2}
      - {shape: rectangle, box: [0, 0, 40, h], fill: brown-frame, ink: full}
      - {icon: "{{ row.icon }}", at: [7, 50%, 10], color: brown-trim}
      - box: [13, 1, 25.5, h - 2]
        color: paper
        text:
          - {text: "{{ row.name }}", font: "{{ 'display' if row.name | length < 14 else 'title' }}", size: 11}
          - {text: "{{ row.note }}", size: 7, italic: true}
      - for: row.spaces
        as: space
        columns: piece.widest
        gutter: 1.5
        box: [41, 1.5, w - 42.5, h - 3]
        group:
          - {shape: rectangle, fill: paper, stroke: brown, thickness: 0.2}
          - {use: wax, at: [7.5, 50%, 13.5]}
          - badge: "{{ ['I', 'II', 'III', 'IV'][loop.index0] }}"
            at: [7.5, 50%, 9.6]
            fill: red
            color: paper
            font: display
            size: 14
          - {text: "{{ space | markup }}", box: [14.5, 0.6, w - 15.5, h - 1.2], size: 10, align: left}
