"""A dungeon's size, its hand-picked coasters, and whether there are enough to draw."""

from collections.abc import Iterator

from delvekit.diagnostics import Fault, FieldPath, Severity, series, several
from delvekit.engine import draw_faults
from delvekit.games.party.setup import STACKED, a_coaster, encounters_of, is_playable, shortages
from delvekit.pack import Pack, Piece
from delvekit.phrases import a


def dungeon_faults(pack: Pack) -> Iterator[Fault]:
    for dungeon in filter(is_playable, pack.own("dungeons")):
        unknown = list(draw_faults(pack, dungeon, list(STACKED)))
        yield from unknown
        yield from _size(pack, dungeon)
        yield from _picks(pack, dungeon)
        if not unknown:
            yield from _supply(pack, dungeon)


def _fault(
    dungeon: Piece, field: FieldPath, severity: Severity, code: str, message: str, hint: str
) -> Fault:
    return Fault("dungeons", dungeon["id"], field, severity, code, message, hint)


def _size(pack: Pack, dungeon: Piece) -> Iterator[Fault]:
    """The table of levels and encounters (P20). The Boss is an encounter, not a level."""
    table, leeway = pack.figures["difficulties"], pack.figures["encounter_leeway"]
    levels, encounters = len(dungeon["levels"]), len(encounters_of(dungeon))
    nearest = min(
        table,
        key=lambda name: (
            abs(table[name]["levels"] - levels),
            abs(table[name]["encounters"] - encounters),
        ),
    )
    declared = dungeon.get("difficulty")
    if declared is None:
        row = table[nearest]
        message = (
            f"With {several(levels, 'level')} and {encounters} encounters it is nearest to "
            f"{nearest} ({row['levels']} levels, about {row['encounters']} encounters)."
        )
        hint = f"Add `difficulty: {nearest}` to print that on it, and to have it checked."
        yield _fault(dungeon, ("levels",), "note", "nearest-difficulty", message, hint)
        return
    row = table[declared]
    instead = f", or declare `difficulty: {nearest}`" if nearest != declared else ""
    if levels != row["levels"]:
        message = f"It has {several(levels, 'level')}; {a(declared)} dungeon has {row['levels']}."
        hint = f"Give it {row['levels']} levels{instead}."
        yield _fault(dungeon, ("levels",), "warning", "difficulty-levels", message, hint)
    if abs(encounters - row["encounters"]) > leeway:
        message = (
            f"It has {encounters} encounters with the Boss; "
            f"{a(declared)} dungeon has about {row['encounters']}."
        )
        hint = (
            f"Give it from {row['encounters'] - leeway} to {row['encounters'] + leeway}{instead}."
        )
        yield _fault(dungeon, ("levels",), "warning", "difficulty-encounters", message, hint)


def _picks(pack: Pack, dungeon: Piece) -> Iterator[Fault]:
    for encounter in encounters_of(dungeon):
        for kind, id in encounter.picked.items():
            piece, field = pack.piece(kind, id), (*encounter.field, STACKED[kind])
            level = piece.get("level", encounter.level)
            if level == encounter.level:
                continue
            if encounter.level == "boss" and kind == "monsters":
                bosses = [m["id"] for m in pack.of(kind) if m.get("level") == "boss"][:4]
                others = f", or name {series(bosses, 'or')}" if bosses else ""
                message = f"Its Boss, {piece['name']}, is a level {level} monster."
                hint = f"Give {piece['name']} `level: boss`{others}."
                yield _fault(dungeon, field, "error", "not-a-boss", message, hint)
            else:
                message = (
                    f"{piece['name']} is {a_coaster(kind, level)}, picked where "
                    f"{a_coaster(kind, encounter.level)} belongs."
                )
                hint = "Its back will give it away. Move it, or change its level."
                yield _fault(dungeon, field, "warning", "wrong-level", message, hint)


def _supply(pack: Pack, dungeon: Piece) -> Iterator[Fault]:
    for field, message, hint in shortages(pack, dungeon):
        yield _fault(dungeon, field, "error", "too-few-coasters", message, hint)
