"""Which pieces a print holds."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from delvekit.diagnostics import UsageError, suggest
from delvekit.keyword_names import KEYWORDS
from delvekit.pack import Pack, Piece


class Order(NamedTuple):
    kind: str
    piece: Piece
    copies: int


def everything_by_kind(pack: Pack) -> dict[str, list[Piece]]:
    """Pieces, then what the game draws from them: boards, tokens and the like."""
    found = {kind: list(pieces) for kind, pieces in pack.pieces.items() if kind != KEYWORDS}
    for kind, pieces in pack.print.get("extras", {}).items():
        found[kind] = found.get(kind, []) + pieces
    return found


def pool(pack: Pack) -> list[Order]:
    """All that can be printed, the used sets' pieces too."""
    needed = pack.print.get("copies", {})
    return [
        Order(kind, piece, needed.get(kind, {}).get(piece["id"]) or piece.get("count", 1))
        for kind, pieces in everything_by_kind(pack).items()
        for piece in pieces
        if not piece.get("owned")
    ]


def own(pack: Pack) -> list[Order]:
    return [order for order in pool(pack) if pack.is_own(order.piece)]


def listed(pack: Pack, wanted: Iterable[tuple[str, str, int]]) -> list[Order]:
    """Orders for `(kind, id, copies)`. Owned pieces are left out: the designer has them."""
    pieces = {(order.kind, order.piece["id"]): order.piece for order in pool(pack)}
    return [
        Order(kind, pieces[kind, id], n) for kind, id, n in wanted if (kind, id) in pieces and n
    ]


def of_kinds(pack: Pack, orders: list[Order], kinds: Sequence[str]) -> list[Order]:
    known = [kind for kind, pieces in everything_by_kind(pack).items() if pieces]
    chosen = set()
    for written in kinds:
        word = written.strip().casefold().replace("-", "_")
        plurals = (word, f"{word}s", f"{word}es", f"{word[:-1]}ies")
        if not (found := [kind for kind in known if kind in plurals]):
            raise UsageError(
                f"This set has no pieces of the kind '{written}'. {suggest(word, known)}"
            )
        chosen.add(found[0])
    return [order for order in orders if order.kind in chosen]


def named(pack: Pack, orders: list[Order], references: Sequence[str]) -> list[Order]:
    """By id, then by name, in any letter case."""
    chosen: dict[tuple[str, str], Order] = {}
    for reference in references:
        wanted = reference.strip().casefold()
        found = [o for o in orders if o.piece["id"].casefold() == wanted]
        found = found or [o for o in orders if o.piece["name"].casefold() == wanted]
        if not found:
            hint = suggest(reference, [order.piece["id"] for order in orders])
            if any(p and p.get("owned") for p in (pack.find(k, reference) for k in pack.pieces)):
                hint = "It is marked as owned."
            raise UsageError(f"There is no piece '{reference}' to print. {hint}".strip())
        chosen |= {(order.kind, order.piece["id"]): order for order in found}
    return list(chosen.values())
