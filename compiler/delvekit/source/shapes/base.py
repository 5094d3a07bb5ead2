"""What every shape can do, and what it needs from the set that is being read."""

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import IntEnum
from typing import Any, Final

from mypy_extensions import mypyc_attr

from delvekit.diagnostics import Diagnostic
from delvekit.schemas import Schema
from delvekit.source.nodes import Fields, Items, Node, Scalar, is_null, is_reported, quoted
from delvekit.source.syntax.slips import quoting_hint

BAD: Final[Any] = object()
"""In place of a value that could not be read. Why has been reported."""
ANY_NUMBER: Final = -1
"""What N stands for while a keyword is read apart from its uses."""


class Fit(IntEnum):
    """How well a written value suits a shape, for choosing among several."""

    NO = 0
    WRONG_VALUE = 1
    WRAPPED = 2
    LOOSE = 3
    TEXT = 4
    EXACT = 5


@mypyc_attr(allow_interpreted_subclasses=True)
class Reading:
    """Collects faults. A set's reading adds its words, pieces and files."""

    def __init__(self) -> None:
        self.found: list[Diagnostic] = []
        self.subject = ""
        """What is being read, to open each message: `monster 'Bilge Rat'`."""
        self.n: int | None = None
        """What N stands for, within a keyword that takes a number."""
        self.is_borne = False
        """Within an `x-borne` ability, whose steps are aimed according to who has it."""

    def fault(
        self,
        node: Node,
        code: str,
        message: str,
        hint: str = "",
        related: Iterable[tuple[Node, str]] = (),
    ) -> Any:
        message = f"{self.subject}: {message}" if self.subject else message
        self.found.append(node.report(code, message, hint, related=related))
        return BAD

    def words(self, lists: Sequence[str]) -> Collection[str]:
        return ()

    def may_be_lost(self, text: str) -> bool:
        """Whether a name could be defined in something that could not be read."""
        return False

    def declare(self, words: str, word: str) -> None:
        """Add a word to a list."""

    def knows(self, kind: str, text: str) -> bool:
        return False

    def refer(self, kind: str, node: Scalar | Fields, field: str) -> Any:
        """The id of the piece that a reference means."""
        return self.fault(node, "unknown-reference", f"{field} cannot name a piece here.")

    def mention(self, node: Scalar, schema: Schema) -> None:
        """A text that `x-names` pieces. It stays as typed, and the game's lint looks it up."""

    def keyword(self, node: Scalar, field: str, ability: str | bool) -> Any:
        """A use of a keyword, as the pack spells it. `ability` is what its abilities must meet."""
        return node.text.strip()

    def has_file(self, node: Scalar) -> bool:
        return False

    def file(self, node: Scalar, field: str) -> Any:
        """The hash name of a file of the set."""
        return self.fault(node, "missing-file", f"{field} cannot name a file here.")


class Shape:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.known: dict[str, Any] = {}
        """Texts that `read` takes, with the values that they have wherever they stand."""

    def read(self, node: Node, field: str, reading: Reading) -> Any:
        """The normalised value, or BAD."""
        raise NotImplementedError

    def fit(self, node: Node, reading: Reading) -> Fit:
        raise NotImplementedError

    def expects(self) -> str:
        """What would be right: `a whole number`."""
        raise NotImplementedError

    def spellings(self, reading: Reading) -> Iterable[str]:
        """The words that this shape takes, to suggest from."""
        return ()

    def has_field(self, key: str) -> bool:
        """Whether a mapping of this shape can have a field of that name."""
        return False

    def stand_in(self) -> Any:
        """Some valid value, to let the other checks go on past a bad one; or BAD."""
        return BAD

    def merge(self, parent: Node, child: Node) -> Node:
        """`child` over what it extends. Only mappings merge, and a lone entry is still a list."""
        return child

    def takes_null(self, node: Scalar) -> bool:
        return False

    def mismatch(self, node: Node, field: str, reading: Reading, hint: str = "") -> Any:
        if is_reported(node):
            return BAD
        message = f"{field} must be {self.expects()}, not {described(node)}."
        return reading.fault(node, "wrong-type", message, hint)


Compile = Callable[[Schema | bool], Shape]


def described(node: Node) -> str:
    if isinstance(node, Scalar):
        return quoted(node.text) if node.text else "nothing"
    return "a list" if isinstance(node, Items) else "a mapping"


def misread_text(node: Node, field: str, reading: Reading) -> bool:
    """Report `text: [gem]`, `text: {gem}` or `- Roll: 2d6`, which YAML reads as structure."""
    if isinstance(node, Items) and len(node.items) == 1 and isinstance(node.items[0], Scalar):
        what, text = "a list", f"[{node.items[0].text}]"
    elif isinstance(node, Fields) and len(node.values) == 1:
        ((key, value),) = node.values.items()
        if not isinstance(value, Scalar):
            return False
        what, text = "a mapping", f"{{{key}}}" if is_null(value) else f"{key}: {value.text}"
    else:
        return False
    message = f"{field} must be text, and YAML reads this as {what}."
    reading.fault(node, "needs-quotes", message, quoting_hint(text))
    return True
