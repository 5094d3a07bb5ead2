# Small enough for a space of an HP track.
size: 10mm
shape: rounded
safe: 0.5
background: red-vivid
front:
  - {icon: "{{ piece.icon }}", at: [50%, 50%, 7.5], color: ink}
