# An order card.
extends: card
let:
  tone: brown
  default_icon: wooden-sign
  deck_icon: hood
  deck: "{{ phrase('Order') }}"
  split: "{{ h * 0.33 }}"
  text_size: 9.5
front:
  - {id: text, align: left}
