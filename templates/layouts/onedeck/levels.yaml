stock: card
size: poker landscape
background: grey-ground
front:
  - {use: level-side, let: {limits: "{{ piece.solo }}", players: "{{ phrase('1P') }}", tone: green}}
back:
  - {use: level-side, let: {limits: "{{ piece.paired }}", players: "{{ phrase('2P') }}", tone: blue}}
