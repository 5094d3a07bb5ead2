"""Check, print and play tabletop dungeon games written in YAML."""
