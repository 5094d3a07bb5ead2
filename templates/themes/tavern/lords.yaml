# A ministry's ledger: parchment, black binding and sealing wax.
pattern: plain
colors:
  paper: "#f1e4c3"
  ink: "#191410"
  muted: "#594a38"
  gold: "#d9b35c"
  red: "#96201c"
  orange: "#8f4410"
  yellow: "#735808"
  green: "#2c5c38"
  teal: "#1b5a5e"
  blue: "#25487c"
  purple: "#572f7d"
  brown: "#63482c"
  grey: "#494c50"
shades:
  frame: {mix: "#120f0c", by: 93}
  panel: {mix: "#e6d3a3", by: 94}
  pattern: {mix: "#e6d3a3", by: 58}
  halo: {mix: paper, by: 100}
  figure: {mix: ink, by: 92}
  shadow: {mix: paper, by: 100}
fonts:
  display:
    - {regular: "fontpkg_cinzel/files/Cinzel[wght].ttf", weight: 800}
