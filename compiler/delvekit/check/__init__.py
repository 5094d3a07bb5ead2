"""Runs a set all the way to a pack, and reports each fault at its source line."""
