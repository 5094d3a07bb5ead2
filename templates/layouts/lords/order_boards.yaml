extends: board
size: "190mm x {{ max(260, 26 + (piece.rows | length) * 24) }}mm"
front:
  - for: piece.rows
    as: row
    columns: 1
    gutter: 2
    box: [5, top, w - 10, h - top - 5]
    group:
      - {shape: rectangle, radius: 2, fill: brown-pale, stroke: brown}
      - {icon: "{{ row.icon }}", at: [8, 50%, 12], color: brown-dark}
      - box: [15, 1, 25, h - 2]
        text:
          - {text: "{{ row.name }}", font: title, size: 14}
          - {text: "{{ row.note }}", size: 7, italic: true}
      - for: row.spaces
        as: space
        columns: piece.widest
        gutter: 1.5
        box: [41, 1.5, w - 42.5, h - 3]
        group:
          - {shape: rectangle, radius: 1.5, fill: white, stroke: brown}
          - badge: "{{ ['I', 'II', 'III', 'IV'][loop.index0] }}"
            at: [7.5, 50%, 12]
            fill: brown-soft
            size: 14
          - {text: "{{ space | markup }}", box: [14.5, 0.6, w - 15.5, h - 1.2], size: 10, align: left}
