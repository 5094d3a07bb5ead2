extends: card
let: {tone: grey, default_icon: bear-trap, deck: "{{ phrase('Trap') }}"}
