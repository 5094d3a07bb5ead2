"""Dungeons and figures that cannot be set up."""

from collections import Counter
from collections.abc import Iterator, Mapping

from delvekit.abilities import Data, Problem, fault_at
from delvekit.diagnostics import Fault, FieldPath, series, several
from delvekit.engine import draw_faults
from delvekit.games.lords.pieces import Box, Grid, places
from delvekit.games.lords.setup import SHARED, YEARLY, pins_of
from delvekit.games.lords.words import box_of
from delvekit.pack import Pack, Piece


def figure_faults(pack: Pack) -> Iterator[Fault]:
    figures, grid = pack.figures, box_of(pack).grid
    wrongs: list[Problem] = []
    if figures["evil"]["least"] >= figures["evil"]["most"]:
        message = "The evil track's `least` is not below its `most`."
        hint = "The usual track runs from 1 to 15."
        wrongs.append(Problem(("evil",), "off-the-track", message, hint))
    else:
        wrongs += _evil(figures, figures["start"], ("start",))
    if grid.entrance not in grid.places:
        wrongs.append(_off_board(grid, grid.entrance, ("grid", "entrance")))
    else:
        wrongs += _shape(grid, _written(figures["start"], "tunnels", ("start",)), ("start",))
    for wrong in wrongs:
        yield fault_at("", "", wrong._replace(field=("figures", *wrong.field)))


def dungeon_faults(pack: Pack, dungeon: Piece) -> Iterator[Fault]:
    yield from draw_faults(pack, dungeon, [*YEARLY, *SHARED])
    wrongs = _scenario if "combat" in dungeon else _game
    for wrong in wrongs(box_of(pack), dungeon):
        yield fault_at("dungeons", dungeon["id"], wrong)


def _written(part: Data, key: str, at: FieldPath) -> dict[str, FieldPath]:
    return {place: (*at, key, n) for n, place in enumerate(places(part.get(key, ())))}


def _off_board(grid: Grid, place: str, field: FieldPath) -> Problem:
    hint = f"The board runs from a1 to {grid.places[-1]}."
    return Problem(field, "illegal-tile", f"{place} is off the board.", hint)


def _evil(figures: Data, part: Data, at: FieldPath) -> Iterator[Problem]:
    least, most = figures["evil"]["least"], figures["evil"]["most"]
    if not least <= part.get("evil", least) <= most:
        message = f"Evil {part['evil']} is off the track."
        yield Problem((*at, "evil"), "off-the-track", message, f"It runs from {least} to {most}.")


def _shape(grid: Grid, tiles: Mapping[str, FieldPath], at: FieldPath) -> Iterator[Problem]:
    """L6, L27."""
    if off := [place for place in tiles if place not in grid.places]:
        yield from (_off_board(grid, place, tiles[place]) for place in off)
        return
    if grid.entrance not in tiles:
        hint = f"Add {grid.entrance} to the tunnels."
        yield Problem((*at, "tunnels"), "illegal-tile", "There is no tile at the entrance.", hint)
        return
    reached, laid = grid.distances(tiles), set[str]()
    for place, field in tiles.items():
        if place not in reached:
            hint = "Tiles join along their sides, never at corners."
            yield Problem(
                field, "illegal-tile", f"{place} cannot be reached from the entrance.", hint
            )
        elif grid.completes_block(laid, place):
            message = f"{place} completes a block of 2 by 2 tiles."
            yield Problem(field, "illegal-tile", message, "Leave one of the four as rock.")
        else:
            laid.add(place)


def _scenario(box: Box, dungeon: Piece) -> Iterator[Problem]:
    combat, at, grid = dungeon["combat"], ("combat",), box.grid
    for key in ("players", "start", "years"):
        if key in dungeon:
            message = f"A combat scenario has no `{key}`."
            yield Problem(
                (key,), "mixed-dungeon", message, "Write the whole game as another dungeon."
            )
    yield from _evil(box.figures, combat, at)
    tiles, built = _written(combat, "tunnels", at), dict[str, str]()
    for n, entry in enumerate(combat.get("rooms", ())):
        place, room, field = entry["at"].lower(), box.rooms[entry["room"]], (*at, "rooms", n, "at")
        tiles[place] = field
        near = [other for other in (place, *grid.beside.get(place, ())) if other in built]
        if near:  # L31
            message = f"{room.name} at {place} is too close to {built[near[0]]} at {near[0]}."
            yield Problem(field, "illegal-tile", message, "Rooms may meet only at their corners.")
        elif place in grid.places and not grid.in_zones(place, room.zones):  # L32
            legal = [each for each in grid.places if grid.in_zones(each, room.zones)]
            message = (
                f"{room.name} must lie in the {series(room.zones)} zone, and {place} does not."
            )
            hint = f"It may lie at {series(legal, 'or') or 'no place'}."
            yield Problem(field, "illegal-tile", message, hint)
        built[place] = room.name
    yield from _shape(grid, tiles, at)
    named = [*_written(combat, "conquered", at).items()]
    for place, where in [*named, *_written(combat["goal"], "hold", (*at, "goal")).items()]:
        if place not in tiles:
            hint = f"The tiles are {series(sorted(tiles))}."
            yield Problem(where, "illegal-tile", f"There is no tile at {place}.", hint)


def _game(box: Box, dungeon: Piece) -> Iterator[Problem]:
    figures, start = box.figures, dungeon.get("start", {})
    yield from _evil(figures, start, ("start",))
    if "tunnels" in start:
        yield from _shape(box.grid, _written(start, "tunnels", ("start",)), ("start",))
    minions, dummy = figures["start"]["minions"], figures["dummies"]
    needed = max(
        minions + max(figures["start"]["locks"], minions - 1),
        dummy["orders"] + max(dummy["locks"], dummy["orders"]),
    )
    if len(box.locations) < needed:
        message = f"Giving orders takes {needed} locations, and there are {len(box.locations)}."
        yield Problem(
            ("name",), "too-few-locations", message, "Add `locations`, or `uses: [base]`."
        )
    for y, year in enumerate(dungeon.get("years", ())):
        yield from _year(box, year, ("years", y))
    named: Counter[tuple[str, str]] = Counter()
    for kind, id, _, field in pins_of(dungeon):
        named[kind, id] += 1
        piece = box.pack.piece(kind, id)
        if named[kind, id] == piece["count"] + 1:
            message = f"{piece['name']} is pinned more often than its count of {piece['count']}."
            yield Problem(field, "over-pinned", message, "Raise its `count`, or pin another.")


def _year(box: Box, year: Data, at: FieldPath) -> Iterator[Problem]:
    figures = box.figures
    if sorted(year.get("events", figures["events"])) != sorted(figures["events"]):
        message = f"A year's events are {series(figures['events'])}."
        yield Problem((*at, "events"), "over-pinned", message, "List just those, in any order.")
    lists = [(year, at, "combat_cards", figures["rounds"]), (year, at, "seasons", box.seasons)]
    for s, season in enumerate(year.get("seasons", ())):
        most = figures["offer"] | ({"adventurers": 0} if s + 1 == box.seasons else {})
        lists += [(season, (*at, "seasons", s), kind, n) for kind, n in most.items()]
    for part, field, key, limit in lists:
        if len(part.get(key, ())) > limit:
            pinned = several(len(part[key]), key[:-1].replace("_", " "))
            message = f"This pins {pinned}, where there is room for {limit}."
            yield Problem((*field, key), "over-pinned", message, "Pin fewer.")
