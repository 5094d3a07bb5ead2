extends: tile
let: {word: "{{ phrase('Cage') }}", split: "{{ max(h * 0.33, h - text_room - band - rim - 1.8) }}"}
front:
  - id: picture
    let: {emblem_size: "{{ min(14.5, (split - rim - 3) * 0.66) }}"}
  - {id: walls, use: walls, box: [rim + 0.6, "max(rim + 1.2, (split + rim + 3.4) / 2 - 7.6)", w - 2 * rim - 1.2, 14]}
  # Where there is room, it says which number is which.
  - {id: type, text: "{{ word if face.rules or piece.flavor | default('') | length > 60 else face.subtitle }}", caps: false, size: 7.5}
