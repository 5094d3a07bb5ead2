"""What a form can name: the fields of its kind, and the set's words, pieces and keywords."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from delvekit.diagnostics import UsageError
from delvekit.keyword_names import KEYWORDS, parted, takes_number, word_of
from delvekit.pack import Pack, Piece
from delvekit.schemas import GameSchema, Schema, game_schema
from delvekit.source.names import fold, slug
from delvekit.source.nodes import Fields, Node, Scalar, node_of
from delvekit.source.shapes import BAD, Reading, Record, Shape, shape_of
from delvekit.source.shapes.keywords import BlankUse
from delvekit.workshop.desk import SET

FIXED = ("game", "format")
"""The keys of a set that no form changes."""
Named = tuple[str, Piece]
"""A piece, after its plural kind."""


@cache
def record_of(game: str, kind: str) -> Record:
    """All that can be written on a piece of this kind, or at the top of a set."""
    schema = game_schema(game)
    if kind == SET:
        part = schema.flat(schema.borrow("common", "set"))
        fields = {k: v for k, v in part["properties"].items() if k not in FIXED}
        fields |= {key: schema.properties[key] for key in schema.words}
        more = {"figures": schema.figures, "options": schema.options, "print": schema.print}
        fields |= {key: each for key, each in more.items() if schema.flat(each).get("properties")}
        part = part | {"properties": fields, "required": ["name"]}
    elif kind in schema.kinds:
        part = schema.flat(schema.piece(kind))
        about = f"Another {schema.kinds[kind]} to start from. This one holds only what differs."
        extends = {"description": about, "type": "string", "x-ref": kind}
        more = {"extends": extends, "silence": schema.borrow("common", "silence")}
        part = part | {"properties": part["properties"] | more}
    else:
        raise UsageError(f"This game has no {kind}.")
    shape = shape_of(schema, part)
    assert isinstance(shape, Record)
    return shape


@lru_cache(maxsize=4)
def _index(pack: Pack) -> dict[str, list[Named]]:
    """By folded id and name, the set's own pieces first."""
    index: dict[str, list[Named]] = {}
    for kind, pieces in pack.pieces.items():
        for piece in pieces:
            for key in {fold(piece["id"]), fold(piece["name"])}:
                index.setdefault(key, []).append((kind, piece))
    return index


class Known(Reading):
    """Reads a draft's values against the set as it last stood, and reports nothing."""

    def __init__(self, game: str, kind: str, pack: Pack | None) -> None:
        super().__init__()
        self.game, self.kind, self.pack = game, kind, pack
        self.schema: GameSchema = game_schema(game)
        self.record = record_of(game, kind)
        self._index = _index(pack) if pack else {}

    def value(self, shape: Shape, written: object) -> Any:
        """What the loader would make of it, or BAD."""
        return shape.read(node_of(written), "", self)

    def piece_part(self, kind: str) -> Schema:
        return self.schema.piece(kind)

    def pieces(self, kind: str) -> list[Piece]:
        return self.pack.of(kind) if self.pack else []

    def every_piece(self) -> Iterator[Named]:
        for kind in self.schema.kinds:
            if kind != KEYWORDS:
                yield from ((kind, piece) for piece in self.pieces(kind))

    def called(self, text: str) -> list[Named]:
        return self._index.get(fold(text), [])

    def find(self, kind: str, text: str) -> Piece | None:
        found = self.called(text) or self.called(slug(text))
        return next((piece for its_kind, piece in found if its_kind == kind), None)

    def reference(self, kind: str, piece: Piece) -> str:
        """Its name, as a person would write it, unless another piece shares that."""
        namesakes = sum(its_kind == kind for its_kind, _ in self.called(piece["name"]))
        return str(piece["name" if namesakes == 1 else "id"])

    def keyword_in(self, text: str) -> tuple[Piece | None, str]:
        """The keyword in `Regenerate 2`, and all that follows its word."""
        whole = self.find(KEYWORDS, slug(text))
        if whole and not takes_number(whole["name"]):
            return whole, ""
        for keyword in self.pieces(KEYWORDS):
            word = word_of(keyword["name"])
            if takes_number(keyword["name"]) and fold(text[: len(word) + 1]) == fold(word):
                return keyword, text[len(word) + 1 :]
        return None, ""

    def fault(self, node: Node, code: str, *told: Any, **more: Any) -> Any:
        return BAD

    def words(self, lists: Sequence[str]) -> Collection[str]:
        known = self.pack.words if self.pack else self.schema.words
        return {word: None for name in lists for word in known.get(name, ())}

    def may_be_lost(self, text: str) -> bool:
        return True  # which spares the search for a hint

    def knows(self, kind: str, text: str) -> bool:
        return self.find(kind, text) is not None

    def refer(self, kind: str, node: Scalar | Fields, field: str) -> Any:
        piece = self.find(kind, node.text) if isinstance(node, Scalar) else None
        return piece["id"] if piece else BAD

    def keyword(self, node: Scalar, field: str, ability: str | bool) -> Any:
        keyword, number = self.keyword_in(node.text)
        if keyword is None or not takes_number(keyword["name"]):
            return keyword["name"] if keyword else BAD
        use = f"{word_of(keyword['name'])} {number.strip()}"
        if parted(use)[1] == "N":
            return BAD if self.n is None else BlankUse(use)
        return use if parted(use)[1] else BAD

    def file(self, node: Scalar, field: str) -> Any:
        return node.text
