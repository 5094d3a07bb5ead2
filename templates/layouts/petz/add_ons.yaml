extends: tile
let: {tone: teal, default_icon: add-on, word: "{{ phrase('Add-on') }}"}
