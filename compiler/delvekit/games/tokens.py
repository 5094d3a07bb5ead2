"""Tokens for the counters that a set uses, and its pieces' tags in print: alike in every game."""

from collections.abc import Iterable
from typing import Any, Final

from delvekit.abilities.core.measures import counters_given
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import escape
from delvekit.pack.searching import spelt
from delvekit.phrases import commas, phrase, title
from delvekit.regexes import regex

KIND: Final = "counter_tokens"
_COUNTERS = regex(rb'counters?":')
_FEWEST, _MOST = 8, 40
_COLORS = ("yellow", "green", "blue", "red", "purple")


def counter_tokens(pack: Pack) -> dict[str, list[Piece]]:
    """Enough of each to set every piece out, and a few over. They go with their users' set."""
    users: dict[str, list[tuple[Piece, int]]] = {}
    for pieces in [pack.of(kind) for kind in pack.pieces if kind not in ("cards", "coasters")]:
        for piece in pieces if _COUNTERS.search(spelt(pieces)) else ():
            for name, n in counters_given(piece) if _COUNTERS.search(spelt(piece)) else ():
                users.setdefault(name.casefold(), []).append((piece, max(0, n)))
    tokens = []
    for at, (name, uses) in enumerate(sorted(users.items())):
        first = next((piece for piece, _ in uses if pack.is_own(piece)), uses[0][0])
        needed = sum(n * piece.get("count", 1) for piece, n in uses)
        token = {"id": _id(name), "name": title(name), "count": min(_MOST, needed + _FEWEST)}
        is_owned = all(piece.get("owned") for piece, _ in uses)
        home = {"origin": first["origin"], "owned": is_owned}
        tokens.append(token | home | {"color": _COLORS[at % len(_COLORS)]})
    return {KIND: tokens} if tokens else {}


def tokens_for(pack: Pack, pieces: Iterable[tuple[str, str, int]]) -> list[tuple[str, str, int]]:
    """Those that a kit's pieces call for."""
    held = [pack.piece(kind, id) for kind, id, n in pieces if n and id in pack.names.get(kind, ())]
    held += pack.of("keywords")
    wanted = {_id(name.casefold()) for name, _ in counters_given(held)}
    made = pack.print.get("extras", {}).get(KIND, ())
    return [(KIND, token["id"], token["count"]) for token in made if token["id"] in wanted]


def _id(name: str) -> str:
    return "counter-" + "".join(each if each.isalnum() else "-" for each in name)


def with_tags(face: dict[str, Any], piece: Piece, unprinted: Iterable[str]) -> dict[str, Any]:
    """A face whose rules open with its tags, but for those that its game prints in its own way."""
    tags = [tag for tag in piece.get("tags", ()) if tag not in unprinted]
    if not tags:
        return face
    said = phrase("*{tags}.*", tags=commas([escape(title(tag)) for tag in tags]))
    return face | {"rules": [said, *face.get("rules", ())]}
