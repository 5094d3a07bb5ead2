"""`monsters: {from: monsters.xlsx}`: a sheet that is read on every run."""

from delvekit.diagnostics import ContentError, Diagnostic, series
from delvekit.schemas import GameSchema
from delvekit.source.finding import Files, Root
from delvekit.source.nodes import Fields, Node, Scalar
from delvekit.source.shapes import BAD, Reading, Record, shape_of
from delvekit.source.sheets.columns import Columns, key_of
from delvekit.source.sheets.table import Table, has_no_copies


def live_pieces(
    schema: GameSchema,
    kind: str,
    node: Fields,
    root: Root,
    files: Files,
    owned: bool,
    found: list[Diagnostic],
) -> list[Node] | None:
    """The sheet's pieces, or None if it could not be read."""
    reading = Reading()
    source = shape_of(schema, schema.borrow("common", "sheet")).read(node, kind, reading)
    found += reading.found
    name, written = node.values["from"], node.get("columns")
    piece = shape_of(schema, schema.piece(kind))
    if source is BAD or not isinstance(name, Scalar) or not isinstance(piece, Record):
        return None
    keys = written.keys if isinstance(written, Fields) else {}
    mapping = {key_of(k): (keys[k], key_of(to)) for k, to in source.get("columns", {}).items()}
    try:
        columns = Columns(piece, schema.kinds[kind], mapping)
        table = Table.read(files.locate(root, name), source.get("sheet"), columns, found)
        pieces = table.pieces()
    except ContentError as error:
        found += error.diagnostics
        return None
    if not owned:
        excuse_absent_columns(table, pieces)
    for each in filter(has_no_copies, pieces):
        message = "This row has no copies, and is left out."
        found.append(each.values["count"].report("no-copies", message, severity="note"))
    return [each for each in pieces if not has_no_copies(each)]


def excuse_absent_columns(table: Table, pieces: list[Fields]) -> None:
    """Report a required column that is not there once, and not again in every row."""
    filled = {column.path[0] for column in table.columns if column.path}
    if not pieces or not filled.isdisjoint(("extends", "owned")):
        return
    absent = [key for key in table.fields.piece.needs() if key not in filled]
    if absent and "<<" not in filled:
        message = f"The sheet has no column for {series(absent)}."
        hint = f"Add it, or map one with {table.fields.how('COLUMN', absent[0])}."
        table.found.append(table.columns[0].header.report("missing-field", message, hint))
    for piece in pieces:
        for key in absent:
            piece.put(Scalar(piece.span, key), Node(piece.span))
