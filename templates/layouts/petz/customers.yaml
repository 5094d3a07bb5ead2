extends: exhibitions
let: {tone: pink, default_icon: customer, word: "{{ phrase('Customer') }}"}
