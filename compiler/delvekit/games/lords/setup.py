"""Setting up: which dungeon is played, its decks and pinned pieces, and a scenario's table."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from delvekit.abilities import Data
from delvekit.diagnostics import Fault, FieldPath, UsageError
from delvekit.engine import Pile, Setup, build_pile
from delvekit.engine.choices import pick_dungeon
from delvekit.games.lords.pieces import SEATS, Box, places
from delvekit.games.lords.state import TUNNEL, Lord, Table, fresh_key
from delvekit.pack import Pack, Piece

YEARLY = ("creatures", "rooms", "adventurers", "combat_cards", "paladins")
SHARED = ("traps", "events")


def settle_setup(
    faults_of: Callable[[Pack, Piece], Iterable[Fault]], pack: Pack, setup: Setup
) -> Setup:
    """L10."""
    if setup.party or setup.skill:
        raise UsageError("Dungeon Lords has no party to pick and no skill to set.")
    dungeon = pick_dungeon(pack, setup.dungeon)
    # A used set's dungeon was checked under other figures, and with other pieces.
    for fault in faults_of(pack, dungeon):
        if fault.severity == "error":
            raise UsageError(f"{dungeon['name']} cannot be set up. {fault.message} {fault.hint}")
    if "combat" in dungeon:
        if setup.players > 1:
            raise UsageError(f"{dungeon['name']} is a combat scenario, for one player.")
        return replace(setup, dungeon=dungeon["id"], players=1)
    players = setup.players or dungeon.get("players", SEATS)
    if not 2 <= players <= SEATS:
        raise UsageError(
            f"Dungeon Lords is for 2 to {SEATS} players. To play alone, "
            "seat a bot with --bot human,smart, or pick a combat scenario with --dungeon."
        )
    return replace(setup, dungeon=dungeon["id"], players=players)


class Pin(NamedTuple):
    """A piece that a dungeon names."""

    kind: str
    id: str
    year: int
    field: FieldPath


def year_of(dungeon: Piece, year: int) -> Data:
    years = dungeon.get("years", ())
    return years[year - 1] if year <= len(years) else {}


def season_of(dungeon: Piece, year: int, season: int) -> Mapping[str, list[str]]:
    seasons = year_of(dungeon, year).get("seasons", ())
    return seasons[season - 1] if season <= len(seasons) else {}


def pins_of(dungeon: Piece) -> Iterator[Pin]:
    def within(part: Data, year: int, at: FieldPath) -> Iterator[Pin]:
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


def opening_table(box: Box, combat: Data) -> Table:
    tiles = dict.fromkeys(places(combat["tunnels"]), TUNNEL)
    tiles |= {room["at"].lower(): room["room"] for room in combat.get("rooms", ())}
    evil = combat.get("evil", box.figures["start"]["evil"])
    lord = Lord(combat["gold"], combat["food"], combat["imps"], evil, tiles)
    lord.conquered = list(dict.fromkeys(places(combat.get("conquered", ()))))
    lord.traps = list(combat.get("traps", ()))
    for id in combat.get("creatures", ()):
        lord.creatures.append(box.creature(id, lord))
    if "paladin" in combat:
        lord.party.append(box.paladin(combat["paladin"]))
    for id in combat["party"]:
        adventurer = box.adventurer(id)
        adventurer.key = fresh_key(id, [each.key for each in lord.party])
        lord.party.append(adventurer)
    cards = list(combat["combat_cards"])
    return Table([lord], "combat", combat["year"], round=1, cards=cards, shown=len(cards))
