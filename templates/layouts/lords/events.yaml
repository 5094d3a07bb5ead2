extends: card
let: {tone: orange, default_icon: uncertainty, deck: Event}
