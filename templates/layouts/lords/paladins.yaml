# Alone among the cards, a paladin is gold on black.
extends: adventurers
let:
  default_icon: angel-wings
  deck_tone: yellow
  deck_icon: angel-wings
  deck: "{{ phrase('Paladin') }}"
  split: "{{ h - text_room - 18.3 }}"
  gilded: true
