# The way in and the way out are both halfway down, so any two boards meet.
if: face.sides
size: "{{ face.size[0] }}mm x {{ face.size[1] }}mm"
shape: rectangle
safe: 1
background: paper
let: {tone: yellow}
front:
  - {id: floor, use: floor}
back:
  - {id: reverse, use: floor, if: piece.reverse, let: {plan: "{{ face.sides | last }}"}}
