"""What a game tells someone who has never seen it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from delvekit.engine import Setup
from delvekit.pack import Pack, Piece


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


def spelt(n: int) -> str:
    return ("no", "one", "two", "three", "four")[n] if 0 <= n <= 4 else str(n)


def as_played(pack: Pack, setup: Setup) -> Pack:
    """With the options that this game's players chose."""
    options = {**pack.options, **setup.options}
    return pack if options == pack.options else replace(pack, options=options)


def sheets_of(
    pack: Pack, setup: Setup, extras: Callable[[Pack], dict[str, list[Piece]]], kind: str
) -> Sequence[Piece]:
    """The printed ones, or what they would say under the players' own options."""
    played = as_played(pack, setup)
    made = pack.print.get("extras", {}) if played is pack else extras(played)
    return list(made.get(kind, ()))


def printed_lines(sheets: Sequence[Piece]) -> list[str]:
    """A reference card or a sheet of rules. A heading opens a paragraph that has no lead."""
    lines = [line for sheet in sheets for line in sheet.get("lines", ())]
    paragraphs, lead = [], ""
    for line in lines:
        if not line["heading"]:
            paragraphs.append(
                line["text"] if line["text"].startswith("**") else lead + line["text"]
            )
        lead = f"**{line['text']}.** " if line["heading"] else ""
    return paragraphs
