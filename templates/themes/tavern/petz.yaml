# A pet shop in sugared-almond colours.
pattern: plain
colors:
  paper: "#fffdfa"
  ink: "#35243d"
  muted: "#655570"
  red: "#bd3345"
  orange: "#ab4d14"
  yellow: "#826400"
  green: "#27753f"
  teal: "#0f7370"
  blue: "#2c66ad"
  purple: "#7448b8"
  pink: "#b53277"
  brown: "#82583f"
  grey: "#5d6080"
  # The four colours of need differ in lightness too: yellow, green, purple, then red.
  yellow-vivid: "#ffe477"
  green-vivid: "#8fdc9b"
  purple-vivid: "#c3a3f7"
  red-vivid: "#fa7f86"
  orange-vivid: "#ffb27d"
  teal-vivid: "#7fd9cf"
  blue-vivid: "#93c6fa"
  pink-vivid: "#fba3cb"
  brown-vivid: "#dfba98"
  grey-vivid: "#bbbfdc"
  red-panel: "#ffd9d9"
  orange-panel: "#ffe3c9"
  yellow-panel: "#fff4c2"
  green-panel: "#d6f4d6"
  teal-panel: "#ccf3ec"
  blue-panel: "#d6eaff"
  purple-panel: "#eadfff"
  pink-panel: "#ffddec"
  brown-panel: "#f7e7d5"
  grey-panel: "#e4e6f5"
shades:
  dark: {mix: ink, by: 55}
  pale: {mix: paper, by: 90}
  soft: {mix: paper, by: 66}
  vivid: {mix: white, by: 58}
  frame: {mix: ink, by: 20}
  trim: {mix: paper, by: 100}
  panel: {mix: white, by: 84}
  pattern: {mix: white, by: 74}
  halo: {mix: white, by: 100}
  figure: {mix: ink, by: 28}
  shadow: {mix: white, by: 76}
fonts:
  display:
    - {regular: "fontpkg_fredoka/files/Fredoka[wdth,wght].ttf", weight: 600}
