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
    """A reference card or a sheet of rules. A heading opens a paragraph that has no lead."""
    sheets = pack.print.get("extras", {}).get(kind, ())
    lines = [line for sheet in sheets for line in sheet.get("lines", ())]
    paragraphs, lead = [], ""
    for line in lines:
        if not line["heading"]:
            paragraphs.append(
                line["text"] if line["text"].startswith("**") else lead + line["text"]
            )
        lead = f"**{line['text']}.** " if line["heading"] else ""
    return paragraphs
