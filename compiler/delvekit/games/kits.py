"""What to print in order to play one dungeon, and the wording that every setup sheet shares."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from delvekit.diagnostics import UsageError
from delvekit.engine import Setup
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import escape
from delvekit.phrases import Plural, all_of, phrase


@dataclass(frozen=True)
class Kit:
    pieces: Sequence[tuple[str, str, int]]
    """Kind, id and copies, of pieces and of extras. The press leaves out those that are owned."""
    title: str
    sections: Sequence[tuple[str, Sequence[str]]]
    """The setup sheet: headings, each with its paragraphs of markup."""
    drawn: Sequence[str] = ()
    """The kinds that are drawn from piles, where a kit may hold fewer than the set."""
    aside: Sequence[tuple[str, str, int]] = ()
    """Those of its pieces that wait to be called for, and are never drawn."""
    of_play: Sequence[str] = ()
    """The headings of the sections that tell how to play, and not how to set up."""
    added: Sequence[str] = ()
    """Those of the sheet's paragraphs that the game's own rulebook lacks."""
    on_pieces: Sequence[tuple[str, Sequence[str]]] = ()
    """Sections of rules that the sheet leaves out, since one of the pieces has them."""

    def copies(self) -> Counter[tuple[str, str]]:
        return _counted(self.pieces)

    def cut_from(self, pack: Pack) -> Pack:
        """The pack with no more copies to draw than the kit holds.

        A piece that is left out stays with a count of 0, since others may name it.
        """
        held = self.copies() - _counted(self.aside)
        pieces = dict(pack.pieces)
        for kind in self.drawn:
            pieces[kind] = [
                piece | {"count": min(piece["count"], held[kind, piece["id"]])}
                for piece in pack.of(kind)
            ]
        return replace(pack, pieces=pieces, whole=pack)


def _counted(pieces: Iterable[tuple[str, str, int]]) -> Counter[tuple[str, str]]:
    return Counter((kind, id) for kind, id, copies in pieces for _ in range(copies))


def dungeon_of(pack: Pack, setup: Setup) -> Piece:
    if setup.dungeon is None:
        raise UsageError("A kit is that of one dungeon: name it with --dungeon.")
    return pack.piece("dungeons", setup.dungeon)


def bold_name(pack: Pack, kind: str, id: str) -> str:
    return f"**{escape(pack.piece(kind, id)['name'])}**"


def from_your_box(
    pack: Pack, pieces: Iterable[tuple[str, str, int]], nouns: Mapping[str, Plural], *more: str
) -> list[str]:
    """A paragraph on the kit's owned pieces, if it has any. `nouns` counts each kind."""
    owned: Counter[str] = Counter()
    for kind, id, copies in pieces:
        if id in pack.names.get(kind, ()) and pack.piece(kind, id).get("owned"):
            owned[kind] += copies
    said = all_of([*(nouns[kind](n) for kind, n in owned.items()), *more])
    return [phrase("From your own box, and not printed here: {pieces}.", pieces=said)] * bool(said)
