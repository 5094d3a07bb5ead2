extends: board
size: "194mm x {{ 14 + 61 * (piece.rows | length) }}mm"
front:
  - for: piece.rows
    as: row
    box: [2, head + 2 + 61 * loop.index0, w - 4, 59]
    group:
      - {shape: rectangle, radius: 4, fill: yellow-panel, ink: full}
      - {badge: "{{ row.label }}", at: [12, 11.5, 18], fill: pink-vivid, font: display, size: "24 if row.label | length < 3 else 15"}
      - {text: "{{ row.note }}", box: [1, 22, 22, 35], size: 8.5, leading: 1.05, valign: top}
      - for: row.slots
        if: item
        use: area
        box: [24.5 + 82.5 * loop.index0, 1, 81, 57]
        let:
          tone: "{{ 'pink' if item.icon == 'customer' else 'teal' }}"
          label: "{{ item.name }}"
          emblem: "{{ item.icon }}"
          note: "{{ item.note }}"
