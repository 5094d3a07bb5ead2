size: 48mm
shape: round
safe: 2
background: "{{ tone }}-frame"
let: {tone: "{{ 'grey' if side == 'back' else 'yellow' }}"}
front:
  - {use: seal, let: {emblem: leader, word: "{{ phrase('Leader') }}", disc: 40, rim: 2}}
second_face: true
back:
  - {use: seal, let: {emblem: broken-skull, word: "{{ phrase('Defeated') }}", disc: 40, rim: 2}}
