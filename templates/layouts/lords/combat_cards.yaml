extends: card
let: {tone: purple, default_icon: crystal-wand, deck_icon: crossed-swords, deck: "{{ phrase('Combat') }}"}
front:
  - id: fatigue
    box: [rim + 1.5, rim + 1.5, 14, 8]
    group:
      - {use: entry, let: {amount: "{{ face.fatigue }}", goods: fatigue}}
