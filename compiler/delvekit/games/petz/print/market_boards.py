"""The two boards on which the market's stock and the need decks lie."""

from collections.abc import Sequence

from delvekit.abilities import Data
from delvekit.games.petz.print.boards import board
from delvekit.games.petz.words.cards import COLORS, NEEDS
from delvekit.games.petz.words.nouns import COLOR_NAMES, NEED_NAMES
from delvekit.games.petz.words.spaces import NAMES
from delvekit.pack import Piece
from delvekit.pack.markup import escape
from delvekit.phrases import Pattern, capital, commas, phrase

_PLACES = 3
"""How many of a row fit on a board."""


def _places(name: Pattern, count: int, first: str = "", last: str = "") -> list[dict[str, str]]:
    shown = min(count, _PLACES)
    notes = [first] + [""] * (shown - 2) + [last] if shown > 1 else [first] * shown
    if count > shown:
        notes[-1] = phrase("The rest lie below the board.")
    return [{"label": name(n=at), "note": note} for at, note in enumerate(notes, 1)]


def pet_market(figures: Data) -> Piece:
    market, sizes = figures["market"], figures["sizes"]
    young = phrase(
        "Size {n}. At the refresh, unsold ones become older, in order.", n=sizes["young"]
    )
    older = phrase(
        "Size {n}. At the refresh, each leaves 1 [meat] meat on the meat stand.", n=sizes["older"]
    )
    return board(
        "pet-market",
        phrase("Pets and food"),
        "pet-market-board",
        young=_places(Pattern("Young pet {n}"), market["young"], young),
        older=_places(Pattern("Older pet {n}"), max(market["young"], market["older"]), older),
        stands=[
            {"label": NAMES[stand](), "icon": "food" if stand == "mixed" else stand}
            for stand in ("vegetables", "mixed", "meat")
        ],
    )


def goods_market(figures: Data, own_needs: Sequence[Piece] = ()) -> Piece:
    market, decks = figures["market"], figures["need_decks"]
    stays = phrase("At the refresh, only the lowest unsold one stays, and moves here.")

    def make_up(color: str) -> str:
        deck = decks[color]
        held = sorted(filter(deck.get, NEEDS), key=lambda n: (n != deck["dominant"], -deck[n]))
        counts = [(deck[need], NEED_NAMES[need]()) for need in held]
        counts += [(n["count"], escape(n["title"])) for n in own_needs if n["color"] == color]
        needs = commas(phrase("{n} {need}", n=n, need=need) for n, need in counts)
        name = capital(COLOR_NAMES[color])
        return phrase("[{icon}] **{color}:** {needs}", icon=color, color=name, needs=needs)

    return board(
        "goods-market",
        phrase("Goods and needs"),
        "goods-market-board",
        cages=_places(Pattern("Cage {n}"), max(market["cages"], market["new_cages"] + 1), stays),
        add_ons=_places(
            Pattern("Add-on {n}"), max(market["add_ons"], market["new_add_ons"] + 1), stays
        ),
        artifacts=_places(
            Pattern("Artifact {n}"),
            market["artifacts"],
            phrase("At the refresh, all are replaced."),
        ),
        colors=list(COLORS),
        decks=[make_up(color) for color in COLORS],
    )
