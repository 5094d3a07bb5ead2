"""What abilities are written in: the kinds of word, a game's declarations, and their lint."""
