"""Need cards, potions, tokens and boards: printed from the figures, and never written."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from delvekit.games.petz import boards, market_boards
from delvekit.games.petz.cards import COLORS, NEEDS
from delvekit.games.petz.spaces import COUNTS
from delvekit.games.petz.summary import need_rule, summary
from delvekit.pack import Pack, Piece
from delvekit.schemas import game_schema

PLAYER_TONES = ("blue", "orange", "pink", "teal")
_SUPPLY = {
    "gold": ("Gold", "yellow", 40),
    "vegetables": ("Vegetable", "green", 18),
    "meat": ("Meat", "red", 18),
    "manure": ("Manure", "brown", 28),
    "suffering": ("Suffering", "grey", 18),
    "mutation": ("Mutation", "purple", 10),
}
"""Tokens are unlimited (Z1); these are enough for most games."""


def extras(pack: Pack) -> dict[str, list[Piece]]:
    """A set prints these as its own if it is a whole game, or if it has changed them."""
    pieces = [piece for kind in pack.pieces for piece in pack.of(kind)]
    is_whole = all(map(pack.is_own, pieces)) and all(map(pack.of, ("pets", "cages", "customers")))
    has_the_box = 2 * sum(bool(piece.get("owned")) for piece in pieces) > len(pieces)
    usual = _usual()
    made = _made(pack.figures, pack.options)
    for kind, found in made.items():
        for at, piece in enumerate(found):
            is_changed = piece not in usual[kind]
            origin = pack.id if is_whole or is_changed else "petz"
            found[at] = piece | {"origin": origin, "owned": has_the_box and not is_changed}
    return made


@cache
def _usual() -> dict[str, list[Piece]]:
    def defaults(part: Mapping[str, Any]) -> Any:
        if "properties" in part:
            return {key: defaults(each) for key, each in part["properties"].items()}
        return part["default"]

    properties = game_schema("petz").properties
    return _made(defaults(properties["figures"]), defaults(properties["options"]))


def _made(figures: Mapping[str, Any], options: Mapping[str, Any]) -> dict[str, list[Piece]]:
    potion = {"id": "potion", "name": "Potion", "count": figures["potions"]}
    panels = summary(figures, options)
    screen = {"id": "screen", "name": "Screen", "count": max(COUNTS), "panels": panels}
    return {
        "needs": _needs(figures),
        "potions": [potion] * bool(figures["potions"]),
        "tokens": _tokens(figures),
        "markers": _markers(figures),
        "boards": [
            boards.central(figures),
            market_boards.pet_market(figures),
            market_boards.goods_market(figures),
            *boards.progress(figures),
            boards.reputation(figures),
            *boards.display(figures),
            boards.burrow(figures),
        ],
        "screens": [screen],
    }


def _needs(figures: Mapping[str, Any]) -> list[Piece]:
    return [
        {
            "id": f"{color}-{need}",
            "name": f"{color.capitalize()} {need}",
            "count": deck[need],
            "color": color,
            "need": need,
            "dominant": deck["dominant"],
            "rule": need_rule(figures, need),
        }
        for color in COLORS
        for deck in [figures["need_decks"][color]]
        for need in NEEDS
        if deck[need]
    ]


def _token(id: str, name: str, count: int, icon: str, tone: str, **more: Any) -> Piece:
    return {"id": id, "name": name, "count": count, "icon": icon, "tone": tone, **more}


def _tokens(figures: Mapping[str, Any]) -> list[Piece]:
    imps = figures["start"]["imps"] + len(figures["start"]["waiting"])
    blockers = len(figures["loops"]) * max(map(len, figures["blockers"].values()))
    tokens = [
        _token(f"imp-{player}", f"Player {player}", imps, "imp", tone, player=player)
        for player, tone in enumerate(PLAYER_TONES, 1)
    ]
    tokens += [_token(id, name, n, id, tone) for id, (name, tone, n) in _SUPPLY.items()]
    tokens += [
        _token("blocker", "Blocker", blockers, "blocker", "grey"),
        _token("starter", "Starts", 1, "mdi:flag", "red"),
        _token("round", "Round", 1, "hourglass", "brown"),
    ]
    return [token for token in tokens if token["count"]]


def _markers(figures: Mapping[str, Any]) -> list[Piece]:
    plots = figures["plots"]["rows"] * figures["plots"]["columns"]
    markers = [_token("size", "Size marker", plots * max(COUNTS), "pet", "brown")]
    return markers + [
        _token(f"score-{player}", f"Player {player}'s score", 1, "star", tone, player=player)
        for player, tone in enumerate(PLAYER_TONES, 1)
    ]
