# A part: the boxes `spots`, on a grid of 12.6 mm cells that lie 1 mm apart.
front:
  - use: die-box
    for: spots
    as: spot
    box: [spot.x * 13.6, spot.row * 13.6, spot.span * 13.6 - 1, 12.6]
