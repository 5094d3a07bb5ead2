"""What a game tells someone who has never seen it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from delvekit.pack import Pack


@dataclass(frozen=True)
class Help:
    """All of it is markup. A test finds `how_to_play` and `terms` on the game's rules page."""

    how_to_play: Sequence[str] = ()
    printed: Sequence[str] = ()
    """The kit's own rules. A paragraph that opens in bold explains the term that it opens with."""
    terms: Mapping[str, str] = field(default_factory=dict)
    """What the print has no room for."""
    icons: Mapping[str, str] = field(default_factory=dict)
    """What each icon stands for, by its name."""


def printed_lines(pack: Pack, kind: str) -> list[str]:
    """The paragraphs of a reference card or a sheet of rules."""
    sheets = pack.print.get("extras", {}).get(kind, ())
    lines = [line for sheet in sheets for line in sheet.get("lines", ())]
    return [line["text"] for line in lines if not line["heading"]]
