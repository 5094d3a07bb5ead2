"""Arranging a dungeon: its parts as a game declares them, and what can be done to each."""
