"""The pack: a set's resolved pieces as plain data, the only content that press and engine read."""

from delvekit.pack.model import Pack, Piece

__all__ = ["Pack", "Piece"]
