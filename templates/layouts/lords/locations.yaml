# An order card.
extends: card
let:
  tone: brown
  default_icon: wooden-sign
  deck_icon: hood
  deck: "{{ phrase('Order') }}"
  split: "{{ h - text_room - 18.3 }}"
  text_size: 10
front:
  - {id: text, align: left}
