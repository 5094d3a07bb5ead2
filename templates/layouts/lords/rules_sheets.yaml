extends: board
front:
  - box: [7, top - 2, w - 14, h - top - 3]
    align: left
    valign: top
    size: 10.5
    text:
      - for: piece.lines
        text: "{{ item.text | markup }}"
        font: "{{ 'display' if item.heading else 'body' }}"
        size: "13 if item.heading else 10.5"
        color: "{{ 'red' if item.heading else 'ink' }}"
