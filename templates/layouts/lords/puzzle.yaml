# A part: a combat scenario's sheet, which is all that one needs to play it with a pencil.
let:
  cell: "{{ min(90 / figures.grid.columns, 66 / figures.grid.rows) }}"
front:
  - {shape: rectangle, box: [0, 0, w, 4], fill: red-frame, ink: full}
  - {shape: rectangle, box: [2.2, 15.5, w - 4.4, h - 17.7], stroke: ink, thickness: 0.7}
  - {use: banner, box: [0, 3.5, w, 12], let: {tone: red, title_size: 26, title_left: 5, title_right: 5}}
  - box: [6, 16.5, w - 12, 18]
    text:
      - {text: "{{ face.subtitle }}", bold: true, size: 9.5, color: red-dark}
      - {text: "{{ face.rules | markup }}", size: 15}
      - {text: "{{ piece.flavor | markup }}", italic: true, size: 9.5, color: muted}
  - {text: "{{ phrase('Your dungeon') }}", box: [6, 35, 90, 7], font: display, size: 13, align: left}
  - for: face.cells
    columns: figures.grid.columns
    box: [6, 42.5, cell * figures.grid.columns, cell * figures.grid.rows]
    group:
      - shape: rectangle
        fill: "{{ 'blue-pale' if item.conquered else 'green-soft' if item.room else 'white' if item.dug else 'brown-soft' }}"
        stroke: "{{ 'ink' if item.dug else 'none' }}"
        thickness: 0.5
        if: item.dug or not low_ink
      - if: item.dug
        box: [0.5, 0.5, w - 1, h - 1]
        leading: 0.95
        space: 0.1
        text:
          - {text: "{{ item.place }}", bold: true, size: 10}
          - {text: "{{ item.room or (phrase('entrance') if item.entrance else phrase('tunnel')) }}", if: cell > 12, size: 7.5}
          - {text: "{{ phrase('[conquered] lost') }}", if: item.conquered, bold: true, size: 7.5}
  - for: face.stock
    rows: 1
    box: [6, 110, 84, 7]
    group:
      - {text: "[{{ item.icon }}] {{ item.text }}", size: 11}
  - {text: "{{ phrase('The party, front first') }}", box: [98, 35, 86, 7], font: display, size: 13, align: left}
  - for: face.party
    columns: 1
    gutter: 1
    box: [98, 42.5, 86, "min(74, (face.party | length) * 16)"]
    group:
      - {shape: rectangle, fill: blue-pale, stroke: blue}
      - box: [2, 0.4, 44, h - 0.8]
        align: left
        leading: 1
        space: 0.1
        text:
          - {text: "{{ item.name }}", bold: true, size: 11}
          - text: >-
              {{ item.told or {
              'warrior': phrase('{role}, {hp} hp', role=item.subtitle, hp=item.hp),
              'thief': phrase('{role}, {hp} hp, disarm {n}', role=item.subtitle, hp=item.hp, n=item.power),
              'priest': phrase('{role}, {hp} hp, heal {n}', role=item.subtitle, hp=item.hp, n=item.power),
              'wizard': phrase('{role}, {hp} hp, magic {n}', role=item.subtitle, hp=item.hp, n=item.power),
              'paladin': phrase('{role}, {hp} hp, each power {n}', role=item.subtitle, hp=item.hp, n=item.power)
              }[item.role] }}
            size: 9
      - {icons: "mdi:heart-outline", count: item.hp, box: [47, h / 2 - 2.5, w - 49, 5], align: right, gap: 0.2, color: red}
  - {text: "{{ phrase('Your defences') }}", box: [6, 119, 90, 7], font: display, size: 13, align: left}
  - {text: "{{ face.defences | markup }}", box: [6, 126.5, w - 12, 56], size: 10.5, align: left, valign: top}
  - {text: "{{ phrase('The combat cards') }}", box: [6, 183, 90, 7], font: display, size: 13, align: left}
  - for: face.cards
    columns: "max(3, face.cards | length) if face.cards | length <= 5 else 5"
    gutter: 1.5
    box: [6, 190.5, w - 12, 33]
    group:
      - {shape: rectangle, fill: purple-pale, stroke: purple}
      - box: [1.5, 1, w - 3, h - 2]
        valign: top
        leading: 1.02
        text:
          - {text: "{{ loop.index }}. {{ item.name }}", bold: true, size: 10.5}
          - {text: "{{ item.subtitle }}", size: 8.5, bold: true, color: purple-dark}
          - {text: "{{ item.rules | markup }}", size: 9.5}
  - {text: "{{ face.reminder | markup }}", box: [6, 226, w - 12, 30], size: 9, align: left, valign: top}
