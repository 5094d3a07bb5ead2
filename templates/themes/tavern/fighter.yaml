# A fairground poster: white, red and yellow, with slab capitals.
colors:
  paper: "#fffefa"
  ink: "#17110f"
  muted: "#5c4f4a"
  red: "#cf1820"
  blue: "#1558b0"
  green: "#14742f"
  red-vivid: "#f4483c"
  orange-vivid: "#ff9420"
  yellow-vivid: "#ffd41c"
  green-vivid: "#4fc457"
  blue-vivid: "#45aaf5"
  gold: "#ffd41c"
# Pictures are light here, so what is drawn on them is dark.
shades:
  panel: {mix: white, by: 55}
  pattern: {mix: white, by: 75}
  halo: {mix: paper, by: 100}
  figure: {mix: black, by: 80}
fonts:
  display:
    - regular: fontpkg_alfa_slab_one/files/AlfaSlabOne-Regular.ttf
