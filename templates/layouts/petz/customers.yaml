extends: exhibitions
let: {tone: pink, default_icon: customer, word: Customer}
