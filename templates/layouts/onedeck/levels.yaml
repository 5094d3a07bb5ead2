stock: card
size: poker landscape
background: paper
front:
  - {use: level-side, let: {limits: "{{ piece.solo }}", players: 1P, tone: green}}
back:
  - {use: level-side, let: {limits: "{{ piece.paired }}", players: 2P, tone: blue}}
