colors:
  # The Boss's tone, which is dark here too.
  stout: "#1d1b1e"
  stout-panel: "#1d1b1e"
  stout-pattern: "#3d382e"
  stout-halo: "#101014"
  stout-figure: "#fffdf8"
  gold: "#dcc07a"
fonts:
  display:
    - {regular: "fontpkg_fraunces/files/Fraunces[SOFT,WONK,opsz,wght].ttf", weight: 650}
