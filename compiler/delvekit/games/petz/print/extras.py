"""Need cards, potions, tokens and boards: printed from the figures, and never written."""

from collections.abc import Sequence
from typing import Any

from delvekit.abilities import Data
from delvekit.games.petz.pieces import pieces_of
from delvekit.games.petz.print import boards, market_boards
from delvekit.games.petz.print.summary import need_rule, summary
from delvekit.games.petz.words.cards import COLORS, NEEDS
from delvekit.games.petz.words.nouns import COLOR_NAMES, NEED_NAMES
from delvekit.games.petz.words.spaces import COUNTS
from delvekit.pack import Pack, Piece
from delvekit.phrases import Pattern, capital, phrase
from delvekit.schemas import game_schema

PLAYER_TONES = ("blue", "orange", "pink", "teal")
_SUPPLY = {
    "gold": (Pattern("Gold"), "yellow", 40),
    "vegetables": (Pattern("Vegetable"), "green", 18),
    "meat": (Pattern("Meat"), "red", 18),
    "manure": (Pattern("Manure"), "brown", 28),
    "suffering": (Pattern("Suffering"), "grey", 18),
    "mutation": (Pattern("Mutation"), "purple", 10),
}
"""Tokens are unlimited (Z1); these are enough for most games."""


def extras(pack: Pack) -> dict[str, list[Piece]]:
    """A set prints these as its own if it is a whole game, or if it has changed them."""
    pieces = [piece for kind in pack.pieces for piece in pack.of(kind)]
    is_whole = all(map(pack.is_own, pieces)) and all(map(pack.of, ("pets", "cages", "customers")))
    has_the_box = 2 * sum(bool(piece.get("owned")) for piece in pieces) > len(pieces)
    usual = _usual()
    made = _made(pack.figures, pack.options, _own_needs(pack))
    for kind, found in made.items():
        for at, piece in enumerate(found):
            is_changed = piece not in usual[kind]
            origin = pack.id if is_whole or is_changed else "petz"
            found[at] = piece | {"origin": origin, "owned": has_the_box and not is_changed}
    return made


def _usual() -> dict[str, list[Piece]]:
    def defaults(part: Data) -> Any:
        if "properties" in part:
            return {key: defaults(each) for key, each in part["properties"].items()}
        return part["default"]

    properties = game_schema("petz").properties
    return _made(defaults(properties["figures"]), defaults(properties["options"]))


def _made(figures: Data, options: Data, own_needs: Sequence[Piece] = ()) -> dict[str, list[Piece]]:
    potion = {"id": "potion", "name": phrase("Potion"), "count": figures["potions"]}
    panels = summary(figures, options)
    screen = {"id": "screen", "name": phrase("Screen"), "count": max(COUNTS), "panels": panels}
    return {
        "needs": [*_needs(figures), *own_needs],
        "potions": [potion] * bool(figures["potions"]),
        "tokens": _tokens(figures),
        "markers": _markers(figures),
        "boards": [
            boards.central(figures),
            market_boards.pet_market(figures),
            market_boards.goods_market(figures, own_needs),
            *boards.progress(figures),
            boards.reputation(figures),
            *boards.display(figures),
            boards.burrow(figures),
        ],
        "screens": [screen],
    }


def _needs(figures: Data) -> list[Piece]:
    return [
        {
            "id": f"{color}-{need}",
            "name": capital(
                phrase("{color} {need}", color=COLOR_NAMES[color], need=NEED_NAMES[need])
            ),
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


def _own_needs(pack: Pack) -> list[Piece]:
    """Z119."""
    return [
        {
            "id": f"{color}-{need['id']}",
            "name": capital(phrase("{color} {need}", color=COLOR_NAMES[color], need=need["name"])),
            "count": count,
            "color": color,
            "need": need["id"],
            "title": need["name"],
            "emblem": need.get("icon", "types"),
            "dominant": pack.figures["need_decks"][color]["dominant"],
            "rule": pieces_of(pack).need_rule(need["id"]),
        }
        for need in pack.of("need_types")
        for color, count in need["cards"].items()
    ]


def _token(id: str, name: str, count: int, icon: str, tone: str, **more: object) -> Piece:
    return {"id": id, "name": name, "count": count, "icon": icon, "tone": tone, **more}


def _tokens(figures: Data) -> list[Piece]:
    imps = figures["start"]["imps"] + len(figures["start"]["waiting"])
    blockers = len(figures["loops"]) * max(map(len, figures["blockers"].values()))
    tokens = [
        _token(f"imp-{player}", phrase("Player {n}", n=player), imps, "imp", tone, player=player)
        for player, tone in enumerate(PLAYER_TONES, 1)
    ]
    tokens += [_token(id, name(), n, id, tone) for id, (name, tone, n) in _SUPPLY.items()]
    tokens += [
        _token("blocker", phrase("Blocker"), blockers, "blocker", "grey"),
        _token("starter", phrase("Starts"), 1, "mdi:flag", "red"),
        _token("round", phrase("Round"), 1, "hourglass", "brown"),
    ]
    return [token for token in tokens if token["count"]]


def _markers(figures: Data) -> list[Piece]:
    plots = figures["plots"]["rows"] * figures["plots"]["columns"]
    markers = [_token("size", phrase("Size marker"), plots * max(COUNTS), "pet", "brown")]
    return markers + [
        _token(
            f"score-{player}",
            phrase("Player {n}'s score", n=player),
            1,
            "star",
            tone,
            player=player,
        )
        for player, tone in enumerate(PLAYER_TONES, 1)
    ]
