# An engraver's look: white paper, hatched panels, dark figures and a book face.
pattern: lattice
colors:
  paper: "#fffdf8"
  ink: "#17171a"
  muted: "#55535a"
  white: "#ffffff"
  black: "#101014"
  gold: "#e6d9b8"
  red: "#963232"
  orange: "#944f1e"
  yellow: "#756114"
  green: "#38664a"
  teal: "#29646b"
  blue: "#33558a"
  purple: "#604590"
  pink: "#963c68"
  brown: "#66523e"
  grey: "#52565e"
  red-vivid: "#e88880"
  orange-vivid: "#eba564"
  yellow-vivid: "#eed569"
  green-vivid: "#8bc296"
  teal-vivid: "#7cc2c2"
  blue-vivid: "#8bb3e3"
  purple-vivid: "#b7a0e0"
  pink-vivid: "#e89bbe"
shades:
  dark: {mix: black, by: 45}
  pale: {mix: paper, by: 90}
  soft: {mix: paper, by: 62}
  vivid: {mix: white, by: 48}
  frame: {mix: black, by: 20}
  trim: {mix: paper, by: 100}
  panel: {mix: paper, by: 90}
  pattern: {mix: paper, by: 70}
  halo: {mix: paper, by: 100}
  figure: {mix: black, by: 35}
  shadow: {mix: paper, by: 66}
fonts:
  body:
    - regular: fontpkg_crimson_text/files/CrimsonText-Regular.ttf
      bold: fontpkg_crimson_text/files/CrimsonText-Bold.ttf
      italic: fontpkg_crimson_text/files/CrimsonText-Italic.ttf
      bold_italic: fontpkg_crimson_text/files/CrimsonText-BoldItalic.ttf
    # For Greek and Cyrillic, which Crimson Text lacks.
    - regular: fontpkg_alegreya_sans/files/AlegreyaSans-Regular.ttf
      bold: fontpkg_alegreya_sans/files/AlegreyaSans-ExtraBold.ttf
      italic: fontpkg_alegreya_sans/files/AlegreyaSans-Italic.ttf
  title:
    - regular: fontpkg_crimson_text/files/CrimsonText-Bold.ttf
      italic: fontpkg_crimson_text/files/CrimsonText-BoldItalic.ttf
    - regular: fontpkg_alegreya_sans/files/AlegreyaSans-ExtraBold.ttf
