"""For the games that are not yet hosts."""

from collections import Counter
from collections.abc import Iterable

from delvekit.diagnostics import series, several
from delvekit.pack import Pack
from delvekit.schemas import game_schema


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
