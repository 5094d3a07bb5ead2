"""The gallery."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.responses import Response

from delvekit.diagnostics import Diagnostic
from delvekit.pack import Piece
from delvekit.press.units import PressError
from delvekit.web.live.faces import Card, Cards
from delvekit.web.live.search import folded
from delvekit.web.pages import Visit

PAGE = 300


class Shown(NamedTuple):
    kind: str
    piece: Piece
    card: Card | None
    back: str
    """The words on its back."""
    diagnostics: list[Diagnostic]


def gallery(visit: Visit) -> Response:
    good = visit.version.good
    return visit.page("gallery.html", **(_listing(visit, good.cards) if good else {}))


def _listing(visit: Visit, cards: Cards) -> dict[str, Any]:
    everything = [(kind, piece) for kind, pieces in cards.by_kind.items() for piece in pieces]
    own = [(kind, piece) for kind, piece in everything if cards.pack.is_own(piece)]
    listed = everything if visit.text("used") or not own else own
    words = folded(visit.text("q")).split()
    kinds = list(dict.fromkeys(kind for kind, _ in listed))
    levels = {str(piece["level"]) for _, piece in listed if "level" in piece}
    # A filter that is no longer on offer shows as All, and so must act as All.
    found = [
        (kind, piece)
        for kind, piece in listed
        if (visit.text("kind") not in kinds or visit.text("kind") == kind)
        and (visit.text("level") not in levels or visit.text("level") == str(piece.get("level")))
        and _mentions(cards, kind, piece, words)
    ]
    pages = max(1, -(-len(found) // PAGE))
    page = min(pages, visit.number("page", "A page", 1, 10**6) or 1)
    concerned = visit.version.by_piece()
    return {
        "shown": [
            Shown(
                kind,
                p,
                cards.get(kind, p["id"]),
                cards.printed(kind, p)[1],
                concerned.get((kind, p["id"]), []),
            )
            for kind, p in found[(page - 1) * PAGE : page * PAGE]
        ],
        "found": len(found),
        "listed": len(listed),
        "uses_others": 0 < len(own) < len(everything),
        "kinds": kinds,
        "levels": sorted(levels, key=lambda level: (len(level), level)),
        "page": page,
        "pages": ["/?" + urlencode({**visit.form, "page": n + 1}) for n in range(pages)],
    }


def _mentions(cards: Cards, kind: str, piece: Piece, words: list[str]) -> bool:
    if not words:
        return True
    told = cards.searched(kind, piece["id"])
    if all(word in told for word in words):
        return True
    printed = " ".join(cards.printed(kind, piece))
    unbroken = printed.replace("- ", "")  # a word may be hyphenated at the end of a line
    text = folded(f"{told} {printed} {unbroken}")
    return all(word in text for word in words)


def face(visit: Visit) -> Response:
    try:
        png = visit.site.live.faces.png(visit.request.path_params["name"], "large" in visit.form)
    except PressError as error:  # a save may have come without its art
        raise HTTPException(404, error.message) from None
    if png is None:
        raise HTTPException(404, "There is no such face.")
    lasting = {"Cache-Control": "private, max-age=86400, immutable"}
    return Response(png, headers=lasting, media_type="image/png")
