"""A card that the pack does not list, typed in at a table."""

import re
from typing import Any

from mypy_extensions import mypyc_attr

from delvekit.diagnostics import UsageError
from delvekit.engine import Blank
from delvekit.games.onedeck.state import ANY, COLORS

_EXAMPLE = "m4 armor, a8 wide 1h 1t, s3 2h"
_COLORS = {color[0]: color for color in COLORS} | {"g": ANY}
_MARKS = {"h": "hearts", "t": "time", "c": "cost"}
_BOX = re.compile(r"([samg])\s*([1-9][0-9]?)((?:\s+(?:wide|armor|[0-9][htc]))*)")
_MOST_BOXES = 8


def read_boxes(typed: str) -> list[dict[str, Any]]:
    boxes = []
    for part in typed.casefold().split(","):
        match = _BOX.fullmatch(part.strip())
        if match is None:
            raise UsageError(f"'{part.strip()}' is not a box. Type them like this: {_EXAMPLE}")
        box: dict[str, Any] = {_COLORS[match[1]]: int(match[2])}
        for mark in match[3].split():
            box |= {mark: True} if mark.isalpha() else {_MARKS[mark[1]]: int(mark[0])}
        boxes.append(box)
    if len(boxes) > _MOST_BOXES:
        raise UsageError(f"A card has at most {_MOST_BOXES} boxes.")
    return boxes


def read_card(typed: str) -> dict[str, Any]:
    """A combat's boxes, or a peril's two options with `or` between them."""
    ways = re.split(r"\s+or\s+", typed.casefold())
    if len(ways) == 1:
        boxes = read_boxes(typed)
        if any("cost" in box for box in boxes):
            raise UsageError("Only a peril's option has a cost: a11 3h or m6 2h 1t 2c")
        return {"boxes": boxes}
    options = [box for way in ways for box in read_boxes(way)]
    if len(options) != 2 or any(ANY in option for option in options):
        raise UsageError("A peril has two options, each of one colour: a11 3h or m6 2h 1t 2c")
    names = ("The first way", "The second way")
    return {"options": [way | {"name": name} for way, name in zip(options, names, strict=True)]}


@mypyc_attr(native_class=False)
class _Boxes(Blank):
    def read(self, typed: str) -> str:
        typed = typed.strip() or str(self.default)
        read_card(typed)
        return typed

    def holds(self, value: object) -> bool:
        try:
            return isinstance(value, str) and bool(read_card(value))
        except UsageError:
            return False


BLANKS = (
    Blank("name", "Its name", "Unlisted card"),
    _Boxes(
        "boxes",
        "Its boxes (s, a, m or g for grey; h is hearts, t time), or a peril's options with their "
        "time cost, as in a11 3h or m6 2h 1t 2c",
        _EXAMPLE,
    ),
    Blank("xp", "Its XP", 2, 0, 20),
    Blank(
        "item",
        "Its item: strength, agility, magic, health",
        (),
        words=(*COLORS, "health"),
        places=3,
    ),
    Blank("skill", "The name of its skill, if it has one", ""),
    Blank("potion", "The name of its potion, if it has one", ""),
)


def typed_card(id: str, values: dict[str, Any]) -> dict[str, Any]:
    """Its skill or potion is a manual rule: people do what the card says."""
    item = {word: values["item"].count(word) for word in values["item"]}
    card = {"id": id, "name": values["name"], "xp": values["xp"], "item": item}
    for use in ("skill", "potion"):
        if values[use]:
            card[use] = {"name": values[use], "manual": "Do as its card says."}
    return card | read_card(values["boxes"])
