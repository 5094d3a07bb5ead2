extends: card
let: {tone: yellow, default_icon: trophy, deck: "{{ phrase('Title') }}"}
