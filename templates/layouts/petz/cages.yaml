extends: tile
let: {word: "{{ phrase('Cage') }}", split: "{{ h * (0.33 if wordy else 0.42) }}"}
front:
  - id: picture
    let: {emblem_size: "{{ min(14, (split - rim) * 0.66) }}"}
  - {id: walls, use: walls, box: [rim + 0.6, rim + 1.2, w - 2 * rim - 1.2, 14]}
