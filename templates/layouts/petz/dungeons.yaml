extends: tile
stock: card
size: poker
corner: 3
safe: 4
let: {tone: brown, default_icon: storefront, word: "{{ phrase('Scenario') }}", rim: 3, band: 9, text_size: 10}
front:
  - {id: type, text: "{{ face.subtitle }}", size: 8}
