# A reminder to lay by a dangerous room, which has space only for the throw's name.
extends: card
let: {tone: yellow, default_icon: dangerous, word: "{{ phrase('Throw') }}", text_size: 11}
