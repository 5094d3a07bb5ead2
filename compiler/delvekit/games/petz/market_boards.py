"""The two boards on which the market's stock and the need decks lie."""

from collections.abc import Mapping
from typing import Any

from delvekit.games.petz.boards import board
from delvekit.games.petz.cards import COLORS, NEEDS
from delvekit.games.petz.spaces import NAMES
from delvekit.pack import Piece

_PLACES = 3
"""How many of a row fit on a board."""


def _places(name: str, count: int, first: str = "", last: str = "") -> list[dict[str, str]]:
    shown = min(count, _PLACES)
    notes = [first] + [""] * (shown - 2) + [last] if shown > 1 else [first] * shown
    if count > shown:
        notes[-1] = "The rest lie below the board."
    return [{"label": f"{name} {at}", "note": note} for at, note in enumerate(notes, 1)]


def pet_market(figures: Mapping[str, Any]) -> Piece:
    market, sizes = figures["market"], figures["sizes"]
    young = f"Size {sizes['young']}. At the refresh, unsold ones become older, in order."
    older = f"Size {sizes['older']}. At the refresh, each leaves 1 [meat] meat on the meat stand."
    return board(
        "pet-market",
        "Pets and food",
        "pet-market-board",
        young=_places("Young pet", market["young"], young),
        older=_places("Older pet", max(market["young"], market["older"]), older),
        stands=[
            {"label": NAMES[stand], "icon": "food" if stand == "mixed" else stand}
            for stand in ("vegetables", "mixed", "meat")
        ],
    )


def goods_market(figures: Mapping[str, Any]) -> Piece:
    market, decks = figures["market"], figures["need_decks"]
    stays = "At the refresh, only the lowest unsold one stays, and moves here."

    def make_up(color: str) -> str:
        deck = decks[color]
        held = sorted(filter(deck.get, NEEDS), key=lambda n: (n != deck["dominant"], -deck[n]))
        return f"[{color}] **{color.capitalize()}:** " + ", ".join(
            f"{deck[need]} {need}" for need in held
        )

    return board(
        "goods-market",
        "Goods and needs",
        "goods-market-board",
        cages=_places("Cage", max(market["cages"], market["new_cages"] + 1), stays),
        add_ons=_places("Add-on", max(market["add_ons"], market["new_add_ons"] + 1), stays),
        artifacts=_places("Artifact", market["artifacts"], "At the refresh, all are replaced."),
        colors=list(COLORS),
        decks=[make_up(color) for color in COLORS],
    )
