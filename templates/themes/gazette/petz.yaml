# The same shop in faded inks.
pattern: plain
shades:
  vivid: {mix: white, by: 58}
fonts:
  display:
    - {regular: "fontpkg_fredoka/files/Fredoka[wdth,wght].ttf", weight: 500}
