extends: maps
let: {tone: purple}
