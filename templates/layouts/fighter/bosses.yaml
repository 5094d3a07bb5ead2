extends: monsters
let: {tone: purple, default_icon: crown-of-thorns, word: "{{ phrase('Boss') }}", numeral: ""}
