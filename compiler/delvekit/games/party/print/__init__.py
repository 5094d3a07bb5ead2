"""What is printed for Dungeon Party."""
