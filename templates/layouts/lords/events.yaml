extends: card
let: {tone: orange, default_icon: uncertainty, deck: "{{ phrase('Event') }}"}
