"""The rules of One Deck Dungeon, in rulebook order."""
