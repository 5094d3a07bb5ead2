stock: card
size: poker landscape
background: grey-ground
front:
  - {use: hero-side, let: {hero: "{{ face.solo }}", players: "{{ phrase('1P') }}", tone: green}}
back:
  - {use: hero-side, let: {hero: "{{ face.paired }}", players: "{{ phrase('2P') }}", tone: blue}}
