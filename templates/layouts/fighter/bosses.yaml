extends: monsters
let: {tone: purple, default_icon: crown-of-thorns, word: Boss, numeral: ""}
