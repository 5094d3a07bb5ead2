"""A set's pictures: decoding them, their colours, and how many pixels a page needs."""
