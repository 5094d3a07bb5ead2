"""The decks of a game, and the pieces that its dungeon pins."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from delvekit.diagnostics import FieldPath
from delvekit.engine import Blank, Flow, Pile, build_pile, draw_from
from delvekit.pack import Pack, Piece

if TYPE_CHECKING:
    from delvekit.games.lords.referee import Referee

YEARLY = ("creatures", "rooms", "adventurers", "combat_cards", "paladins")
SHARED = ("traps", "events")


class Pin(NamedTuple):
    """A piece that a dungeon names."""

    kind: str
    id: str
    year: int
    field: FieldPath


def year_of(dungeon: Piece, year: int) -> Mapping[str, Any]:
    years = dungeon.get("years", ())
    return years[year - 1] if year <= len(years) else {}


def season_of(dungeon: Piece, year: int, season: int) -> Mapping[str, list[str]]:
    seasons = year_of(dungeon, year).get("seasons", ())
    return seasons[season - 1] if season <= len(seasons) else {}


def pins_of(dungeon: Piece) -> Iterator[Pin]:
    def within(part: Mapping[str, Any], year: int, at: FieldPath) -> Iterator[Pin]:
        for key, kind in _NAMING.items():
            if isinstance(part.get(key), str):
                yield Pin(kind, part[key], year, (*at, key))
                continue
            for n, entry in enumerate(part.get(key, ())):
                yield Pin(
                    kind, entry if isinstance(entry, str) else entry["room"], year, (*at, key, n)
                )

    if combat := dungeon.get("combat"):
        yield from within(combat, combat["year"], ("combat",))
    for y, year in enumerate(dungeon.get("years", ())):
        yield from within(year, y + 1, ("years", y))
        for s, season in enumerate(year.get("seasons", ())):
            yield from within(season, y + 1, ("years", y, "seasons", s))


_NAMING = {kind: kind for kind in ("creatures", "rooms", "traps", "adventurers", "combat_cards")}
_NAMING |= {"party": "adventurers", "paladin": "paladins", "special_event": "events"}


def deck_of(pack: Pack, dungeon: Piece, kind: str, year: int | None = None) -> Pile:
    """A deck of the rules' size (L1, L2), less what the dungeon pins."""
    pins = [pin for pin in pins_of(dungeon) if pin.kind == kind]
    size = pack.figures["decks"][kind] - sum(year in (None, pin.year) for pin in pins)
    pieces = [piece for piece in pack.of(kind) if year is None or piece["year"] == year]
    reserved = Counter(pin.id for pin in pins)
    pile = build_pile(pack, kind, pieces, max(0, size), dungeon["draw"], reserved)
    pile.size = min(pile.size, pile.supply)
    return pile


def peers(kind: str, piece: Piece) -> object:
    """Pieces of one deck can take each other's place, and adventurers only within a rank."""
    if kind not in (*YEARLY, *SHARED):
        return None
    return piece.get("year"), piece.get("rank", piece.get("grade"))


def draw(
    referee: Referee,
    kind: str,
    prompt: str,
    unlisted: tuple[Blank, ...] = (),
    only: int | None = None,
) -> Flow[str]:
    """The top piece of a deck, or nothing from an empty one (L102)."""
    pile = referee.piles.get(kind)
    if not pile or not pile.size:
        return ""
    stream = f"{kind}/{referee.table.year}"
    return (yield from draw_from(pile, referee.box.pack, kind, prompt, stream, unlisted, only))


def turn_up_card(referee: Referee, round: int, only: int | None = None) -> Flow[str]:
    """A round's combat card, which is settled by the first look at it (L12)."""
    cards = referee.table.cards
    if not cards[round - 1]:
        prompt = f"Which is the combat card of round {round}?"
        cards[round - 1] = yield from draw(referee, "combat_cards", prompt, only=only)
    return cards[round - 1]
