"""Maps and the target as shapes in millimetres, for their layouts to draw."""

from collections import defaultdict

from delvekit.games.fighter.pieces import Board, Room, described, throw_names
from delvekit.games.fighter.print.floor_plan import FloorPlan, floor_plan
from delvekit.games.fighter.words.voice import ROOMS, reward_text
from delvekit.pack import Pack, Piece
from delvekit.phrases import capital, commas, phrase

ROOM_WIDTH, ROOM_HEIGHT = 25, 26
_COLUMN, _ROW, _SIDE, _TOP, _FOOT = 34, 31, 10, 16, 5
_DOOR = 6
"""How far the way in and the way out reach from the edge."""
_LEAST_COLUMNS, _LEAST_ROWS = 5, 3
_NUMBERS_A_RING = 4


def board_size(boards: list[Board]) -> list[int]:
    """One size for both sides. A map that needs more room gets a larger board."""
    plans = [floor_plan(board) for board in boards]
    columns = max(_LEAST_COLUMNS, *(plan.columns for plan in plans))
    rows = max(_LEAST_ROWS, *(plan.rows for plan in plans))
    return [columns * _COLUMN + 2 * _SIDE, rows * _ROW + _TOP + _FOOT]


def board_diagram(pack: Pack, board: Board, size: list[int]) -> dict[str, object]:
    plan, (width, height) = floor_plan(board), size
    pitch = (width - 2 * _SIDE) / plan.columns

    def point(column: int, row: float, side: int = 0) -> list[float]:
        """A room's centre, or its left (-1) or right (1) wall."""
        x = _SIDE + (column + 0.5) * pitch + side * ROOM_WIDTH / 2
        y = _TOP + row * (height - _TOP - _FOOT)
        return [round(x, 2), round(y, 2)]

    rooms = [
        _room(pack, board.rooms[key]) | {"at": point(*place)} for key, place in plan.rooms.items()
    ]
    arrows = []
    for first, *between, last in plan.arrows:
        start = point(*first, 1) if first[0] >= 0 else [_DOOR, point(*first)[1]]
        end = point(*last, -1) if last[0] < plan.columns else [width - _DOOR, point(*last)[1]]
        if first[0] >= 0:
            start[1] += _spread(plan, first, [*between, last][0])
        end[1] += _spread(plan, last, [first, *between][-1])
        arrows.append([start, *(point(*gap, side) for gap in between for side in (-1, 1)), end])
    drawn: dict[str, object] = {"name": board.name, "rooms": rooms, "arrows": arrows}
    drawn |= {"is_map": True} if board.reverse and board.kind == "boss_boards" else {}
    return drawn | {"room": [ROOM_WIDTH, ROOM_HEIGHT], "middle": point(0, 0.5)[1]}


def _spread(plan: FloorPlan, room: tuple[int, float], other: tuple[int, float]) -> float:
    """An arrow meets a wall nearer to where it is heading, so that arrowheads stay apart."""
    rows = (other[1] - room[1]) * plan.rows
    return round(max(-1, min(1, rows * 0.9 / (abs(rows) ** 0.5 or 1))) * ROOM_HEIGHT * 0.36, 2)


def _room(pack: Pack, room: Room) -> dict[str, object]:
    icons = [room.kind] * (room.kind != "dangerous")
    icons += [pack.piece("throws", id).get("icon", "throw") for id in room.throws]
    notes = [capital(ROOMS[room.kind]) * (room.kind in ("shop", "fountain")), reward_text(room)]
    notes += [phrase("See below")] * bool(room.rules)
    return {
        "name": room.name,
        "kind": room.kind,
        "icons": icons,
        "note": commas([*notes, throw_names(pack, room.throws)]),
    }


def target_diagram(pack: Pack, piece: Piece) -> dict[str, object]:
    """Rings from the outside in, with their numbers, spots, holes and bones evenly spaced."""
    target = described(pack, piece)
    radius = target["diameter_mm"] / 2
    widths = [ring["width"] for ring in target["rings"]]
    unit = radius / (sum(widths) + 0.7)
    groups: dict[int, list[Piece]] = defaultdict(list)
    for spots in target.get("spots", ()):
        groups[spots["ring"]].append({"kind": "spot"} | spots)
    for kind in ("hole", "bone"):
        if marks := target.get(f"{kind}s"):
            groups[marks["ring"]].append({"kind": kind} | marks)
    rings, placed = [], []
    for number, ring in enumerate(target["rings"], 1):
        width = ring["width"] * unit
        rings.append({"value": ring["value"], "diameter": round(2 * radius, 2)})
        middle, radius = radius - width / 2, radius - width
        numerals = {"kind": "number", "value": ring["value"], "count": _NUMBERS_A_RING}
        around = sorted(
            ((n / group["count"], at, group)
             for at, group in enumerate([numerals, *groups[number]])
             for n in range(group["count"])),
            key=lambda mark: mark[:2],
        )  # fmt: skip
        size = round(min(width * 0.8, 5.2 * middle / len(around)), 2)
        placed += [
            {
                "kind": group["kind"],
                "value": group.get("value", 0),
                # Turned, so that no number lies where the pages are joined.
                "angle": round(45 + 360 * at / len(around), 2),
                "distance": round(middle, 2),
                "size": size,
            }
            for at, (_, _, group) in enumerate(around)
        ]
    bullseye = {"value": target["bullseye"]["value"], "diameter": round(2 * radius, 2)}
    return {"rings": rings, "marks": placed, "bullseye": bullseye}
