# The evil track, the seasons with their event tiles, and the combat rounds.
extends: board
let:
  track: "{{ range(figures.evil.least, figures.evil.most + 1) | list }}"
  season_rows: "{{ ceil(piece.seasons / 4) }}"
  rounds_top: "{{ 150 + season_rows * (55 if season_rows == 1 else 43) }}"
front:
  - {text: "{{ phrase('Evil') }}", box: [5, 18, w - 10, 8], font: display, size: 16, align: left}
  - for: track
    columns: "5 if track | length <= 15 else 8"
    gutter: 1.5
    box: [5, 27, w - 10, 108]
    let: {hunted: "{{ item >= figures.evil.paladin }}"}
    group:
      - {shape: rectangle, fill: "{{ 'purple-frame' if hunted else 'brown-panel' }}", stroke: ink}
      - {text: "{{ item }}", box: [1.5, 1, 12, 9], font: display, size: 22, leading: 1, align: left, color: "{{ 'paper' if hunted else 'ink' }}"}
      - {icon: "{{ 'angel-wings' if hunted else 'evil' }}", at: [50%, 52%, "min(w, h) * 0.42"], color: "{{ 'gold' if hunted else 'brown-pattern' }}"}
      - text: "{{ phrase('Start') if item == figures.start.evil else phrase('The paladin rides') if item == figures.evil.paladin }}"
        box: [1, h - 8, w - 2, 7]
        bold: true
        size: 10
        color: "{{ 'paper' if hunted else 'ink' }}"
  - {text: "{{ phrase('Seasons') }}", box: [5, 137, w - 10, 8], font: display, size: 16, align: left}
  - for: piece.seasons
    columns: 4
    gutter: 1.5
    box: [5, 146, w - 10, rounds_top - 152]
    group:
      - {shape: rectangle, fill: orange-panel, stroke: ink}
      - {text: "{{ phrase('Season {n}', n=loop.index) }}", box: [1, 1, w - 2, 7], font: display, size: 14}
      - text: "{{ phrase('No event, and no adventurers.') if loop.first else phrase('An event tile lies here.') }}"
        box: [4, 9, w - 8, h - 12]
        italic: true
        size: 10
  - {text: "{{ phrase('Combat') }}", box: [5, rounds_top - 5, w - 10, 8], font: display, size: 16, align: left}
  - for: figures.rounds
    rows: 1
    gutter: 1.5
    box: [5, rounds_top + 4, w - 10, h - rounds_top - 9]
    group:
      - {shape: rectangle, fill: red-pale, stroke: ink}
      - box: [1, 1, w - 2, h - 2]
        text:
          - {text: "{{ phrase('Round {n}', n=loop.index) }}", font: display, size: 14}
          - {text: "{{ phrase('Spells need {n} [magic]', n=loop.index) }}", size: 10}
