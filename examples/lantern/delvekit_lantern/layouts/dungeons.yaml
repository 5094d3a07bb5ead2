extends: rooms
let: {tone: brown, word: "{{ phrase('Dungeon') }}"}
