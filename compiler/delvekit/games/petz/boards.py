"""What the boards show, worked out from the figures."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from delvekit.diagnostics import series
from delvekit.dialect.english import several
from delvekit.games.petz.faces import stock_marks
from delvekit.games.petz.pieces import stands_of
from delvekit.games.petz.spaces import ACTION_OF, COUNTS, FOOD_DUMMIES, least_group, space_name
from delvekit.games.petz.state import FOODS, PLOTS
from delvekit.games.petz.words import one_food
from delvekit.pack import Piece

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


def board(id: str, name: str, layout: str, count: int = 1, **data: Any) -> Piece:
    return {"id": id, "name": name, "count": count, "layout": layout, **data}


def _effects(figures: Mapping[str, Any]) -> dict[str, str]:
    market, sizes = figures["market"], figures["sizes"]
    return {
        **{
            name: f"Take all its food. Blocked: it is empty. Round 1: {stock_marks(stand)}"
            for name, stand in stands_of(figures, {}).items()
        },
        "artifacts": f"Take them all. Blocked: none are dealt; otherwise {market['artifacts']}.",
        "cage": "Take one cage. Blocked: deal one fewer.",
        "add_on": "Take one add-on. Blocked: they are not refreshed.",
        "young": f"Take one, at size {sizes['young']}. Blocked: deal one fewer.",
        "older": f"Take one, at size {sizes['older']}. Blocked: the first of them goes.",
        "immigration": "Collect your imps that wait on this round and earlier ones.",
        "hospital": "Collect your injured imps, and a [potion] potion.",
        "judging": f"Score +{figures['shopping']['judging']} in this round's exhibition.",
        "platform": f"The imps stay. Take one off to sell at {figures['sale']['platform']}×.",
    }


def _space(figures: Mapping[str, Any], space: str) -> dict[str, Any]:
    if space not in ACTION_OF:
        food = FOOD_DUMMIES.get(space)
        text = f"A blocker here takes 1 {one_food(food)} from the mixed stand." if food else ""
        return {"name": "Blockers only", "icon": food or "blocker", "tone": "grey", "text": text}
    action = ACTION_OF[space]
    imps, gold = least_group(figures, action)
    needs = [f"{imps}+ imps"] * (imps > 1) + [f"{gold}+ gold"] * (gold > 0)
    lead = f"**Needs {' and '.join(needs)}.** " if needs else ""
    text = lead + _effects(figures)[action]
    icon, tone = _LOOKS[action]
    return {"name": space_name(space), "icon": icon, "tone": tone, "text": text}


def _ring(figures: Mapping[str, Any], spaces: Sequence[str], walked: bool) -> dict[str, Any]:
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
                "start": f"[blocker] starts here with {series(first, 'or')} players"
                * (walked and bool(first)),
            }
        )
    return {"across": across, "cells": cells}


def central(figures: Mapping[str, Any]) -> Piece:
    rings = [_ring(figures, loop, True) for loop in figures["loops"]]
    if rest := [s for s in ACTION_OF if all(s not in loop for loop in figures["loops"])]:
        rings += [_ring(figures, rest[at : at + 6], False) for at in range(0, len(rest), 6)]
    prizes = [
        f"**{players} players:** {' · '.join(map(str, figures['prizes'][name]))}"
        for players, name in COUNTS.items()
    ]
    prizes.append(
        f"A score must be above 0. Tied players take their best place, less "
        f"{figures['tie_penalty']} for each other in the tie."
    )
    return board("central", "Central board", "central-board", rings=rings, prizes=prizes)


def _round(figures: Mapping[str, Any], round: int) -> dict[str, Any]:
    schedule = figures["schedule"]
    lasts = [str(n) for n, name in COUNTS.items() if figures["rounds"][name] == round]
    last = f"Last round with {series(lasts, 'or')} players" if lasts else ""
    slots = [
        {"name": "Exhibition", "icon": "exhibition", "note": ""}
        if round >= schedule["first_exhibition"]
        else {},
        {"name": "Customer", "icon": "customer", "note": ""}
        if round >= schedule["first_customer"]
        else {},
    ]
    imps = figures["start"]["waiting"].count(round)
    note = f"{several(imps, 'imp')} of each player {'waits' if imps == 1 else 'wait'} here"
    notes = [note] * bool(imps) + [last] * bool(last)
    return {"label": str(round), "note": ". ".join(notes), "slots": slots}


def _pairs(label: str, note: str, slot: dict[str, str], count: int) -> list[dict[str, Any]]:
    rows = [[slot] * min(2, count - at) for at in range(0, count, 2)]
    return [{"label": label, "note": note, "slots": [{}, *row][-2:]} for row in rows]


def progress(figures: Mapping[str, Any]) -> list[Piece]:
    rows = [_round(figures, round + 1) for round in range(max(figures["rounds"].values()))]
    schedule = figures["schedule"]
    extra = {"name": "Customer", "icon": "customer", "note": "Turned up with the last round's."}
    rows += _pairs(
        "Last", "The last round has more customers", extra, schedule["last_customers"] - 1
    )
    final = {"name": "Final exhibition", "icon": "exhibition", "note": "Face up from the start."}
    rows += _pairs("End", "", final, schedule["finals"])
    sheets = [rows[at : at + _ROWS_A_SHEET] for at in range(0, len(rows), _ROWS_A_SHEET)]
    return [
        board(f"progress-{n}", f"Progress board, {n} of {len(sheets)}", "progress-board", rows=rows)
        for n, rows in enumerate(sheets, 1)
    ]


def reputation(figures: Mapping[str, Any]) -> Piece:
    start = figures["start"]["reputation"]
    return board("reputation", "Reputation", "reputation-board", start=start)


def display(figures: Mapping[str, Any]) -> list[Piece]:
    """A sheet holds four plots, so a larger display is several that lie edge to edge."""
    rows, columns = figures["plots"]["rows"], figures["plots"]["columns"]
    cage = {key: figures["start"][key] for key in ("strength", "antimagic", "manure")}
    sheets = []
    for n, (top, left) in enumerate(product(range(0, rows, 2), range(0, columns, 2)), 1):
        ys, xs = range(top, min(top + 2, rows)), range(left, min(left + 2, columns))
        plots = [PLOTS[y * columns + x].upper() for y in ys for x in xs]
        id, name = (
            (f"display-{n}", f"Pet display, part {n}") if n > 1 else ("display", "Pet display")
        )
        data = {"rows": len(ys), "columns": len(xs), "plots": plots, "cage": cage}
        sheets.append(board(id, name, "display-board", max(COUNTS), **data))
    return sheets


def burrow(figures: Mapping[str, Any]) -> Piece:
    larder = [{"food": food, "ages": figures["spoils"][food]} for food in FOODS]
    groups = figures["shopping"]["groups"]
    return board("burrow", "Burrow", "burrow-board", max(COUNTS), larder=larder, groups=groups)
