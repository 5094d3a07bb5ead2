"""What is arranged: the floors and their boxes, the boss, the deck and the heroes."""

from collections.abc import Callable
from typing import Any

from delvekit.diagnostics import FieldPath, several
from delvekit.games.arranging import (
    Arranger,
    Choice,
    Group,
    Hand,
    Number,
    Part,
    Stack,
    Tick,
    named_options,
    party_of,
)
from delvekit.games.onedeck.pieces import DIFFICULTIES
from delvekit.games.onedeck.setup import MOST_HEROES
from delvekit.games.onedeck.state import ANY, COLORS
from delvekit.pack import Pack, Piece

_COLORS = (*COLORS, ANY)
_A_FLOOR, _A_BOSS = 2, 8


def _groups(pack: Pack, dungeon: Piece) -> list[Group]:
    floors = [_floor(at, floor) for at, floor in enumerate(dungeon.get("floors", ()))]
    difficulty = Number("Difficulty", ("difficulty",), 1, DIFFICULTIES)
    stack = Stack("floor", ("floors",), floors, {}, *[pack.figures["floors"]] * 2)
    note = "Each floor adds its boxes to every encounter from then on."
    note += " Two heroes meet other floors or another boss." * ("paired" in dungeon)
    groups = [Group("The floors", [difficulty, stack], note)]
    if boss := dungeon.get("boss"):
        blank = {"color": COLORS[0], "number": 5, "hearts": 1}
        boxes = _boxes("box", boss["boxes"], ("boss", "boxes"), blank, _A_BOSS)
        parts: list[Part] = [Number("Health", ("boss", "health"), 1), boxes._replace(least=1)]
        groups.append(Group(f"The boss, {boss['name']}", parts, _abilities(boss), "Boss"))
    sure = Hand("Cards that are always in it", "encounters", ("encounters",))
    sure = sure._replace(most=pack.figures["deck"], note="The rest are drawn.")
    return [*groups, Group("The deck", [sure]), party_of(pack, dungeon, "heroes", 1, MOST_HEROES)]


def _floor(at: int, floor: Piece) -> Group:
    blanks = {"combat": COLORS[0], "peril": ANY}
    stacks = [
        _boxes(
            f"{key} box",
            floor.get(key, []),
            ("floors", at, key),
            {"color": color, "number": 3, "hearts": 1},
            _A_FLOOR,
        )
        for key, color in blanks.items()
    ]
    return Group(f"Floor {at + 1}", stacks, _abilities(floor), f"Floor {at + 1}")


def _abilities(holder: Piece) -> str:
    count = len(holder.get("abilities", ()))
    return f"It has {several(count, 'special rule')} too." if count else ""


def _boxes(noun: str, boxes: list[Piece], field: FieldPath, blank: Piece, most: int) -> Stack:
    def box(at: int) -> Group:
        here, costs = (*field, at), ("hearts", "time", *["skulls"] * (field[0] == "boss"))
        parts: list[Part] = [
            Choice("Colour", (*here, "color"), named_options(_COLORS)),
            Number("Number", (*here, "number"), 1),
            *(Number(key.capitalize(), (*here, key), 0, 9, "0") for key in costs),
            Tick("Wide", (*here, "wide")),
            Tick("Armor", (*here, "armor")),
        ]
        needs = boxes[at].get("needs", "").replace("_", " ")
        return Group(f"{noun.capitalize()} {at + 1}", parts, needs and f"It needs: {needs}.")

    return Stack(noun, field, [box(at) for at in range(len(boxes))], blank, 0, most, False)


def _with_each_box(dungeon: Piece, change: Callable[[Piece], Piece]) -> Piece:
    def within(holder: Piece, *keys: str) -> Piece:
        return holder | {key: list(map(change, holder[key])) for key in keys if key in holder}

    changed = dict(dungeon)
    if "floors" in dungeon:
        changed["floors"] = [within(floor, "combat", "peril") for floor in dungeon["floors"]]
    if "boss" in dungeon:
        changed["boss"] = within(dungeon["boss"], "boxes")
    return changed


def _unfolded(box: Piece) -> Piece:
    color = next(each for each in _COLORS if each in box)
    return {"color": color, "number": box[color]} | {k: v for k, v in box.items() if k != color}


def _folded(box: Piece) -> Piece:
    rest = {key: value for key, value in box.items() if key not in ("color", "number")}
    return {box["color"]: box["number"]} | rest


def _blanks(pack: Pack) -> dict[str, dict[str, Any]]:
    boxes = [{color: 5, "hearts": 2, "skulls": 1} for color in COLORS]
    boss = {"name": "The Boss", "health": 6, "boxes": boxes}
    floors: list[Piece] = [{} for _ in range(pack.figures["floors"])]
    return {"A dungeon": {"difficulty": 1, "floors": floors, "boss": boss}}


ARRANGER = Arranger(
    _groups,
    _blanks,
    lambda pack, dungeon: _with_each_box(dungeon, _unfolded),
    lambda pack, old, new: _with_each_box(new, _folded),
)
