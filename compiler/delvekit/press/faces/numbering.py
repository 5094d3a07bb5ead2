"""A piece's number, as in 12/30. It is the same whichever pieces a print holds."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from delvekit.pack import Pack, Piece
from delvekit.press import selection
from delvekit.press.layout.expressions import Read

_FIELDS = ("number", "total", "set_number", "set_total")


def is_read(reads: frozenset[Read]) -> bool:
    """Only then is the name taken, so a layout may still use it for a value of its own."""
    return any(("numbering", field) in reads for field in _FIELDS)


class Numbering:
    """Each set counts its own pieces. Copies share a number, and owned pieces have none."""

    def __init__(self, pack: Pack, is_drawn: Callable[[str, Piece], bool]) -> None:
        self._pack, self._is_drawn = pack.whole or pack, is_drawn

    def of(self, kind: str, piece: Piece) -> dict[str, int]:
        return self._all.get((kind, piece["id"]), {})

    @cached_property
    def _all(self) -> dict[tuple[str, str], dict[str, int]]:
        counts: Counter[object] = Counter()
        numbered = []
        for kind, piece, _ in selection.pool(self._pack):
            if self._is_drawn(kind, piece):
                # Boards and tokens that the game makes are not among the set's pieces.
                is_written = piece["id"] in self._pack.names.get(kind, ())
                among = (piece.get("origin"), is_written)
                counts.update([among, (among, kind)])
                numbered.append((kind, piece["id"], among, counts[among, kind], counts[among]))
        return {
            (kind, id): dict(
                zip(_FIELDS, (n, counts[among, kind], of_set, counts[among]), strict=True)
            )
            for kind, id, among, n, of_set in numbered
        }
