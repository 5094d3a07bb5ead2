extends: board
let:
  head: 8
  deck_names: "{{ {'green': phrase('green needs'), 'red': phrase('red needs'), 'yellow': phrase('yellow needs'), 'purple': phrase('purple needs')} }}"
front:
  - for: "[[piece.cages, 'cage', 'blue'], [piece.add_ons, 'add-on', 'teal'], [piece.artifacts, 'artifact', 'purple']]"
    as: column
    rows: 1
    gutter: 3
    box: [3, head + 2, w - 6, 176]
    group:
      - for: column[0]
        box: [0, 59 * loop.index0, w, 57.5]
        use: area
        let: {label: "{{ item.label }}", note: "{{ item.note }}", emblem: "{{ column[1] }}", tone: "{{ column[2] }}"}
  - if: piece.add_ons | length < 3 and piece.artifacts | length < 3
    box: [65.3, head + 120, w - 68.3, 57.5]
    group:
      - {shape: rectangle, radius: 4, fill: brown-panel, stroke: brown-vivid}
      - box: [4, 3, w - 8, h - 6]
        size: 11
        space: 0.5
        text:
          - {text: "{{ phrase('What the need decks hold') }}", font: display, size: 14, color: brown-dark}
          - {text: "{{ piece.decks | markup }}"}
          - {text: "{{ phrase('An empty deck takes its shuffled discards. With none, use a stand-in for its dominant need, the first listed.') }}", size: 8.5, color: muted}
  - for: piece.colors
    rows: 1
    gutter: 1.2
    box: [3, head + 180, w - 6, h - head - 183]
    use: area
    let: {label: "{{ deck_names[item] | capitalize }}", emblem: "{{ item }}", tone: "{{ item }}", note: "{{ phrase('Discards lie below the board.') }}"}
