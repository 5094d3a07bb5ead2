# The same ledger on white paper, bound in each deck's colour.
pattern: plain
shades:
  pattern: {mix: paper, by: 56}
  shadow: {mix: paper, by: 100}
fonts:
  display:
    - {regular: "fontpkg_cinzel/files/Cinzel[wght].ttf", weight: 700}
