# The same poster in faded inks.
fonts:
  display:
    - regular: fontpkg_alfa_slab_one/files/AlfaSlabOne-Regular.ttf
