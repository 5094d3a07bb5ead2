extends: tile
size: 56mm x 56mm
let: {tone: purple, default_icon: artifact, word: "{{ phrase('Artifact') }}"}
