"""What is arranged: a combat scenario's table and goal, or what a whole game pins."""

from typing import Any

from delvekit.diagnostics import FieldPath
from delvekit.games.arranging import (
    Arranger,
    Choice,
    Fits,
    Group,
    Hand,
    Number,
    Part,
    Slot,
    Stack,
    Tiles,
    first_of,
    reference_to,
    without_empty,
)
from delvekit.games.lords.pieces import SEATS, places
from delvekit.games.lords.setup import season_of, year_of
from delvekit.games.lords.words import box_of
from delvekit.pack import Pack, Piece

_YEARS = (1, 2)
_GOODS = ("gold", "food", "imps")
_MOST, _MOST_ROUNDS = 30, 9


def _groups(pack: Pack, dungeon: Piece) -> list[Group]:
    if "combat" in dungeon:
        return _scenario(pack, dungeon["combat"])
    start = pack.figures["start"]
    players = [(None, f"The usual {SEATS}"), *((n, str(n)) for n in range(2, SEATS + 1))]
    parts: list[Part] = [Choice("Players", ("players",), players)]
    parts += [Number(key.capitalize(), ("start", key), unset=str(start[key])) for key in _GOODS]
    parts.append(_evil(pack, ("start", "evil")))
    return [
        Group("The start", parts, "What each player begins with."),
        *(_year(pack, year) for year in _YEARS),
    ]


def _evil(pack: Pack, field: FieldPath) -> Number:
    track = pack.figures["evil"]
    return Number("Evil", field, track["least"], track["most"], str(pack.figures["start"]["evil"]))


def _of_year(year: int) -> Fits:
    return lambda piece: bool(piece.get("year", year) == year)


def _year(pack: Pack, year: int) -> Group:
    at, fits, seasons = ("years", year - 1), _of_year(year), box_of(pack).seasons
    parts: list[Part] = []
    for season in range(seasons):
        hands = [
            Hand(kind.capitalize(), kind, (*at, "seasons", season, kind), fits, most=most)
            for kind, most in pack.figures["offer"].items()
            if kind != "adventurers" or season + 1 < seasons
        ]
        parts.append(Group(f"Season {season + 1}", hands))
    cards = Hand("Combat cards", "combat_cards", (*at, "combat_cards"), fits, is_ordered=True)
    rest: list[Part] = [
        Slot("Special event", "events", (*at, "special_event")),
        Slot("Paladin", "paladins", (*at, "paladin"), fits),
        cards._replace(most=pack.figures["rounds"]),
    ]
    parts.append(Group("Events and combat", rest))
    return Group(f"Year {year}", parts, "What you do not pin is drawn.")


def _scenario(pack: Pack, combat: Piece) -> list[Group]:
    at, fits, board = ("combat",), _of_year(combat["year"]), box_of(pack).grid.places
    rows = [[p for p in board if p[1:] == row] for row in dict.fromkeys(p[1:] for p in board)]
    rooms = {each["at"]: pack.names["rooms"][each["room"]] for each in combat.get("rooms", ())}
    tiles = dict.fromkeys(combat.get("tunnels", ()), "") | rooms

    def plan(label: str, field: FieldPath, ticked: list[str]) -> Tiles:
        return Tiles(label, field, rows, dict.fromkeys(ticked, "") | tiles)

    def line(label: str, kind: str, key: str, most: int = _MOST) -> Hand:
        return Hand(label, kind, (*at, key), fits, 1, most, is_ordered=True)

    invaders: list[Part] = [
        Choice("Year", (*at, "year"), [(year, str(year)) for year in _YEARS]),
        Slot("Paladin", "paladins", (*at, "paladin"), fits, "None"),
        line("Adventurers, front first", "adventurers", "party"),
        line("A card for each round", "combat_cards", "combat_cards", _MOST_ROUNDS),
    ]
    defence: list[Part] = [Number(key.capitalize(), (*at, key)) for key in _GOODS]
    defence.append(_evil(pack, (*at, "evil")))
    defence += [
        Hand(kind.capitalize(), kind, (*at, kind), fits, most=_MOST)
        for kind in ("creatures", "traps")
    ]
    dungeon: list[Part] = [
        plan("Tunnels", (*at, "tunnels"), list(board))._replace(least=1),
        plan("Lost already", (*at, "conquered"), combat.get("conquered", [])),
        _rooms(pack, combat, list(board)),
    ]
    hold = plan("Tiles to hold", (*at, "goal", "hold"), combat["goal"].get("hold", []))
    return [
        Group("The invaders", invaders),
        Group("The defence", defence),
        Group("The dungeon", dungeon),
        Group("The goal", [*_goal(combat), hold], "All of it must be true at the end."),
    ]


def _rooms(pack: Pack, combat: Piece, board: list[str]) -> Stack:
    groups, taken = [], [each["at"] for each in combat.get("rooms", ())]
    for n in range(len(taken)):
        here = ("combat", "rooms", n)
        where = Choice("Place", (*here, "at"), [(place, place) for place in board])
        groups.append(
            Group(f"Room {n + 1}", [Slot("Room", "rooms", (*here, "room"), unset=""), where])
        )
    free = [place for place in combat.get("tunnels", ()) if place not in taken] or board
    blanks = (
        {"room": reference_to(pack, "rooms", pack.piece("rooms", id)), "at": place}
        for place in reversed(free)
        for id, room in box_of(pack).rooms.items()
        if box_of(pack).grid.in_zones(place, room.zones)
    )
    return Stack("room", ("combat", "rooms"), groups, next(blanks, None), is_ordered=False)


def _goal(combat: Piece) -> list[Part]:
    at, party = ("combat", "goal"), len(combat["party"]) + ("paladin" in combat)
    captures: list[tuple[Any, str]] = [(None, "Any number"), ("all", "All of them")]
    captures += [(n, f"At least {n}") for n in range(1, party + 1)]
    kept = (*_GOODS, "traps", "monsters")
    return [
        Number("Most tiles lost", (*at, "tiles_lost"), unset="any"),
        Choice("Prisoners", (*at, "capture"), captures),
        Number("Most evil", (*at, "evil_at_most"), 1, unset="any"),
        *(Number(f"{key.capitalize()} left", (*at, "keep", key), 1, unset="any") for key in kept),
    ]


def _unfold(pack: Pack, dungeon: Piece) -> Piece:
    if combat := dungeon.get("combat"):
        lower = {
            key: list(places(combat[key])) for key in ("tunnels", "conquered") if key in combat
        }
        if "rooms" in combat:
            lower["rooms"] = [each | {"at": each["at"].lower()} for each in combat["rooms"]]
        if "hold" in (goal := combat["goal"]):
            goal = goal | {"hold": list(places(goal["hold"]))}
        return dungeon | {"combat": combat | lower | {"goal": goal}}
    years = []
    for year in _YEARS:
        count = max(box_of(pack).seasons, len(year_of(dungeon, year).get("seasons", ())))
        seasons = [dict(season_of(dungeon, year, n + 1)) for n in range(count)]
        years.append({**year_of(dungeon, year), "seasons": seasons})
    return dungeon | {"years": years}


def _trimmed(listed: list[Piece]) -> list[Piece]:
    return _trimmed(listed[:-1]) if listed and not listed[-1] else listed


def _fold(pack: Pack, old: Piece, new: Piece) -> Piece:
    if "combat" in new:
        return new
    years = [without_empty(year | {"seasons": _trimmed(year["seasons"])}) for year in new["years"]]
    return without_empty(new | {"years": _trimmed(years)})


def _blanks(pack: Pack) -> dict[str, dict[str, Any]]:
    combat = {
        "party": [first_of(pack, "adventurers", "an adventurer", _of_year(1))],
        "combat_cards": [first_of(pack, "combat_cards", "a combat card", _of_year(1))],
        "goal": {"tiles_lost": 0},
    }
    return {"A combat scenario": {"combat": combat}, "A whole game": {}}


ARRANGER = Arranger(_groups, _blanks, _unfold, _fold)
