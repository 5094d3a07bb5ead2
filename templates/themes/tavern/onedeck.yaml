# Dark slate, on which the dice boxes are the brightest things.
pattern: plain
colors:
  paper: "#f3f1ea"
  ink: "#14171c"
  muted: "#4d535c"
  gold: "#ffc94d"
  red: "#bd2420"
  teal: "#08727a"
  green: "#1f7340"
  purple: "#6d38c0"
  # The boxes differ in lightness too: grey-pale, yellow-vivid, pink-vivid, then blue.
  grey-pale: "#e9ecef"
  yellow-vivid: "#ffc61a"
  pink-vivid: "#ff70b0"
  blue: "#1a5fdb"
  red-lit: "#ff7a6b"
  orange-lit: "#ffb03b"
  green-lit: "#52e08a"
  teal-lit: "#4fdbd8"
shades:
  ground: {mix: "#12161d", by: 92}
  slab: {mix: "#262e3a", by: 86}
  chalk: {mix: white, by: 95}
  dust: {mix: "#c5ccd6", by: 90}
  lit: {mix: white, by: 58}
  panel: {mix: "#12161d", by: 84}
  pattern: {mix: "#12161d", by: 66}
  halo: {mix: black, by: 4}
  shadow: {mix: black, by: 88}
fonts:
  display:
    - regular: fontpkg_barlow_condensed/files/BarlowCondensed-Bold.ttf
