# Deep colours, sunburst panels and parchment. The default. A game lays its own over it.
pattern: rays
colors:
  paper: "#f8efdc"
  ink: "#261c15"
  muted: "#655443"
  white: "#ffffff"
  black: "#0b0708"
  gold: "#e5b955"
  red: "#a3261f"
  orange: "#a34c06"
  yellow: "#7d6000"
  green: "#286b3c"
  teal: "#14676b"
  blue: "#235a97"
  purple: "#63359e"
  pink: "#a82a6c"
  brown: "#6f5033"
  grey: "#4f5864"
  red-vivid: "#f0766a"
  orange-vivid: "#f59a3c"
  yellow-vivid: "#f7d23e"
  green-vivid: "#6cc174"
  teal-vivid: "#56c3c0"
  blue-vivid: "#6aaef0"
  purple-vivid: "#b591ec"
  pink-vivid: "#f287bb"
# Any colour may be followed by one of these: red-dark is red mixed 62% with black.
shades:
  dark: {mix: black, by: 62}
  pale: {mix: paper, by: 86}
  soft: {mix: paper, by: 60}
  vivid: {mix: white, by: 45}
  frame: {mix: black, by: 68}
  trim: {mix: gold, by: 100}
  panel: {mix: black, by: 14}
  pattern: {mix: white, by: 3}
  halo: {mix: black, by: 34}
  figure: {mix: paper, by: 100}
  shadow: {mix: black, by: 76}
fonts:
  body:
    - regular: fontpkg_alegreya_sans/files/AlegreyaSans-Medium.ttf
      bold: fontpkg_alegreya_sans/files/AlegreyaSans-ExtraBold.ttf
      italic: fontpkg_alegreya_sans/files/AlegreyaSans-MediumItalic.ttf
      bold_italic: fontpkg_alegreya_sans/files/AlegreyaSans-ExtraBoldItalic.ttf
  title:
    - regular: fontpkg_alegreya_sans/files/AlegreyaSans-ExtraBold.ttf
      italic: fontpkg_alegreya_sans/files/AlegreyaSans-ExtraBoldItalic.ttf
