# Small enough for a pet's growth track.
size: 10mm
shape: rounded
safe: 0.5
background: "{{ piece.tone }}-vivid"
front:
  - {icon: "{{ piece.icon }}", if: not piece.player, at: [50%, 50%, 7.5], color: ink}
  - {text: "{{ piece.player }}", font: display, size: 17, leading: 0.9}
