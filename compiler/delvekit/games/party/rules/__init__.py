"""Dungeon Party's rules, in rulebook order."""
