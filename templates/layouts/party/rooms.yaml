extends: coaster
let:
  tone: "{{ level_tone }}"
  default_icon: metal-gate
  word: "{{ phrase('Room') }}"
  holder: arch
  shortest: "{{ h * (0.28 if boxy else 0.36) }}"
