extends: board
size: 190mm x 128mm
let: {head: 8}
front:
  - for: piece.groups
    columns: min(piece.groups, 10)
    gutter: 1.5
    box: [3, head + 2, w - 6, 40]
    use: area
    let: {tone: orange, label: "{{ phrase('Group {n}', n=item + 1) }}"}
  - for: "[[phrase('Idle imps'), 'imp', 'orange'], [phrase('Busy imps'), 'hourglass', 'grey'], [phrase('Gold'), 'gold', 'yellow']]"
    rows: 1
    gutter: 1.5
    box: [3, head + 44, w - 6, 30]
    use: area
    let: {label: "{{ item[0] }}", emblem: "{{ item[1] }}", tone: "{{ item[2] }}"}
  - for: piece.larder
    as: shelf
    columns: 1
    gutter: 1.5
    box: [3, head + 76, w - 6, h - head - 79]
    group:
      - for: shelf.ages
        box: [item * pitch, 0, pitch - 1.5, h]
        use: area
        let:
          pitch: "{{ (w + 1.5) / (piece.larder | map(attribute='ages') | max) }}"
          tone: "{{ 'green' if shelf.food == 'vegetables' else 'red' }}"
          emblem: "{{ shelf.food }}"
          label: "{{ phrase('Spoils at ageing') if loop.last else (phrase('Fresh meat') if shelf.food == 'meat' else phrase('Fresh vegetables')) if loop.first else phrase('Older') }}"
