"""`monsters: {from: monsters.xlsx}`: a sheet that is read on every run."""

from delvekit.diagnostics import ContentError, Diagnostic
from delvekit.schemas import GameSchema
from delvekit.source.nodes import Fields, Node, Scalar
from delvekit.source.roots import Files, Root
from delvekit.source.shapes import BAD, Reading, Record, shape_of
from delvekit.source.sheets.columns import Columns, key_of
from delvekit.source.sheets.pieces import has_no_copies, read_pieces


def live_pieces(
    schema: GameSchema,
    kind: str,
    node: Fields,
    root: Root,
    files: Files,
    owned: bool,
    found: list[Diagnostic],
    has_keywords: bool = False,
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
        columns = Columns(piece, schema.kinds[kind], mapping, has_keywords=has_keywords)
        path = files.locate(root, name)
        files.sheets.add(path)
        pieces = read_pieces(path, source.get("sheet"), columns, found, owned, files.supposed)
    except ContentError as error:
        found += error.diagnostics
        return None
    return [each for each in pieces if not has_no_copies(each)]
