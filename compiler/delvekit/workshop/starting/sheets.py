"""What a spreadsheet would become, column by column, before any set is made of it."""

import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from delvekit import limits
from delvekit.diagnostics import ContentError, Diagnostic
from delvekit.schemas import GameSchema, game_schema
from delvekit.source.names import nearest_field
from delvekit.source.nodes import File, Scalar, Supposed, column_letters
from delvekit.source.roots import Files, Root, bundled_set
from delvekit.source.shapes import Record, shape_of
from delvekit.source.sheets.cells import texts_of
from delvekit.source.sheets.columns import IGNORE, Column, Columns, key_of
from delvekit.source.sheets.grid import read_grid
from delvekit.source.sheets.importing import import_sheet
from delvekit.source.sheets.pieces import pieces_of
from delvekit.source.sheets.table import Table

FREE_FORM = ("custom", "cards")
_MADE_BY_US = ("labels", "headings", "numbers", "stats", "fields", "data", "origin")
_LABELS = {"count": "Copies", "hp": "HP", "xp": "XP", "flavor": "Flavour", "color": "Colour"}
_SAMPLES = 3


@dataclass(frozen=True)
class Choices:
    game: str
    kind: str
    name: str
    tab: str | None = None
    uses: Mapping[str, str] = field(default_factory=dict)
    """By a column's key, the field that it is to fill. The others find their own."""
    borrows: bool = True
    """Whether the set uses its game's base set, if that has one."""


class Use(NamedTuple):
    """One column, and what it becomes."""

    key: str
    header: str
    samples: list[str]
    becomes: str
    chosen: str
    offered: dict[str, str]
    is_faulty: bool


@dataclass
class Outcome:
    uses: list[Use] = field(default_factory=list)
    tabs: list[str] = field(default_factory=list)
    found: list[Diagnostic] = field(default_factory=list)
    count: int = 0
    files: dict[Path, bytes] = field(default_factory=dict)
    """The new set's. With an error there are none."""


def likeliest(path: Path, games: list[str], tab: str | None = None) -> tuple[str, str]:
    """The game and kind that have a field for most columns, and a column for all they need."""
    keys = [column.key for column in _any_table(path, tab).columns]
    best, most = FREE_FORM, max(_columns(*FREE_FORM, path, {}).score(keys), len(keys) / 2)
    for game in games:
        for kind in game_schema(game).kinds:
            fields = _columns(game, kind, path, {})
            meant = [*keys, *_guessed(fields, keys).values()]
            is_whole = {*fields.piece.needs()} <= {"name", *meant}
            if is_whole and not fields.is_free_form and (score := fields.score(meant)) > most:
                best, most = (game, kind), score
    return best


def _guessed(fields: Columns, keys: list[str], taken: Collection[str] = ()) -> dict[str, str]:
    """Columns for the needed fields, such as Health for hp. They are shown as guesses."""
    guesses: dict[str, str] = {}
    free = [name for name in fields.piece.needs() if name not in ("name", *keys, *taken)]
    for key in keys if not fields.is_free_form else ():
        if not fields.knows(key) and (near := nearest_field(key, free)):
            guesses[key] = near
            free.remove(near)
    return guesses


def outcome_of(path: Path, choices: Choices, beside: Path) -> Outcome:
    """Pictures that the sheet names are taken along, if they are found from the folder `beside`."""
    schema = game_schema(choices.game)
    plain = _any_table(path, choices.tab)
    fields = _columns(choices.game, choices.kind, path, {})
    offered = {column.key: _offered(fields, column) for column in plain.columns}
    chosen = {key: to for key, to in choices.uses.items() if to in offered.get(key, ())}
    guessed = _guessed(fields, [key for key in offered if key not in chosen], chosen.values())
    mapping = guessed | chosen
    columns = [replace(column, path=(), copy=(), is_faulty=True) for column in plain.columns]
    with suppress(ContentError):  # the import says why
        table = _table(path, choices.tab, _columns(choices.game, choices.kind, path, mapping))
        pieces_of(table)
        columns = table.columns
    outcome = Outcome(
        [
            _use(each, chosen.get(each.key, ""), _offered(fields, each), each.key in guessed)
            for each in columns
        ],
        plain.columns[0].header.file.sheet.tabs,
    )
    uses = ["base"] if choices.borrows and bundled_set(choices.game) else []
    try:
        text, outcome.count, outcome.found = import_sheet(
            path, schema, choices.kind, choices.tab, mapping, choices.name, uses=uses
        )
    except ContentError as error:
        outcome.found = list(error.diagnostics)
    else:
        outcome.files = dict(_pictures(columns, beside)) | {Path("set.yaml"): text.encode()}
    return outcome


def _columns(game: str, kind: str, path: Path, mapping: Mapping[str, str]) -> Columns:
    schema: GameSchema = game_schema(game)
    piece = shape_of(schema, schema.piece(kind))
    assert isinstance(piece, Record)
    nowhere = (File(path.name, path), 0, 0, 0, 1)
    mapped = {key: (Scalar(nowhere, key), to) for key, to in mapping.items()}
    return Columns(piece, schema.kinds[kind], mapped, True)


def _table(path: Path, tab: str | None, fields: Columns) -> Table:
    return Table.read(path, tab, fields, [], Supposed())


def _any_table(path: Path, tab: str | None) -> Table:
    """Free-form cards take any columns. Raises ContentError if the file is no table at all."""
    fields = _columns(*FREE_FORM, path, {})
    try:
        table = _table(path, tab, fields)
    except ContentError as error:
        if error.diagnostics[0].code != "no-name-column":
            raise
        # Its columns must still be listed, so that one can be chosen for the names.
        top = read_grid(File(path.name, path, is_sheet=True), tab, fields.score, []).rows[0]
        table = _table(path, tab, _columns(*FREE_FORM, path, {key_of(texts_of(top)[0]): "name"}))
    if not table.rows:
        hint = "Put the columns' names in the first row, and one piece in each row below."
        raise ContentError.in_file(path.name, "unreadable-sheet", "It holds no pieces.", hint)
    return table


def _label(name: str) -> str:
    return _LABELS.get(name) or name.replace("_", " ").replace(".", ": ").capitalize()


def _offered(fields: Columns, column: Column) -> dict[str, str]:
    ours = _MADE_BY_US if fields.is_free_form else ("origin",)
    offered = {name: _label(name) for name in fields.piece.offered if name not in ours}
    if fields.is_free_form:
        offered[f"stats.{column.key.replace('.', '_')}"] = "A badge"
    return offered | {IGNORE: "Leave it out"}


def _use(column: Column, chosen: str, offered: dict[str, str], is_guessed: bool) -> Use:
    path = column.copy or column.path
    if column.is_faulty:
        becomes = "Choose its use"
    elif not path:
        becomes = "Left out"
    elif len(path) == 2 and path[0] in ("stats", "fields"):
        becomes = "A badge" if path[0] == "stats" else "A line under the text"
    else:
        becomes = _label(".".join(path)) + ", at a guess" * is_guessed
    samples = [cell.text for cell in column.cells[:_SAMPLES] if isinstance(cell, Scalar)]
    header = column.label or f"Column {column_letters(column.index)}"
    return Use(column.key, header, samples, becomes, chosen, offered, column.is_faulty)


def _pictures(columns: list[Column], beside: Path) -> Iterator[tuple[Path, bytes]]:
    from delvekit.press.art import pictures
    from delvekit.press.units import PressError

    files, root = Files(), Root(beside / "set.yaml")
    cells = (cell for each in columns if each.path[-1:] == ("art",) for cell in each.cells)
    for text in dict.fromkeys(cell.text for cell in cells if isinstance(cell, Scalar)):
        with suppress(ContentError, OSError, PressError):
            source = files.locate(root, Scalar((File("", root.main), 0, 0, 0, 1), text))
            if (seen := source.stat()).st_size <= limits.ASSET_SIZE.most:
                pictures.inspect(source, f"{seen.st_mtime_ns}")
                yield Path(os.path.relpath(source, beside)), source.read_bytes()
