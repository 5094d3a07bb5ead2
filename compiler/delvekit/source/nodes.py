"""Values that know where they were written. Scalars stay text until a schema says what they are."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final

from mypy_extensions import mypyc_attr

from delvekit.diagnostics import Diagnostic, FieldPath, Place, Severity


@dataclass(eq=False)
class Sheet:
    """How a sheet was read, so that its cells can be edited."""

    tab: str | None = None
    """The one that was asked for."""
    tabs: list[str] = field(default_factory=list)
    """Those that a workbook shows, if they have cells."""
    text: str = ""
    separator: str = ""
    """Only CSV and TSV have one."""
    header_line: int = 0
    columns: dict[FieldPath, int] = field(default_factory=dict)
    rows: dict[int, dict[int, "Node"]] = field(default_factory=dict)
    """By line, and then by column."""


@dataclass
class Supposed:
    """What a set's files would hold after some edits."""

    texts: dict[Path, str] = field(default_factory=dict)
    cells: dict[tuple[Path, str | None, int, int], str] = field(default_factory=dict)
    """Those of sheets that we do not write, by tab, line and column."""
    by_hand: list[str] = field(default_factory=list)
    """The same, in words."""


@dataclass(frozen=True, eq=False, slots=True)
class File:
    """A file that was read, under the name that messages show."""

    name: str
    path: Path
    is_sheet: bool = False
    rows: dict[int, int] = field(default_factory=dict)
    """The row that starts on each line of a CSV file, whose cells may span lines."""
    sheet: Sheet = field(default_factory=Sheet)


WIDEST: Final = 1 << 32
NOWHERE = File("", Path())
Span = tuple[File, int, int, int, int]
"""A file, then line, column, end line and end column, counted from 0 as the parser does."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Node:
    """A value. A bare Node stands for one whose fault has already been reported."""

    __slots__ = ("span",)

    def __init__(self, span: Span) -> None:
        self.span = span

    @property
    def file(self) -> File:
        return self.span[0]

    @property
    def place(self) -> Place:
        file, line, column, end_line, end_column = self.span
        if (end_line, end_column) <= (line, column):
            end_line, end_column = line, column + 1
        return Place(file.name, line + 1, column + 1, end_line + 1, end_column + 1)

    @property
    def cell(self) -> str:
        """Where a spreadsheet shows this value, to add to a message; nothing for YAML."""
        file, line, column, _, _ = self.span
        row = file.rows.get(line, line)
        return f" (row {row + 1}, column {column_letters(column)})" if file.is_sheet else ""

    def report(
        self,
        code: str,
        message: str,
        hint: str = "",
        severity: Severity = "error",
        related: Iterable[tuple["Node", str]] = (),
    ) -> Diagnostic:
        if self.cell:
            message = f"{message.removesuffix('.')}{self.cell}."
        others = tuple((node.place, label) for node, label in related)
        return Diagnostic(self.place, severity, code, message, hint, others)


@mypyc_attr(allow_interpreted_subclasses=True)
class Scalar(Node):
    __slots__ = ("plain", "text")

    def __init__(self, span: Span, text: str, plain: bool = False) -> None:
        self.span = span
        self.text = text
        self.plain = plain


class Items(Node):
    __slots__ = ("items",)

    def __init__(self, span: Span, items: list[Node]) -> None:
        self.span = span
        self.items = items


class Fields(Node):
    __slots__ = ("_is_whole", "noted", "values")

    def __init__(self, span: Span, values: dict[str, Node], keys: dict[str, Scalar]) -> None:
        self.span = span
        self.values = values
        self.noted: dict[str, Any] = keys
        """Each key's node or, until that is asked for, its line times WIDEST plus its column."""
        self._is_whole = False

    @property
    def keys(self) -> dict[str, Scalar]:
        """Most of a file's words are keys, and only a fault or an edit needs their nodes."""
        if not self._is_whole:
            for text in self.noted:
                self.noted[text] = self.key(text)
            self._is_whole = True
        return self.noted

    def key(self, text: str) -> Scalar:
        noted = self.noted[text]
        return noted if isinstance(noted, Scalar) else bare_key(self.span[0], text, noted)

    def copy(self) -> "Fields":
        """One whose values may be changed."""
        return Fields(self.span, self.values.copy(), self.noted)

    def get(self, key: str) -> Node | None:
        """A field's value, unless it is absent or null."""
        node = self.values.get(key)
        return None if node is None or is_null(node) else node

    def without(self, *names: str) -> "Fields":
        if self.values.keys().isdisjoint(names):
            return self
        kept = {key: node for key, node in self.values.items() if key not in names}
        return Fields(self.span, kept, {key: self.noted[key] for key in kept})

    def put(self, key: Scalar, node: Node) -> None:
        self.values[key.text] = node
        self.noted[key.text] = key


def bare_key(file: File, text: str, where: int) -> Scalar:
    line, column = divmod(where, WIDEST)
    return Scalar((file, line, column, line, column + len(text)), text, True)


NULLS = frozenset(("", "~", "null", "Null", "NULL"))


def is_null(node: Node) -> bool:
    return type(node) is Scalar and node.plain and node.text in NULLS


def is_reported(node: Node) -> bool:
    return type(node) is Node


def in_part(node: Fields) -> Fields:
    """The mapping, marked as having lost fields to a fault that has been reported."""
    lost = {"<<": Node(node.span)}
    return Fields(node.span, node.values | lost, node.keys | {"<<": Scalar(node.span, "<<")})


def merged(parent: Node, child: Node, keep_nulls: bool = True) -> Node:
    """`child` over `parent`: mappings merge, and anything else replaces."""
    if not (isinstance(parent, Fields) and isinstance(child, Fields)):
        return child if keep_nulls or not is_null(child) else parent
    values = dict(parent.values)
    for key, node in child.values.items():
        values[key] = merged(values[key], node, keep_nulls) if key in values else node
    return Fields(child.span, values, parent.keys | child.keys)


def node_of(value: Any, span: Span = (NOWHERE, 0, 0, 0, 0)) -> Node:
    """Plain data, such as a schema's default, as if it were written at `span`."""
    if isinstance(value, dict):
        values = {key: node_of(each, span) for key, each in value.items()}
        return Fields(span, values, {key: Scalar(span, key) for key in value})
    if isinstance(value, list):
        return Items(span, [node_of(each, span) for each in value])
    if isinstance(value, str):
        return Scalar(span, value)
    return Scalar(span, "null" if value is None else str(value).lower(), plain=True)


def weight(node: Node) -> int:
    """How many values a node stands for, long texts counting as several."""
    if isinstance(node, Fields):
        return 1 + sum(map(weight, node.values.values()))
    if isinstance(node, Items):
        return 1 + sum(map(weight, node.items))
    return 1 + len(node.text) // 50 if isinstance(node, Scalar) else 1


def descend(node: Node, path: Iterable[str | int]) -> Node | None:
    """The deepest written value on a path through normalised data, if any step of it is written.

    A lone value may have become a list or a mapping, and a default is written nowhere.
    """
    found = None
    for step in path:
        if isinstance(node, Items) and isinstance(step, int) and 0 <= step < len(node.items):
            found = node = node.items[step]
        elif isinstance(node, Fields) and isinstance(step, str):
            folded = {key.casefold(): each for key, each in node.values.items()}
            below = node.values.get(step) or folded.get(step.casefold())
            if below is None or below.file is NOWHERE:
                break
            found = node = below
    return found


def column_letters(index: int) -> str:
    """A spreadsheet's name for a column counted from 0."""
    rest, letter = divmod(index, 26)
    return (column_letters(rest - 1) if rest else "") + chr(ord("A") + letter)


def quoted(text: str, most: int = 60) -> str:
    """A user's text for a message: on one line, and not too long."""
    text = " ".join(text.split()) or text
    return f"'{text if len(text) <= most else text[: most - 1] + '…'}'"
