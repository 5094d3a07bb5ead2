"""A dungeon's size, its hand-picked coasters, and whether there are enough to draw."""

from collections.abc import Iterator

from delvekit.abilities import Problem, fault_at
from delvekit.diagnostics import Fault, FieldPath, series, several
from delvekit.engine import draw_faults
from delvekit.games.party.lint.campaigns import campaign_problems
from delvekit.games.party.setup import (
    STACKED,
    coaster_noun,
    draw_filters,
    encounters_of,
    is_playable,
    shortages,
)
from delvekit.games.party.words.delving.encounters import skipped_and_named
from delvekit.pack import Pack, Piece
from delvekit.phrases import a


def dungeon_faults(pack: Pack) -> Iterator[Fault]:
    for dungeon in filter(is_playable, pack.own("dungeons")):
        unknown = list(draw_faults(pack, dungeon, list(STACKED)))
        yield from unknown
        problems = [*_size(pack, dungeon), *_picks(pack, dungeon), *_filters(pack, dungeon)]
        problems += campaign_problems(pack, dungeon)
        for at, level in enumerate(dungeon["levels"]):
            problems += _written(level, ("levels", at))
        for field, message, hint in () if unknown else shortages(pack, dungeon):
            problems.append(Problem(field, "too-few-coasters", message, hint))
        yield from (fault_at("dungeons", dungeon["id"], each) for each in problems)


def _filters(pack: Pack, dungeon: Piece) -> Iterator[Problem]:
    for each in draw_filters(dungeon):
        if not any(each.among(pack, kind) for kind in STACKED):
            message = "No room, monster or treasure fits this filter."
            hint = "Change the filter, or add coasters that it fits."
            yield Problem(each.field, "too-few-coasters", message, hint)


def _written(listed: int | list[Piece], field: FieldPath) -> Iterator[Problem]:
    """What an encounter says and would not do."""
    for at, each in enumerate(() if isinstance(listed, int) else listed):
        if "encounters" not in each:
            yield from skipped_and_named(each, (*field, at))
            continue
        yield from _written(each["encounters"], (*field, at, "encounters"))
        for key in each:
            if key not in ("if", "encounters"):
                message = f"`{key}` is for one encounter, and this stands for several."
                hint = "Move it into one of the list under `encounters`."
                yield Problem((*field, at, key), "misplaced-role", message, hint)


def _size(pack: Pack, dungeon: Piece) -> Iterator[Problem]:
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
        yield Problem(("levels",), "nearest-difficulty", message, hint, "note")
        return
    row = table[declared]
    instead = f", or declare `difficulty: {nearest}`" if nearest != declared else ""
    if levels != row["levels"]:
        message = f"It has {several(levels, 'level')}; {a(declared)} dungeon has {row['levels']}."
        hint = f"Give it {row['levels']} levels{instead}."
        yield Problem(("levels",), "difficulty-levels", message, hint, "warning")
    if abs(encounters - row["encounters"]) > leeway:
        message = (
            f"It has {encounters} encounters with the Boss; "
            f"{a(declared)} dungeon has about {row['encounters']}."
        )
        hint = (
            f"Give it from {row['encounters'] - leeway} to {row['encounters'] + leeway}{instead}."
        )
        yield Problem(("levels",), "difficulty-encounters", message, hint, "warning")


def _picks(pack: Pack, dungeon: Piece) -> Iterator[Problem]:
    for encounter in encounters_of(dungeon):
        for kind, id in encounter.picked.items():
            piece, field = pack.piece(kind, id), (*encounter.field, STACKED[kind])
            level = piece.get("level", encounter.level)
            if level == encounter.level or STACKED[kind] in encounter.skips:
                continue
            if encounter.level == "boss" and kind == "monsters":
                bosses = [m["id"] for m in pack.of(kind) if m.get("level") == "boss"][:4]
                others = f", or name {series(bosses, 'or')}" if bosses else ""
                message = f"Its Boss, {piece['name']}, is a level {level} monster."
                hint = f"Give {piece['name']} `level: boss`{others}."
                yield Problem(field, "not-a-boss", message, hint)
            else:
                message = (
                    f"{piece['name']} is a {coaster_noun(kind, level)}, picked where "
                    f"a {coaster_noun(kind, encounter.level)} belongs."
                )
                hint = "Its back will give it away. Move it, or change its level."
                yield Problem(field, "wrong-level", message, hint, "warning")
