# A game is a card, and a combat scenario a puzzle sheet.
size: "{{ 'sheet' if piece.combat else 'poker' }}"
background: "{{ 'paper' if piece.combat else 'teal-frame' }}"
front:
  - {use: puzzle, if: piece.combat}
  - {use: card, if: not piece.combat, let: {tone: teal, default_icon: locked-fortress}}
