"""The pieces that a game has not set out: cards in piles, tokens in bags, boards side by side."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from delvekit.pack import Piece
from delvekit.pack.tables import Ref, Spot, Table
from delvekit.phrases import phrase
from delvekit.press.export.tabletop.sheets import CARD_SIDES, Printed, is_card
from delvekit.press.layout import labels
from delvekit.press.paper.notes import Notes

_MOST_LOOSE = 6
"""More boards of one kind than this go in a bag."""


def _pile_name(kind: str, piece: Piece, part: str) -> str:
    """A kind is split as its game says, or else by year, by level and by the name on its back."""
    name, back = labels.deck_name(kind), piece.get("back")
    if part:
        return phrase("{deck}: {part}", deck=name, part=part)
    if isinstance(piece.get("year"), int):
        name = phrase("{deck}, year {n}", deck=name, n=piece["year"])
    if isinstance(piece.get("level"), int):
        name = phrase("{deck}, level {n}", deck=name, n=piece["level"])
    if isinstance(back, dict) and back.get("name", "none").casefold() != "none":
        name = phrase("{deck}: {part}", deck=name, part=back["name"])
    return name


@dataclass(frozen=True)
class Setting:
    """What is known of the game that the pieces are for."""

    table: Table = field(default_factory=Table)
    split: Callable[[str, Piece], str] = lambda kind, piece: ""
    drawn: Sequence[str] = ()
    """The kinds whose piles are shuffled. Others keep the order in which they are written."""
    seed: int = 0
    rules: Notes | None = None
    note: str = ""
    is_whole: bool = False
    """A save with a table of its own, and not some pieces to add to another."""

    def pile_name(self, kind: str, piece: Piece) -> str:
        return _pile_name(kind, piece, self.split(kind, piece))


def rows(left: Counter[Ref], printed: Mapping[Ref, Printed], setting: Setting) -> list[list[Spot]]:
    piles: dict[tuple[str, str], list[Ref]] = {}
    boards: dict[str, list[Ref]] = {}
    tokens = []
    for ref, copies in (+left).items():
        (kind, piece, _), front, _ = printed[ref]
        if is_card(front.stock):
            piles.setdefault((kind, setting.pile_name(kind, piece)), []).extend([ref] * copies)
        elif max(front.stock[:2]) > CARD_SIDES[1]:
            boards.setdefault(kind, []).extend([ref] * copies)
        else:
            tokens.append(
                Spot(piece["name"], [ref] * copies, "bagged" if copies > 1 else "face_up")
            )
    random, decks, large = Random(setting.seed), [], []
    dealt = {each.name for row in setting.table.rows for each in row if isinstance(each, Spot)}
    for (kind, name), pile in piles.items():
        name = phrase("{deck}, spare", deck=name) if name in dealt else name
        if kind in setting.drawn:
            random.shuffle(pile)
        has_backs = all(printed[ref].back for ref in pile)
        is_hidden = has_backs and (kind in setting.drawn or not setting.drawn)
        decks.append(Spot(name, pile, "face_down" if is_hidden else "face_up"))
    for kind, pile in boards.items():
        if len(pile) > _MOST_LOOSE or (setting.table.rows and len(pile) > 1):
            large.append(Spot(labels.deck_name(kind), pile, "bagged"))
        else:
            large += [Spot("", [ref]) for ref in pile]
    return [[*large, *decks], tokens]
