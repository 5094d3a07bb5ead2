extends: maps
let: {tone: red}
