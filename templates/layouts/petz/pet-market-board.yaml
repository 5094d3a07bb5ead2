extends: board
let: {head: 8}
front:
  - for: "[[piece.young, 'egg', 'orange'], [piece.older, 'pet', 'brown']]"
    as: column
    rows: 1
    gutter: 3
    box: [3, head + 2, w - 6, 198]
    group:
      - for: column[0]
        box: [0, 66.5 * loop.index0, w, 64.5]
        use: area
        let: {label: "{{ item.label }}", note: "{{ item.note }}", emblem: "{{ column[1] }}", tone: "{{ column[2] }}"}
  - for: piece.stands
    rows: 1
    gutter: 2
    box: [3, head + 202, w - 6, h - head - 205]
    use: area
    let: {label: "{{ item.label }}", emblem: "{{ item.icon }}", tone: "{{ 'red' if item.icon == 'meat' else 'green' }}"}
