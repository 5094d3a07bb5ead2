size: 48mm
shape: round
safe: 2
background: "{{ 'black' if side == 'back' else 'red' }}"
let: {tone: "{{ 'grey' if side == 'back' else 'yellow' }}", bill: "{{ 'black' if side == 'back' else 'red' }}"}
front:
  - {use: seal, let: {emblem: leader, word: "{{ phrase('Leader') }}", disc: 34, rim: 2}}
second_face: true
back:
  - {use: seal, let: {emblem: broken-skull, word: "{{ phrase('Defeated') }}", disc: 34, rim: 2}}
