extends: coaster
let: {tone: red, default_icon: monster-skull, word: "{{ phrase('Monster') }}"}
