"""What to print in order to play one dungeon, and the wording that every setup sheet shares."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from delvekit.abilities.english import several
from delvekit.diagnostics import series
from delvekit.pack import Pack
from delvekit.pack.markup import escape
from delvekit.schemas import game_schema


@dataclass(frozen=True)
class Kit:
    pieces: Sequence[tuple[str, str, int]]
    """Kind, id and copies, of pieces and of extras. The press leaves out those that are owned."""
    title: str
    sections: Sequence[tuple[str, Sequence[str]]]
    """The setup sheet: headings, each with its paragraphs of markup."""


def bold_name(pack: Pack, kind: str, id: str) -> str:
    return f"**{escape(pack.piece(kind, id)['name'])}**"


def from_your_box(pack: Pack, pieces: Iterable[tuple[str, str, int]], *more: str) -> list[str]:
    """A paragraph on the kit's owned pieces, if it has any."""
    owned: Counter[str] = Counter()
    for kind, id, copies in pieces:
        if id in pack.names.get(kind, ()) and pack.piece(kind, id).get("owned"):
            owned[kind] += copies
    nouns = game_schema(pack.game).kinds
    said = [several(n, nouns[kind], kind).replace("_", " ") for kind, n in owned.items()]
    return [f"From your own box, and not printed here: {series([*said, *more])}."] * bool(
        said or more
    )
