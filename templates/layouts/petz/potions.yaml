extends: needs
let:
  tone: blue
  emblem: potion
  title: "{{ phrase('Potion') }}"
  rule: >-
    {{ phrase("Fills any bar, and needs nothing. When care ends, discard a card of that bar’s colour from your hand.") }}
