"""What the boards show, worked out from the figures."""

from collections.abc import Sequence
from itertools import product

from delvekit.abilities import Data
from delvekit.games.petz.pieces import stands_of
from delvekit.games.petz.print.faces import stock_marks
from delvekit.games.petz.state import FOODS, PLOTS
from delvekit.games.petz.words.nouns import GOODS
from delvekit.games.petz.words.spaces import (
    ACTION_OF,
    COUNTS,
    FOOD_DUMMIES,
    least_group,
    space_name,
)
from delvekit.pack import Piece
from delvekit.phrases import Pattern, all_of, any_of, phrase, plural, sentences

_ROWS_A_SHEET = 4
_LOOKS = {
    "vegetables": ("vegetables", "green"),
    "mixed": ("food", "green"),
    "meat": ("meat", "green"),
    "artifacts": ("artifact", "purple"),
    "cage": ("cage", "blue"),
    "add_on": ("add-on", "blue"),
    "young": ("egg", "orange"),
    "older": ("pet", "orange"),
    "immigration": ("mdi:passport", "teal"),
    "hospital": ("mdi:hospital-box", "red"),
    "judging": ("gavel", "teal"),
    "platform": ("podium", "pink"),
}


def board(id: str, name: str, layout: str, count: int = 1, **data: object) -> Piece:
    return {"id": id, "name": name, "count": count, "layout": layout, **data}


def _effects(figures: Data) -> dict[str, str]:
    market, sizes = figures["market"], figures["sizes"]
    stand = Pattern("Take all its food. Blocked: it is empty. Round 1: {stock}")
    return {
        **{name: stand(stock=stock_marks(each)) for name, each in stands_of(figures, {}).items()},
        "artifacts": phrase(
            "Take them all. Blocked: none are dealt; otherwise {n}.", n=market["artifacts"]
        ),
        "cage": phrase("Take one cage. Blocked: deal one fewer."),
        "add_on": phrase("Take one add-on. Blocked: they are not refreshed."),
        "young": phrase("Take one, at size {n}. Blocked: deal one fewer.", n=sizes["young"]),
        "older": phrase(
            "Take one, at size {n}. Blocked: the first of them goes.", n=sizes["older"]
        ),
        "immigration": phrase("Collect your imps that wait on this round and earlier ones."),
        "hospital": phrase("Collect your injured imps, and a [potion] potion."),
        "judging": phrase(
            "Score +{n} in this round's exhibition.", n=figures["shopping"]["judging"]
        ),
        "platform": phrase(
            "The imps stay. Take one off to sell at {n}×.", n=figures["sale"]["platform"]
        ),
    }


def _space(figures: Data, space: str) -> dict[str, object]:
    if space not in ACTION_OF:
        text, name = "", phrase("Blockers only")
        if food := FOOD_DUMMIES.get(space):
            text = phrase("A blocker here takes {food} from the mixed stand.", food=GOODS[food](1))
        return {"name": name, "icon": food or "blocker", "tone": "grey", "text": text}
    action = ACTION_OF[space]
    imps, gold = least_group(figures, action)
    needs = [phrase("{n}+ imps", n=imps)] * (imps > 1) + [phrase("{n}+ gold", n=gold)] * (gold > 0)
    lead = phrase("**Needs {group}.**", group=all_of(needs)) if needs else ""
    text = sentences([lead, _effects(figures)[action]])
    icon, tone = _LOOKS[action]
    return {"name": space_name(space), "icon": icon, "tone": tone, "text": text}


def _ring(figures: Data, spaces: Sequence[str], walked: bool) -> dict[str, object]:
    """Two rows, which blockers walk clockwise."""
    across, cells = -(-len(spaces) // 2), []
    starts = {n: figures["blockers"][name] for n, name in COUNTS.items()}
    for at, space in enumerate(spaces):
        row = int(at >= across)
        arrow = "down" if at == across - 1 else "up" if at == len(spaces) - 1 else ""
        first = [str(n) for n in starts if any((s - 1) % len(spaces) == at for s in starts[n])]
        cells.append(
            _space(figures, space)
            | {
                "row": row,
                "column": 2 * across - 1 - at if row else at,
                "arrow": (arrow or ("left" if row else "right")) * walked,
                "start": phrase("[blocker] starts here with {n} players", n=any_of(first))
                * (walked and bool(first)),
            }
        )
    return {"across": across, "cells": cells}


def central(figures: Data) -> Piece:
    rings = [_ring(figures, loop, True) for loop in figures["loops"]]
    if rest := [s for s in ACTION_OF if all(s not in loop for loop in figures["loops"])]:
        rings += [_ring(figures, rest[at : at + 6], False) for at in range(0, len(rest), 6)]
    prizes = [
        phrase(
            "**{n} players:** {prizes}",
            n=players,
            prizes=" · ".join(map(str, figures["prizes"][name])),
        )
        for players, name in COUNTS.items()
    ]
    prizes.append(
        phrase(
            "A score must be above 0. Tied players take their best place, less {n} for each other "
            "in the tie.",
            n=figures["tie_penalty"],
        )
    )
    return board("central", phrase("Central board"), "central-board", rings=rings, prizes=prizes)


def _round(figures: Data, round: int) -> dict[str, object]:
    schedule = figures["schedule"]
    lasts = [str(n) for n, name in COUNTS.items() if figures["rounds"][name] == round]
    last = phrase("Last round with {n} players", n=any_of(lasts)) if lasts else ""
    slots = [
        {"name": phrase("Exhibition"), "icon": "exhibition", "note": ""}
        if round >= schedule["first_exhibition"]
        else {},
        {"name": phrase("Customer"), "icon": "customer", "note": ""}
        if round >= schedule["first_customer"]
        else {},
    ]
    imps = figures["start"]["waiting"].count(round)
    note = plural("{n} imp of each player waits here", "{n} imps of each player wait here", imps)
    if imps and last:
        note = phrase("{first}. {next}", first=note, next=last)
    return {"label": str(round), "note": note if imps else last, "slots": slots}


def _pairs(label: str, note: str, slot: dict[str, str], count: int) -> list[dict[str, object]]:
    rows = [[slot] * min(2, count - at) for at in range(0, count, 2)]
    return [{"label": label, "note": note, "slots": [{}, *row][-2:]} for row in rows]


def progress(figures: Data) -> list[Piece]:
    rows = [_round(figures, round + 1) for round in range(max(figures["rounds"].values()))]
    schedule = figures["schedule"]
    extra = {
        "name": phrase("Customer"),
        "icon": "customer",
        "note": phrase("Turned up with the last round's."),
    }
    rows += _pairs(
        phrase("Last"),
        phrase("The last round has more customers"),
        extra,
        schedule["last_customers"] - 1,
    )
    final = {
        "name": phrase("Final exhibition"),
        "icon": "exhibition",
        "note": phrase("Face up from the start."),
    }
    rows += _pairs(phrase("End"), "", final, schedule["finals"])
    sheets = [rows[at : at + _ROWS_A_SHEET] for at in range(0, len(rows), _ROWS_A_SHEET)]
    return [
        board(
            f"progress-{n}",
            phrase("Progress board, {n} of {all}", n=n, all=len(sheets)),
            "progress-board",
            rows=rows,
        )
        for n, rows in enumerate(sheets, 1)
    ]


def reputation(figures: Data) -> Piece:
    start = figures["start"]["reputation"]
    return board("reputation", phrase("Reputation"), "reputation-board", start=start)


def display(figures: Data) -> list[Piece]:
    """A sheet holds four plots, so a larger display is several that lie edge to edge."""
    rows, columns = figures["plots"]["rows"], figures["plots"]["columns"]
    cage = {key: figures["start"][key] for key in ("strength", "antimagic", "manure")}
    sheets = []
    for n, (top, left) in enumerate(product(range(0, rows, 2), range(0, columns, 2)), 1):
        ys, xs = range(top, min(top + 2, rows)), range(left, min(left + 2, columns))
        plots = [PLOTS[y * columns + x].upper() for y in ys for x in xs]
        id, name = (
            (f"display-{n}", phrase("Pet display, part {n}", n=n))
            if n > 1
            else ("display", phrase("Pet display"))
        )
        data = {"rows": len(ys), "columns": len(xs), "plots": plots, "cage": cage}
        sheets.append(board(id, name, "display-board", max(COUNTS), **data))
    return sheets


def burrow(figures: Data) -> Piece:
    larder = [{"food": food, "ages": figures["spoils"][food]} for food in FOODS]
    groups = figures["shopping"]["groups"]
    return board(
        "burrow", phrase("Burrow"), "burrow-board", max(COUNTS), larder=larder, groups=groups
    )
