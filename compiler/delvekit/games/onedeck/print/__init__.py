"""What is printed for One Deck Dungeon."""
