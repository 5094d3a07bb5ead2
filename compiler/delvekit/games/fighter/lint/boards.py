"""What makes a map impossible to cross, or unlike the game's own."""

from collections.abc import Iterator, Sequence
from graphlib import CycleError

from delvekit.abilities import Problem
from delvekit.diagnostics import FieldPath, several, suggest
from delvekit.games.fighter.pieces import EXIT, Board, room_key
from delvekit.pack import Pack


def is_sound(board: Board) -> bool:
    return not any(board_errors(board))


def board_errors(board: Board) -> Iterator[Problem]:
    names = list(_names(board))
    yield from names
    yield from _kinds(board)
    if not names:  # A misspelt arrow would also make a dead end and an unreachable room.
        yield from _arrows(board)


def route_problems(pack: Pack, board: Board) -> Iterator[Problem]:
    """A route crosses a board in 4 or 5 rooms (F11)."""
    least, most = (pack.figures["route"][end] for end in ("least", "most"))
    shortest, longest = board.route_lengths()
    if not board.stands_in and (shortest < least or longest > most):
        which, rooms = ("shortest", shortest) if shortest < least else ("longest", longest)
        message = f"Its {which} route has {several(rooms, 'room')}; a route has {least} to {most}."
        hint = "Change its arrows, or allow other lengths with the figure `route`."
        yield Problem((*board.field, "rooms"), "route-length", message, hint, "warning")


def _names(board: Board) -> Iterator[Problem]:
    known = [room.name for room in board.rooms.values()]
    for at, data in enumerate(board.written):
        field, key = (*board.field, "rooms", at), room_key(data["name"])
        if key == EXIT or board.rooms[key].field != field:
            taken = "the way out of the board" if key == EXIT else "another of its rooms"
            message = f"'{data['name']}' is already the name of {taken}."
            hint = "Arrows point to rooms by name, so give this one its own."
            yield Problem((*field, "name"), "duplicate-room", message, hint)
        yield from _unknown(board, (*field, "to"), data.get("to", ()), [*known, EXIT])
    yield from _unknown(board, (*board.field, "entrance"), board.data.get("entrance", ()), known)


def _unknown(
    board: Board, field: FieldPath, names: Sequence[str], known: Sequence[str]
) -> Iterator[Problem]:
    keys = {room_key(name) for name in known}
    for at, name in enumerate(names):
        if room_key(name) not in keys:
            message = f"It has no room '{name}'."
            yield Problem((*field, at), "unknown-room", message, suggest(name, known))


def _kinds(board: Board) -> Iterator[Problem]:
    for room in board.rooms.values():
        if room.kind == "dangerous" and not room.throws:
            message, hint = "is dangerous, and imposes no throw", "Give it a `throw`."
        elif room.kind == "plain" and room.throws:
            message, hint = "is plain, and imposes a throw", "Make it `kind: dangerous`."
        elif room.kind == "treasure" and not room.reward:
            message, hint = "is a treasure room, and pays nothing", "Add `reward: {gold: 3}`."
        elif room.kind != "treasure" and room.reward:
            message, hint = "has a reward, and is no treasure room", "Make it `kind: treasure`."
        else:
            continue
        yield Problem((*room.field, "kind"), "room-kind", f"{room.name} {message}.", hint)


def _arrows(board: Board) -> Iterator[Problem]:
    try:
        _ = board.order
    except CycleError as error:
        loop = [board.rooms[key] for key in reversed(error.args[1])]
        last = max(loop, key=lambda room: room.field)
        message = f"Its arrows run in a circle: {' to '.join(room.name for room in loop)}."
        hint = "The party only moves forward. Remove one of these arrows."
        yield Problem((*last.field, "to"), "map-cycle", message, hint)
    reached = list(board.entrances)
    for key in reached:
        reached += [other for other in board.onward(key) if other not in reached]
    for room in board.rooms.values():
        if not room.to:
            message = f"{room.name} is a dead end: no arrow leaves it."
            hint = "Give it `to:` and a room's name, or `to: exit`."
            yield Problem((*room.field, "name"), "dead-end", message, hint)
        if room.key not in reached:
            message = f"{room.name} cannot be reached from the entrance."
            hint = "Name it in the `to` of a room on the way, or in the map's `entrance`."
            yield Problem((*room.field, "name"), "unreachable-room", message, hint)
