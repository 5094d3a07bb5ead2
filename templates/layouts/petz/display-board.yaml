# The first plot has the starting cage printed on it.
extends: board
size: "{{ 2 + 95 * piece.columns }}mm x {{ 8 + 127 * piece.rows }}mm"
let: {head: 6.5}
front:
  - for: piece.plots
    as: plot
    columns: piece.columns
    gutter: 1.5
    box: [1.5, head + 1, w - 3, h - head - 2.5]
    group:
      - {shape: rectangle, radius: 4, fill: yellow-panel, stroke: yellow-vivid}
      - {use: area, box: [1.8, 1.5, 44.4, 56.4], if: plot != 'A', let: {tone: blue, label: "{{ phrase('Cage') }}", emblem: cage}}
      - if: plot == 'A'
        box: [1.8, 1.5, 44.4, 56.4]
        group:
          - {shape: rectangle, radius: 4, fill: blue-panel, stroke: blue, thickness: 0.8}
          - {icon: cage, at: [50%, 12, 16], color: blue}
          - {use: walls, box: [2, 4, w - 4, 14], let: {strength: "{{ piece.cage.strength }}", antimagic: "{{ piece.cage.antimagic }}"}}
          - {text: "{{ phrase('Starting cage') }}", box: [1, 24, w - 2, 8], font: display, size: 13, color: blue-dark}
          - {text: "{{ phrase('It starts with {n} [manure] manure. A new cage may cover it.', n=piece.cage.manure) }}", box: [3, 33, w - 6, 20], valign: top}
      - {use: area, box: [w - 46.2, 1.5, 44.4, 56.4], let: {tone: teal, label: "{{ phrase('Add-on') }}", emblem: add-on}}
      - use: area
        box: [1.8, h - 64.8, w - 3.6, 63.4]
        let:
          tone: orange
          label: "{{ phrase('Plot {plot}: pet', plot=plot) }}"
          emblem: pet
          note: "{{ phrase('[suffering] Suffering and [mutation] mutations lie on the pet. [manure] Manure lies on the cage.') }}"
