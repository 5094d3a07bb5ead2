# A free-form coaster.
extends: cards
stock: coaster
size: square
let:
  default_icon: beer
  band: 10.5
  split: "{{ h * (0.3 if wordy else 0.4 if stats else 0.46) }}"
  text_size: 10.5
