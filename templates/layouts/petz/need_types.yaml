# A reminder for the table. The need's cards are printed with the other need cards.
extends: tile
size: 56mm x 56mm
let: {tone: green, default_icon: types, word: "{{ phrase('Need') }}"}
