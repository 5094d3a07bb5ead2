"""What a game hands to the shared code, which never names one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from delvekit.diagnostics import Fault
from delvekit.pack import Pack, Piece


@dataclass(frozen=True)
class Game:
    """A game's definition. Its schema, layouts and bundled sets are found by its id."""

    id: str
    title: str
    lint: Callable[[Pack], Iterable[Fault]] = lambda pack: ()
    """Faults of the set's own pieces, judged against all that it uses."""
    face: Callable[[Pack, str, Piece], dict[str, Any]] = lambda pack, kind, piece: {}
    """What is generated for a piece's layout: `subtitle`, `rules` (paragraphs) and so on."""
    extras: Callable[[Pack], dict[str, list[Piece]]] = lambda pack: {}
    """Boards, tokens and reference cards, by kind: printed from the content, never written."""
