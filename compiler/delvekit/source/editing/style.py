"""New values written as a designer would, in the manner of the file that they join."""

import re
import textwrap
from dataclasses import dataclass
from typing import Any

from delvekit.source.dumper import dump, inline
from delvekit.source.editing.values import spelling
from delvekit.source.shapes.scalars import number_in

_WORDS = re.compile(r"[A-Za-z][\w'-]*(?: [\w'-]+)*", re.ASCII)
_SPECIAL = frozenset(("true", "false", "yes", "no", "on", "off", "null"))
_ESCAPES = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\"}
_SHORT, WIDTH = 60, 96  # characters, of a mapping on one line and of a whole line


@dataclass(frozen=True)
class Style:
    step: int = 2
    """How far a mapping is indented under its key."""
    dash: int = 2
    """The same for a list, which may not be indented at all."""
    encoding: str = "utf-8"
    has_blocks: bool = True
    """False where a text under `|` would swallow a comment."""

    def scalar(self, value: Any, in_flow: bool, quote: str = "") -> str:
        if value is None:
            return "null"
        if not isinstance(value, str):
            return quote + spelling(value) + quote
        if quote == '"' or not all(map(self._can_hold, value)):
            return '"' + "".join(map(self._escaped, value)) + '"'
        if quote:
            return "'" + value.replace("'", "''") + "'"
        if _WORDS.fullmatch(value) and value.lower() not in _SPECIAL:
            return value
        if (number := number_in(value)) is not None and str(number) != value == value.strip():
            return value  # It is read back as it is typed.
        text = inline(value) if in_flow else dump([value])[2:-1]
        return self.scalar(value, in_flow, '"') if text != value and "'" in value else text

    def _can_hold(self, letter: str) -> bool:
        is_seen = letter.isprintable() or letter in "\xa0\u202f\u200d"
        return is_seen and bool(letter.encode(self.encoding, "ignore"))

    def _escaped(self, letter: str) -> str:
        if letter in _ESCAPES or self._can_hold(letter):
            return _ESCAPES.get(letter, letter)
        return f"\\u{ord(letter):04x}" if ord(letter) < 0x10000 else f"\\U{ord(letter):08x}"

    def flow(self, value: Any, in_flow: bool = True) -> str:
        if isinstance(value, dict):
            return "{" + ", ".join(self.flow_pair(*pair) for pair in value.items()) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(self.flow, value)) + "]"
        return self.scalar(value, in_flow)

    def flow_pair(self, key: str, value: Any) -> str:
        return f"{self.key(key)}: {self.flow(value)}"

    def key(self, key: str) -> str:
        return key if key.isascii() and key.isalnum() else self.scalar(key, True)

    def pair(self, key: str, value: Any, column: int) -> str:
        """Like the rest, it begins at `column`, and indents only its later lines."""
        return f"{self.key(key)}:{self.after_key(value, column)}"

    def after_key(self, value: Any, column: int) -> str:
        if lines := self.block_text(value, column + self.step):
            return f" |\n{lines}"
        if self.suits_a_line(value, column):
            return " " + self.flow(value, in_flow=False)
        inner = column + (self.step if isinstance(value, dict) else self.dash)
        return "\n" + " " * inner + self.block(value, inner)

    def block(self, value: Any, column: int) -> str:
        if isinstance(value, dict):
            parts = [self.pair(key, each, column) for key, each in value.items()]
        else:
            parts = [self.item(each, column) for each in value]
        return ("\n" + " " * column).join(parts)

    def item(self, value: Any, column: int) -> str:
        return "- " + self.after_dash(value, column + 2)

    def after_dash(self, value: Any, column: int) -> str:
        is_open = bool(value) if isinstance(value, dict) else not self.suits_a_line(value, column)
        return self.block(value, column) if is_open else self.flow(value, in_flow=False)

    def suits_a_line(self, value: Any, column: int) -> bool:
        if not (value and isinstance(value, dict | list)):
            return True
        if isinstance(value, list) and any(isinstance(each, dict) for each in value):
            return False
        if isinstance(value, dict) and column == 0:  # It is one of the set's own keys.
            return False
        return len(self.flow(value)) <= (_SHORT if isinstance(value, dict) else WIDTH - column)

    def fits(self, value: Any, column: int) -> bool:
        return column + len(self.flow(value)) <= WIDTH

    def block_text(self, value: Any, column: int, sign: str = "", width: int = WIDTH) -> str:
        """The lines under `|` or `>`, or nothing if the text is not for those."""
        if not (self.has_blocks and isinstance(value, str) and (sign or "\n" in value)):
            return ""
        lines = value.split("\n")
        if value != value.strip() or not all(map(self._can_hold, "".join(lines))):
            return ""
        if any(line != (line.strip() if sign == ">" else line.rstrip()) for line in lines):
            return ""
        if sign == ">":
            lines = [part for line in lines for part in (*_folded(line, width - column), "")][:-1]
        return "\n".join(" " * column + line if line else "" for line in lines)


def _folded(line: str, width: int) -> list[str]:
    parts = textwrap.wrap(line, max(width, 20), break_long_words=False, break_on_hyphens=False)
    return parts if " ".join(parts) == line else [line]
