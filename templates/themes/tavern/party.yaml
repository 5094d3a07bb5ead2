# A beer mat: pulp board, brewery colours and a label's soft black letters.
pattern: lattice
colors:
  paper: "#f9ebcb"
  green: "#3b6b22"
  orange: "#a84a00"
  red: "#a81e22"
  purple: "#6b2c80"
  yellow-panel: "#e9a820"
  yellow-pattern: "#f2bc42"
  yellow-halo: "#f6cf6c"
  yellow-figure: "#3a2408"
  # The Boss's tone.
  stout: "#241a17"
  stout-pattern: "#4a3820"
shades:
  pattern: {mix: white, by: 1}
  panel: {mix: black, by: 13}
fonts:
  display:
    - {regular: "fontpkg_fraunces/files/Fraunces[SOFT,WONK,opsz,wght].ttf", weight: 850}
