"""Tabletop Simulator: sheets of faces, and a save that holds the table."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from delvekit.pack import Pack
from delvekit.pack.tables import Ref, Spot, Table
from delvekit.press.export.images import file_name
from delvekit.press.export.tabletop import arranging, objects, sorting
from delvekit.press.export.tabletop.sheets import Printed, Sheets, is_card
from delvekit.press.export.tabletop.sorting import Setting
from delvekit.press.icons import credits
from delvekit.press.job import Job, Progress
from delvekit.press.selection import Order

__all__ = ["Setting", "files", "object_name"]


def files(
    job: Job,
    orders: Sequence[Order],
    url: Callable[[str], str],
    progress: Progress | None = None,
    setting: Setting | None = None,
) -> Iterator[tuple[str, bytes]]:
    """The pictures, then the save. `url` says where a picture will be found."""
    setting = setting or Setting()
    printed = {(o.kind, o.piece["id"]): Printed(o, a, b) for o, a, b in job.faces(orders)}
    if not printed:
        return
    table = _filled(setting, printed)
    spots = [each for row in (*table.rows, *table.seats) for each in row if isinstance(each, Spot)]
    # Only cards make a deck that can be shuffled and drawn from, whatever their size.
    cards = {ref for spot in spots if spot.lying == "face_down" for ref in spot.pieces}
    cards |= {ref for ref, each in printed.items() if is_card(each.front.stock)}
    sheets = Sheets(job.pack, url, progress)
    yield from sheets.draw(printed, cards)
    maker = objects.Maker(printed, sheets)
    rows, seats = (
        [[item for thing in row for item in maker.items(thing)] for row in part]
        for part in (table.rows, table.seats)
    )
    arranged = arranging.arrange(rows, seats)
    saved: dict[str, Any] = {"SaveName": objects.as_text(job.pack.name)}
    if setting.is_whole:
        note = "\n".join(filter(None, [setting.note, *credits(job.pack)]))
        saved |= objects.surroundings(arranged, setting.rules, note)
    saved["ObjectStates"] = objects.states(arranged, setting.is_whole)
    yield object_name(job.pack), json.dumps(saved, indent=2, ensure_ascii=False).encode() + b"\n"


def object_name(pack: Pack) -> str:
    return f"{file_name(pack.id)}.json"


def _filled(setting: Setting, printed: dict[Ref, Printed]) -> Table:
    """The game's table with just the copies that are printed, and the others on its far side."""
    left = Counter({ref: each.order.copies for ref, each in printed.items()})

    def held(spot: Spot) -> Spot:
        pieces = []
        for ref in spot.pieces:
            if left[ref] > 0:  # A second form that is on its first one's back is no piece.
                left[ref] -= 1
                pieces.append(ref)
        return spot._replace(pieces=pieces)

    rows, seats = (
        [[held(each) if isinstance(each, Spot) else each for each in row] for row in part]
        for part in setting.table
    )
    return Table([*sorting.rows(left, printed, setting), *rows], seats)
