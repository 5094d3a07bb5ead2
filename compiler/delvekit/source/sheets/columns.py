"""Which field each column fills."""

from dataclasses import dataclass, field

from delvekit.diagnostics import Diagnostic, series, suggest
from delvekit.source.names import fold, nearest, nearest_field, slug
from delvekit.source.nodes import Node, Scalar, column_letters, quoted
from delvekit.source.shapes import Record, Shape
from delvekit.source.shapes.choice import Choice
from delvekit.source.shapes.scalars import Text
from delvekit.source.sheets.extras import TEXT_HEADERS, holds_figures, holds_numbers, is_figure

IGNORE = "ignore"
# Where a sheet has several headers for one field, the field's own name wins, then the first here.
_ALSO = {
    "name": ("title",),
    "count": ("qty", "copies", "quantity"),
    "flavor": ("flavour", "flavor_text", "flavour_text"),
    "color": ("colour",),
}
_FIELD_OF = {other: field for field, others in _ALSO.items() for other in others}
_NAME_ELSEWHERE = ("nom", "nombre", "nome", "naam", "namn", "navn", "nazwa", "titel", "titre")
_LOOKED_UP = ("id", "icon", "art", "color", "layout", "focus", "extends", "silence")
_FROM_HEADERS = ("labels", "headings", "numbers")
_LOOSE_TEXT = Text({})


def key_of(header: str) -> str:
    """A header as a field's name: `Mana Cost` is mana_cost, and `bonus.damage` keeps its dot."""
    parts = [slug(part).replace("-", "_") for part in header.split(".")]
    return ".".join(filter(None, parts)) or fold(header)


@dataclass
class Column:
    header: Scalar
    cells: list[Node]
    path: tuple[str, ...] = ()
    """Nothing, for a column that is left out."""
    is_mapped: bool = False
    is_extra: bool = False
    """True if it is none of a free-form piece's own fields, and is kept all the same."""
    copy: tuple[str, ...] = ()
    """The text or the stat that an extra column fills besides its field."""
    is_warned_of: bool = False
    is_faulty: bool = False
    """True if its cells are not to be read, because its header has been reported."""

    @property
    def index(self) -> int:
        return self.header.span[2]

    @property
    def key(self) -> str:
        return key_of(self.header.text) or f"column_{column_letters(self.index).lower()}"

    @property
    def label(self) -> str:
        return " ".join(self.header.text.split()).removesuffix(":").strip()

    @property
    def title(self) -> str:
        return quoted(self.header.text) if self.header.text else column_letters(self.index)


@dataclass
class Columns:
    """The fields of one kind of piece, and the user's own map from headers to them."""

    piece: Record
    singular: str
    mapping: dict[str, tuple[Scalar, str]]
    """By `key_of` a header: where it is written, and the field."""
    is_import: bool = False
    has_keywords: bool = False
    """The set defines keywords. Otherwise a free-form piece's `Keywords` column is just text."""
    _shapes: dict[tuple[str, ...], Shape | None] = field(default_factory=dict)

    @property
    def is_free_form(self) -> bool:
        return {"stats", "fields"} <= self.piece.properties.keys()

    def how(self, column: str, to: str) -> str:
        if self.is_import:
            return f'--map "{column}={to}"'
        return f"columns: {{{column if column.isalnum() else repr(column)}: {to}}}"

    def shape_at(self, path: tuple[str, ...]) -> Shape | None:
        if path not in self._shapes:
            self._shapes[path] = self._shape_at(path)
        return self._shapes[path]

    def _shape_at(self, path: tuple[str, ...]) -> Shape | None:
        if path in (("extends",), ("silence",)):
            return _LOOSE_TEXT
        shape: Shape | None = self.piece if path and path[0] in self.piece.names else None
        for step in path:
            records = shape.records if isinstance(shape, Choice) else [shape]
            fields = (each.field(step) for each in records if isinstance(each, Record))
            shape = next(filter(None, fields), None)
        return shape

    def is_own_value(self, path: tuple[str, ...]) -> bool:
        """A stat or a named text of a free-form piece."""
        return self.is_free_form and len(path) == 2 and path[0] in ("stats", "fields")

    def is_printed(self, path: tuple[str, ...]) -> bool:
        """Whether a field is text that people read, and not a value to play or look up."""
        if self.is_own_value(path):
            return True
        shape = self.shape_at(path)
        return type(shape) is Text and not shape.pattern and path[-1] not in _LOOKED_UP

    def knows(self, key: str) -> bool:
        return bool(self._path(key))

    def spells_name(self, texts: list[str]) -> bool:
        """Whether a cell says `name` itself, or is mapped to it."""
        if self.mapping:
            keys = (key_of(text) for text in texts if len(text) < 200)
            return any(self.mapping.get(key, (None, key))[1] == "name" for key in keys)
        return any(text.lower() == "name" for text in texts)

    def stands_for_name(self, key: str) -> bool:
        """`Card` or `Card Name`, which serve where a sheet has no `Name`."""
        word = key_of(self.singular)
        return key in (word, "card", *_NAME_ELSEWHERE) or key in {
            f"{noun}{gap}{name}"
            for noun in (word, "card")
            for gap in ("", "_")
            for name in ("name", "title")
        }

    def find_name(self, columns: list[Column], found: list[Diagnostic]) -> bool:
        """With no name column, take one that can stand for it."""
        if any(self._path(each.key) == ("name",) for each in columns):
            return True
        if any(to == "name" for _, to in self.mapping.values()):
            return False
        free = [c for c in columns if c.key not in self.mapping and not self.knows(c.key)]
        free = [each for each in free if each.header.text and _has_words(each)]
        column = next((each for each in free if self.stands_for_name(each.key)), None)
        if column is None and free and self.is_free_form:
            column = next((each for each in free if "name" in each.key), free[0])
            message = f"The sheet has no name column, so {column.title} is taken for it."
            hint = f"Confirm that with {self.how(column.header.text, 'name')}, or map another."
            found.append(column.header.report("guessed-name", message, hint, "warning"))
        if column:
            self.mapping[column.key] = column.header, "name"
        return column is not None

    def _path(self, key: str) -> tuple[str, ...]:
        if key in self.mapping:
            key = self.mapping[key][1]
        elif key.partition(".")[0] in _FROM_HEADERS or (
            key == "keywords" and self.is_free_form and not self.has_keywords
        ):
            return ()
        path = tuple(key.split("."))
        if not self.shape_at(path) and key in _FIELD_OF:
            path = (_FIELD_OF[key],)
        return path if self.shape_at(path) else ()

    def score(self, texts: list[str]) -> int:
        """How much a row looks like the headers: not at all without a name column."""
        paths = {self._path(key_of(text)) for text in texts if len(text) < 200}
        return len(paths - {()}) if ("name",) in paths else 0

    def assign(self, columns: list[Column], found: list[Diagnostic]) -> None:
        for key, (node, to) in self.mapping.items():
            if all(column.key != key for column in columns):
                hint = suggest(node.text[:100], [each.header.text for each in columns])
                message = f"The sheet has no column {quoted(node.text)}."
                found.append(node.report("unknown-column", message, hint))
            elif to != IGNORE and not self._path(key):
                message = f"A {self.singular} has no field {quoted(to)}."
                found.append(node.report("unknown-field", message, suggest(to, self.piece.names)))
        taken: dict[tuple[str, ...], Column] = {}
        left = []
        for column in sorted(columns, key=self._rank):
            column.is_mapped = column.key in self.mapping
            path = self._path(column.key)
            rival = next((c for p, c in taken.items() if _overlap(p, path)), None)
            if path and not rival:
                column.path = path
                taken[path] = column
            elif column.cells and (path or not column.is_mapped):
                left.append((column, rival))
        for column, rival in sorted(left, key=lambda each: each[0].index):
            self._left_over(column, rival, columns, found)

    def _rank(self, column: Column) -> tuple[bool, int]:
        others = list(_FIELD_OF)
        alias = others.index(column.key) if column.key in others else -1
        return column.key not in self.mapping, alias

    def _left_over(
        self, column: Column, rival: Column | None, columns: list[Column], found: list[Diagnostic]
    ) -> None:
        free = [name for name in self.piece.names if all(c.path[:1] != (name,) for c in columns)]
        if self.is_free_form and not column.is_mapped:
            self._keep_extra(column, free, columns, found)
            return
        name = column.header.text or column.key
        leave = f"leave it out with {self.how(name, IGNORE)}."
        if rival:
            message = f"The columns {rival.title} and {column.title} both fill {rival.path[0]}."
            found.append(column.header.report("unknown-column", message, f"Map one, or {leave}"))
            return
        near = nearest_field(column.key, free) if column.header.text else None
        hint = f"Map it with {self.how(name, near or 'FIELD')}, or {leave}"
        hint = (
            f"Did you mean '{near}'? {hint}" if near else f"{hint} The fields are {series(free)}."
        )
        message = f"The column {column.title} fits no field of a {self.singular}."
        found.append(column.header.report("unknown-column", message, hint))
        column.path, column.is_faulty = (near or "<<",), True

    def _keep_extra(
        self, column: Column, free: list[str], columns: list[Column], found: list[Diagnostic]
    ) -> None:
        self.keep(column, columns)
        key, name, kept = column.key, column.header.text or column.key, ".".join(column.path)
        free = [each for each in free if each not in ("stats", "fields", "data", *_FROM_HEADERS)]
        free = [each for each in free if each not in ("focus", "art_zoom")]
        free = [each for each in free if each != "keywords" or self.has_keywords]
        near = nearest(key, free, cutoff=0.8)
        is_numbered = any(map(str.isdigit, key))  # Type 1 and Type 2 are two columns
        if near and near != key and column.header.text and not is_numbered:
            message = f"The column {column.title} looks like a misspelling of {near}."
            hint = f"Map it with {self.how(name, near)}, or keep it with {self.how(name, kept)}."
            found.append(column.header.report("misspelt-column", message, hint, "warning"))
            column.is_warned_of = True

    def place_extras(self, columns: list[Column], found: list[Diagnostic]) -> None:
        """Where the extra columns that are kept as fields print: as badges, text or headed."""
        used = {each.path for each in columns}
        for column in (each for each in columns if each.is_extra and each.path[0] == "fields"):
            stat, kept = ("stats", column.path[1]), ".".join(column.path)
            if holds_figures(column.cells) and used.isdisjoint([stat, ("stats",)]):
                column.copy = stat
            elif column.key in TEXT_HEADERS and ("text",) not in used:
                column.copy = ("text",)
            elif not column.is_warned_of:
                name = column.header.text or column.key
                message = (
                    f"The column {column.title} is kept as {kept}, and printed after the text."
                )
                hint = f"To leave it off, add {self.how(name, IGNORE)}."
                found.append(column.header.report("extra-column", message, hint, "note"))
            used.add(column.copy)

    def keep(self, column: Column, columns: list[Column]) -> None:
        """A free-form piece takes any column: numbers as stats, the rest as named texts."""
        column.is_extra = True
        holder = "stats" if holds_numbers(column.cells) else "fields"
        used = {each.path for each in columns}
        base = column.key.replace(".", "_")
        names = (base if n == 1 else f"{base}_{n}" for n in range(1, len(columns) + 2))
        column.path = next((holder, name) for name in names if (holder, name) not in used)
        for other in columns:  # a whole column called `stats` would leave no room for this one
            if other.path == (holder,):
                self.keep(other, columns)


def _has_words(column: Column) -> bool:
    return any(isinstance(each, Scalar) and not is_figure(each.text) for each in column.cells)


def _overlap(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    shared = min(len(one), len(other))
    return shared > 0 and one[:shared] == other[:shared]
