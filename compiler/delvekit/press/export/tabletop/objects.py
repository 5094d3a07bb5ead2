"""A table's things, in the fields of the program's save format."""

import re
from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from delvekit.pack import markup
from delvekit.pack.forms import in_lines
from delvekit.pack.tables import Coin, Dial, Dice, Ref, Room, Spot, Thing
from delvekit.press.export.tabletop.arranging import Arranged, Item, Placed
from delvekit.press.export.tabletop.sheets import Object, Printed, Sheets, is_sideways
from delvekit.press.paper.notes import Notes
from delvekit.press.units import PRESETS, Stock

_POKER = PRESETS["poker"][1]
UNIT = _POKER / 3.06
"""Millimetres to a unit of the table, on which a card of scale 1 is a poker card."""
_TOP = 1.0
"""The height of the table."""
_SEATS = ("White", "Red", "Yellow", "Green", "Blue", "Purple", "Orange", "Teal", "Pink", "Brown")
_COLORS = {
    "white": (1, 1, 1),
    "red": (0.86, 0.1, 0.1),
    "blue": (0.15, 0.45, 0.95),
    "green": (0.15, 0.65, 0.2),
    "yellow": (0.95, 0.85, 0.15),
    "pink": (0.96, 0.45, 0.75),
    "black": (0.2, 0.2, 0.2),
    "grey": (0.5, 0.5, 0.5),
    "sacking": (0.7, 0.55, 0.35),
    "felt": (0.27, 0.42, 0.34),
}


def as_text(text: str) -> str:
    """The program reads `[b]` and `{en}` as codes, and has no escape: a space of no width ends
    each before it begins."""
    return re.sub(r"[\[{]", "\\g<0>\u200b", text)


def _color(name: str) -> Object:
    return dict(zip("rgb", _COLORS[name], strict=True))


def _state(name: str, nickname: str, scale: float = 1, **transform: float) -> Object:
    scale = round(scale, 3)
    position = {"posX": 0, "posY": _TOP + 0.1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    whole = position | {"scaleX": scale, "scaleY": 1, "scaleZ": scale} | transform
    return {"Name": name, "Nickname": as_text(nickname), "Transform": whole}


class Maker:
    def __init__(self, printed: Mapping[Ref, Printed], sheets: Sheets) -> None:
        self._printed, self._sheets = printed, sheets

    def items(self, thing: Thing) -> Iterator[Item]:
        match thing:
            case Room(width, depth):
                yield Item(width / UNIT, depth / UNIT, ())
            case Coin(name):
                yield Item(1.5, 1.5, [_state("Quarter", name)])
            case Dial(name, value):
                yield Item(3, 3, [_state("Counter", name, 0.7) | {"Counter": {"value": value}}])
            case Dice():
                yield from [_dice(thing)] * (thing.number > 0)
            case Spot(name, pieces, "bagged") if pieces:
                bag = _state("Bag", name, 0.7, scaleY=0.7) | {"ColorDiffuse": _color("sacking")}
                inside = [self._piece(ref, False) for ref in pieces]
                yield Item(2.2, 2.2, [bag | {"ContainedObjects": inside}])
            case Spot():
                # A deck has one size, so a pile of several lies as one pile of each.
                piles: dict[tuple[Stock, bool], list[Ref]] = {}
                for ref in thing.pieces:
                    key = self._printed[ref].front.stock, ref in self._sheets.cards
                    piles.setdefault(key, []).append(ref)
                for (stock, _), pile in piles.items():
                    yield Item(stock.width / UNIT, stock.height / UNIT, self._pile(thing, pile))

    def _piece(self, ref: Ref, is_over: bool) -> Object:
        order, front, _ = self._printed[ref]
        name, stock, flip = order.piece["name"], front.stock, 180 * is_over
        if ref in self._sheets.tiles:
            state = _state("Custom_Tile", name, min(stock[:2]) / UNIT / 2, rotZ=flip)
            return state | self._sheets.tiles[ref]
        # A sideways card is upright on its sheet, and turned back on the table.
        is_turned = is_sideways(stock)
        scale = (stock.width if is_turned else stock.height) / _POKER
        state = _state("Card", name, scale, rotY=90 if is_turned else 180, rotZ=flip)
        flags = {"SidewaysCard": is_turned, "HideWhenFaceDown": True, "Hands": True}
        return state | flags | self._sheets.cards[ref]

    def _pile(self, spot: Spot, pile: Sequence[Ref]) -> list[Object]:
        is_over = spot.lying == "face_down" or spot.is_turned
        # The program lists a deck from the card whose back is outermost.
        made = [self._piece(ref, is_over) for ref in (pile if is_over else pile[::-1])]
        if pile[0] in self._sheets.tiles:
            for height, tile in enumerate(made[::-1] if is_over else made):
                tile["Transform"]["posY"] = round(_TOP + 0.1 * is_over + 0.11 * height, 2)
            return [tile | {"Locked": spot.lying == "fixed"} for tile in made]
        if len(made) == 1:
            made[0]["Transform"]["posY"] = _TOP + 0.02
            card = made[0] | {"Name": "CardCustom", "Description": as_text(spot.name)}
            return [
                card | {"Locked": spot.lying == "fixed", "HideWhenFaceDown": not spot.is_turned}
            ]
        deck = {
            "Name": "Deck",
            "Nickname": as_text(spot.name) or made[0]["Nickname"],
            "Transform": made[0]["Transform"] | {"posY": round(_TOP + 0.1 + len(made) / 200, 2)},
            "SidewaysCard": made[0]["SidewaysCard"],
            "DeckIDs": [card["CardID"] for card in made],
            "CustomDeck": {key: each for card in made for key, each in card["CustomDeck"].items()},
            "ContainedObjects": made,
        }
        return [deck]


def _dice(dice: Dice) -> Item:
    scale, columns = round(dice.mm / UNIT, 3), min(4, dice.number)
    pitch, rows = 1.5 * scale, ceil(dice.number / columns)
    made = []
    for at in range(dice.number):
        x, z = (at % columns - (columns - 1) / 2) * pitch, (at // columns - (rows - 1) / 2) * pitch
        die = _state("Die_6", dice.name, scale, scaleY=scale, posX=x, posY=_TOP + scale, posZ=z)
        made.append(die | {"ColorDiffuse": _color(dice.color)})
    return Item(columns * pitch, rows * pitch, made)


def _moved(transform: Object, placed: Placed) -> Object:
    way = -1 if placed.is_far else 1
    return transform | {
        "posX": round(placed.x + way * transform["posX"], 3),
        "posZ": round(placed.z + way * transform["posZ"], 3),
        "rotY": (transform["rotY"] + 180 * placed.is_far) % 360,
    }


def states(arranged: Arranged, has_table: bool) -> list[Object]:
    made = [
        state | {"Transform": _moved(state["Transform"], placed)}
        for placed in arranged.placed
        for state in placed.item.states
    ]
    if has_table:  # The program's own tables have fixed sizes, and a game may outgrow them all.
        size = {"scaleX": round(arranged.width, 3), "scaleZ": round(arranged.depth, 3)}
        top = _state("BlockSquare", "", 1, posY=_TOP - 0.5, **size)
        made.append(top | {"ColorDiffuse": _color("felt"), "Locked": True, "Tooltip": False})
    return made


def surroundings(arranged: Arranged, rules: Notes | None, note: str) -> Object:
    """The hands, and the rules as the notebook's pages."""
    hands = []
    for color, hand in zip(_SEATS, arranged.hands, strict=False):
        size = {"scaleX": round(hand.item.width, 3), "scaleY": 6, "scaleZ": hand.item.depth}
        zone = _state("", "", 1, posY=_TOP + 3, rotY=0, **size)["Transform"]
        hands.append({"Color": color, "Transform": _moved(zone, hand)})
    tabs = {
        str(at): {
            "title": as_text(heading),
            "body": "\n\n".join(map(_paragraph, paragraphs)),
            "color": "Grey",
            "visibleColor": _color("grey"),
            "id": at,
        }
        for at, (heading, paragraphs) in enumerate(rules.sections if rules else ())
    }
    return {
        "Table": "Table_None",
        "PlayArea": 1.0,
        "Note": as_text(note),
        "TabStates": tabs,
        "Hands": {"Enable": True, "HandTransforms": hands},
    }


def _paragraph(text: str) -> str:
    """An icon becomes its name."""
    said = ""
    for span in markup.parse(in_lines(text)):
        words = as_text(span.text)
        said += f"[b]{words}[/b]" if span.bold else f"[i]{words}[/i]" if span.italic else words
    return said
