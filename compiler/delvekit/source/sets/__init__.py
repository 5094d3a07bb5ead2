"""A set resolved: its own pieces, and all that it takes from the sets that it uses."""
