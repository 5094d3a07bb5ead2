"""The workbench: a live gallery, prints, simulations and play, in a browser."""
