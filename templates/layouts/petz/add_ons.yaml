extends: tile
let: {tone: teal, default_icon: add-on, word: Add-on}
