extends: card
let: {tone: brown, default_icon: castle-emblem, word: "{{ phrase('Dungeon') }}", split: "{{ h * 0.27 }}", text_size: 9}
