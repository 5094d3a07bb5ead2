"""Numbers, truth values, listed values and text."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from delvekit.diagnostics import series, suggest
from delvekit.regexes import regex
from delvekit.schemas import Schema
from delvekit.source.names import fold, nearest, suggest_among
from delvekit.source.nodes import Fields, Items, Node, Scalar, is_null, merged, quoted
from delvekit.source.shapes.base import ANY_NUMBER, BAD, Fit, Reading, Shape, misread_text
from delvekit.source.shapes.keywords import ONLY_IN_KEYWORDS, blank, sign_of_n

NUMBER = regex(r"[+-]?(?:[0-9]{1,400}\.?[0-9]{0,40}|\.[0-9]{1,40})(?:[eE][+-]?[0-9]{1,2})?")
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
LARGEST = 1_000_000_000
_MOST_KNOWN = 1_000
_OTHER_BASE = regex(r"0x[0-9a-fA-F]{1,16}|0o[0-7]{1,16}")


def number_in(text: str) -> int | float | None:
    """The number that YAML 1.2 reads: 010 is ten, and 3.0 is three."""
    if len(text) < 10 and text.isdigit() and text.isascii():
        return int(text)
    text = text.strip().replace("−", "-")
    if _OTHER_BASE.fullmatch(text):
        return int(text, 0)
    if not NUMBER.fullmatch(text):
        return None
    exact = Decimal(text)
    return int(exact) if exact == exact.to_integral_value() or abs(exact) > 1e15 else float(exact)


class Number(Shape):
    def __init__(self, schema: Schema, whole: bool) -> None:
        super().__init__(schema)
        self.whole = whole
        self.least = schema.get("minimum", -LARGEST)
        self.most = schema.get("maximum", LARGEST)

    def _value(self, node: Node) -> int | float | None:
        value = number_in(node.text) if type(node) is Scalar else None
        return None if self.whole and isinstance(value, float) else value

    def read(self, node: Node, field: str, reading: Reading) -> Any:
        value: Any = None
        if type(node) is Scalar and (value := number_in(node.text)) is not None:
            is_whole = type(value) is int
            if is_whole and self.least <= value <= self.most and len(self.known) < _MOST_KNOWN:
                self.known[node.text] = value
        if value is None and reading.n is not None and (sign := sign_of_n(node, reading)):
            if reading.n == ANY_NUMBER:
                return blank(min(max(sign, self.least), self.most), sign)
            value = sign * reading.n
        if value is None and isinstance(node, Scalar) and node.text in ("N", "-N"):
            return self.mismatch(node, field, reading, ONLY_IN_KEYWORDS)
        if value is None or (self.whole and type(value) is float):
            return self.mismatch(node, field, reading, f"For example, {field}: {self.stand_in()}")
        if self.least <= value <= self.most:
            return value
        shown = value if abs(value) < 1e15 else "this number"
        if value > self.most and "x-limit" in self.schema:
            message = f"{shown} is past the limit on {self.schema['x-limit']}, {self.most:,}."
            return reading.fault(node, "limit", message)
        bound = f"at least {self.least:,}" if value < self.least else f"at most {self.most:,}"
        return reading.fault(node, "out-of-range", f"{field} must be {bound}, not {shown}.")

    def fit(self, node: Node, reading: Reading) -> Fit:
        value = self._value(node)
        if value is None or not isinstance(node, Scalar):
            return Fit.EXACT if reading.n is not None and sign_of_n(node, reading) else Fit.NO
        if not self.least <= value <= self.most:
            return Fit.WRONG_VALUE
        # Where text is allowed too, +1 and 007 stay as they were typed.
        return Fit.EXACT if str(value) == node.text else Fit.LOOSE

    def expects(self) -> str:
        noun = "a whole number" if self.whole else "a number"
        if "minimum" in self.schema and "maximum" in self.schema:
            return f"{noun} from {self.least:,} to {self.most:,}"
        return f"{noun} of {self.least:,} or more" if "minimum" in self.schema else noun

    def stand_in(self) -> Any:
        return min(max(1, self.least), self.most)


class Truth(Shape):
    def read(self, node: Node, field: str, reading: Reading) -> Any:
        if isinstance(node, Scalar) and fold(node.text) in TRUTHS:
            return TRUTHS[fold(node.text)]
        return self.mismatch(node, field, reading)

    def fit(self, node: Node, reading: Reading) -> Fit:
        if not (isinstance(node, Scalar) and fold(node.text) in TRUTHS):
            return Fit.NO
        return Fit.EXACT if node.plain and fold(node.text) in ("true", "false") else Fit.LOOSE

    def expects(self) -> str:
        return "true or false"

    def stand_in(self) -> Any:
        return False


class Listed(Shape):
    """An `enum` or a `const`."""

    def __init__(self, schema: Schema, values: list[Any]) -> None:
        super().__init__(schema)
        self.values = values
        self.names = [each if isinstance(each, str) else str(each).lower() for each in values]
        truths = [value for value in values if type(value) is bool]
        self._by_text: dict[str, Any] = {
            word: value for value in truths for word in TRUTHS if value is TRUTHS[word]
        }
        self._by_text |= {fold(name): value for name, value in zip(self.names, values, strict=True)}
        self.known = self._by_text
        older = schema.get("x-older")
        self._older = older if isinstance(older, list) else []  # accepted, and never taught
        self.names = [name for name in self.names if name not in self._older]

    def _value(self, node: Node) -> Any:
        if type(node) is not Scalar:
            return BAD
        if node.text in self._by_text:
            return self._by_text[node.text]
        value = self._by_text.get(fold(node.text), BAD)
        if value is BAD and (number := number_in(node.text)) is not None:
            return self._by_text.get(str(number), BAD)
        return value

    def read(self, node: Node, field: str, reading: Reading) -> Any:
        value = self._value(node)
        if value is not BAD:
            return value
        if not isinstance(node, Scalar):
            return self.mismatch(node, field, reading)
        message = f"{field} must be {self.expects()}, not {quoted(node.text)}."
        # Where an older spelling was meant, the nearest of today's may mean something else.
        is_older = self._older and nearest(node.text[:100], self._by_text) in self._older
        hint = "" if is_older else suggest(node.text[:100], self.names)
        return reading.fault(node, "unknown-value", message, hint)

    def fit(self, node: Node, reading: Reading) -> Fit:
        return Fit.NO if self._value(node) is BAD else Fit.EXACT

    def expects(self) -> str:
        if len(self.names) > 10:
            return f"one of {len(self.names)} values such as {series(self.names[:3], 'or')}"
        return series(self.names, "or")

    def spellings(self, reading: Reading) -> Iterable[str]:
        return self.names

    def stand_in(self) -> Any:
        return self.values[0]


class Text(Shape):
    """Text as typed, or the file that it names."""

    def __init__(self, schema: Schema) -> None:
        super().__init__(schema)
        self.pattern = re.compile(schema["pattern"]) if "pattern" in schema else None
        self.shortest = schema.get("minLength", 0)
        self.longest = schema.get("maxLength")
        self.names_pieces = "x-names" in schema or "x-names-as" in schema
        self._is_file = bool(schema.get("x-file"))

    def read(self, node: Node, field: str, reading: Reading) -> Any:
        if type(node) is not Scalar:
            if self.schema.get("x-markup") and misread_text(node, field, reading):
                return BAD
            return self.mismatch(node, field, reading, "If it is text, put it in quotes.")
        return self.read_text(node, field, reading)

    def read_text(self, node: Scalar, field: str, reading: Reading) -> Any:
        text = node.text
        if self._is_file:
            # A font may be an installed family's name, which the press looks up.
            is_name = self.schema.get("x-family") and re.fullmatch(r"[^./\\]{1,80}", text)
            return text if is_name and not reading.has_file(node) else reading.file(node, field)
        if self.shortest and len(text.strip()) < self.shortest:
            least = "not be empty" if self.shortest == 1 else f"have {self.shortest} characters"
            return reading.fault(node, "out-of-range", f"{field} must {least}.")
        if self.longest is not None and len(text) > self.longest:
            message = f"{field} must be at most {self.longest} characters long, not {len(text)}."
            return reading.fault(node, "out-of-range", message)
        if self.pattern and not self.pattern.search(text):
            return self.mismatch(node, field, reading)
        if self.names_pieces:
            reading.mention(node, self.schema)
        return text

    def fit(self, node: Node, reading: Reading) -> Fit:
        if not isinstance(node, Scalar):
            return Fit.NO
        return Fit.NO if self.pattern and not self.pattern.search(node.text) else Fit.TEXT

    def expects(self) -> str:
        if "x-expects" in self.schema:
            return str(self.schema["x-expects"])
        if self.schema.get("x-file"):
            return "a file's name"
        return f"text that matches {self.pattern.pattern}" if self.pattern else "text"

    def takes_null(self, node: Scalar) -> bool:
        # A card may be called Null; `null` and `~` still remove a field.
        return node.text in ("Null", "NULL")


class Word(Text):
    """A word of the set's lists, or one that joins a list."""

    def __init__(self, schema: Schema) -> None:
        super().__init__(schema)
        lists = schema.get("x-word", [])
        self.lists: list[str] = [lists] if isinstance(lists, str) else lists
        self.declares: str | None = schema.get("x-declares")

    def read_text(self, node: Scalar, field: str, reading: Reading) -> Any:
        word = fold(node.text)
        if self.declares:
            if not word:
                return reading.fault(node, "out-of-range", f"{field} must not be empty.")
            if super().read_text(Scalar(node.span, word), field, reading) is BAD:
                return BAD
            reading.declare(self.declares, word)
            return word
        known = reading.words(self.lists)
        if word in known:
            return word
        if reading.may_be_lost(word):
            return BAD
        hint = f"{suggest_among(word, known)} To add it, list it under the set's {self.lists[0]}."
        if "," in word:
            hint = f"For several, write a list: [{node.text[:200]}]"
        message = f"{quoted(node.text)} is not one of the {series(self.lists, 'or')}."
        return reading.fault(node, "unknown-word", message, hint.strip())

    def fit(self, node: Node, reading: Reading) -> Fit:
        if not isinstance(node, Scalar):
            return Fit.NO
        if self.declares:
            return Fit.TEXT
        return Fit.EXACT if fold(node.text) in reading.words(self.lists) else Fit.WRONG_VALUE

    def expects(self) -> str:
        return "a word" if self.declares else f"one of the {series(self.lists, 'or')}"

    def spellings(self, reading: Reading) -> Iterable[str]:
        return reading.words(self.lists)


class Reference(Shape):
    def __init__(self, schema: Schema) -> None:
        super().__init__(schema)
        self.kind: str = schema["x-ref"]

    def read(self, node: Node, field: str, reading: Reading) -> Any:
        if isinstance(node, Scalar | Fields):
            return reading.refer(self.kind, node, field)
        return self.mismatch(node, field, reading)

    def fit(self, node: Node, reading: Reading) -> Fit:
        if isinstance(node, Scalar):
            return Fit.TEXT if reading.knows(self.kind, node.text) else Fit.WRONG_VALUE
        return Fit.LOOSE if is_inline_piece(node) else Fit.NO

    def expects(self) -> str:
        return f"the name of one of the {self.kind.replace('_', ' ')}"

    def takes_null(self, node: Scalar) -> bool:
        return node.text in ("Null", "NULL")


class Anything(Shape):
    """A value that the schema leaves open, typed as YAML 1.2 types it."""

    def read(self, node: Node, field: str, reading: Reading) -> Any:
        if isinstance(node, Fields):
            fields = {key: self.read(each, key, reading) for key, each in node.values.items()}
            return BAD if BAD in fields.values() else fields
        if isinstance(node, Items):
            items = [self.read(each, field, reading) for each in node.items]
            return BAD if BAD in items else items
        if not isinstance(node, Scalar):
            return BAD
        if not node.plain:
            return node.text
        if node.text.lower() in ("true", "false"):
            return TRUTHS[node.text.lower()]
        number = number_in(node.text)
        if number is not None and abs(number) <= LARGEST:
            return number
        return None if is_null(node) else node.text

    def fit(self, node: Node, reading: Reading) -> Fit:
        return Fit.LOOSE

    def expects(self) -> str:
        return "any value"

    def merge(self, parent: Node, child: Node) -> Node:
        return merged(parent, child)


class Null(Shape):
    def read(self, node: Node, field: str, reading: Reading) -> Any:
        return None if is_null(node) else self.mismatch(node, field, reading)

    def fit(self, node: Node, reading: Reading) -> Fit:
        return Fit.EXACT if is_null(node) else Fit.NO

    def expects(self) -> str:
        return "null"

    def takes_null(self, node: Scalar) -> bool:
        return True


def is_inline_piece(node: Node) -> bool:
    return isinstance(node, Fields) and ("owned" in node.values or "name" in node.values)
