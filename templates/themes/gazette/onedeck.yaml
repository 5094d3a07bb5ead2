# Pale stone in place of slate.
colors:
  grey-pale: "#eef0f2"
  yellow-vivid: "#f2c835"
  pink-vivid: "#e87fb0"
  blue: "#2a5cb8"
shades:
  ground: {mix: paper, by: 100}
  slab: {mix: paper, by: 87}
  chalk: {mix: black, by: 82}
  dust: {mix: black, by: 20}
  lit: {mix: black, by: 12}
fonts:
  display:
    - regular: fontpkg_barlow_condensed/files/BarlowCondensed-Bold.ttf
