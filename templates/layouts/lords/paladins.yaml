extends: adventurers
let:
  default_icon: angel-wings
  deck_tone: yellow
  deck_icon: angel-wings
  deck: "{{ phrase('Paladin') }}"
  split: "{{ h * 0.4 }}"
