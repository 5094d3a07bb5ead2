# A part that fills a back: a target, with an emblem or a numeral in its bull and a word across it.
let:
  tone: brown
  emblem: ""
  word: ""
  numeral: ""
  rim: 3
  disc: "{{ min(w, h) * 0.7 }}"
  rise: "{{ 0.17 if word else 0 }}"
front:
  - clip: piece
    inset: rim
    group:
      - {use: picture, let: {art: "", emblem: "{{ '' if numeral else emblem }}", emblem_size: "{{ disc * 0.5 }}", emblem_y: "{{ h / 2 - disc * rise }}"}}
      - {text: "{{ numeral }}", at: [50%, h / 2 - disc * rise, disc * 0.54, disc * 0.44], font: display, caps: true, size: disc * 1.2, leading: 0.85, lines: 1}
      - use: banner
        if: word
        box: [0, h / 2 + disc * 0.2, w, disc * 0.26]
        let: {title: "{{ word }}", title_left: "{{ rim + 2 }}", title_right: "{{ rim + 2 }}"}
  - use: border
