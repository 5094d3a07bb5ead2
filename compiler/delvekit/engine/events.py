"""What rules tell: transcripts and balance figures both come from these events."""

from typing import Any, TypeAlias

import msgspec

PieceRef: TypeAlias = tuple[str, str]
"""A piece's kind and id."""


class Event(msgspec.Struct, frozen=True, gc=False):
    """A struct, because a game makes hundreds and these are the quickest to make.

    mypyc cannot compile a struct, so nothing that runs often belongs in this module.
    """

    kind: str
    template: str
    """Our own words. Names and other content go in `data`, so that they stay text."""
    data: dict[str, Any]
    only: int | None = None
    """The one seat that may see it."""

    @property
    def text(self) -> str:
        """The line for a transcript; empty for an event that is only counted."""
        return self.template.format_map(self.data)

    def is_seen_by(self, seat: int | None) -> bool:
        return self.only is None or self.only == seat
