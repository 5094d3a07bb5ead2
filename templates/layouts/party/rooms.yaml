extends: coaster
let: {tone: green, default_icon: metal-gate, word: "{{ phrase('Room') }}"}
