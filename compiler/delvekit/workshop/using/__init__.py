"""What is done with a piece or a set once it is made: playing it at once, and publishing."""
