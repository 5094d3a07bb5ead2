"""The pack: a set's resolved pieces as plain data, the only content that press and engine read."""

from delvekit.pack.model import Pack, Piece, Source
from delvekit.pack.storage import from_data, to_data

__all__ = ["Pack", "Piece", "Source", "from_data", "to_data"]
