"""Nodes from the YAML parser's events. PyYAML's own composer recurses, and types scalars as 1.1."""

import re
import unicodedata
from sys import intern
from typing import Any

import yaml

from delvekit import limits
from delvekit.diagnostics import Diagnostic
from delvekit.regexes import regex
from delvekit.source.nodes import (
    WIDEST,
    Fields,
    File,
    Items,
    Node,
    Scalar,
    Span,
    bare_key,
    in_part,
    is_reported,
    quoted,
)
from delvekit.source.syntax.slips import MENDED, Slip, quoting_hint

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_STARTS: tuple[Any, Any, Any] = yaml.ScalarEvent, yaml.MappingStartEvent, yaml.SequenceStartEvent
_ENDS: tuple[Any, Any] = yaml.MappingEndEvent, yaml.SequenceEndEvent
_TIGHT_COMMENT = regex(r"[ \t]+(#+[^\s#].*)")
_TIGHT_START = regex(r"[ \t]#+[^\s#]")
_ESCAPED_CONTROL = regex(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
TEXT_TAG = "tag:yaml.org,2002:str"
_CORE_TAGS = {f"tag:yaml.org,2002:{tag}" for tag in ("int", "float", "bool", "null", "map", "seq")}

# YAML 1.1 breaks lines at these and editors do not, so they pass the parser in disguise.
_BREAKS = "\x85\u2028\u2029\x0b\x0c"
_DISGUISES = "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4"
HIDE = str.maketrans(_BREAKS, _DISGUISES)
SHOW = str.maketrans(_DISGUISES, "\n" * len(_DISGUISES))


class _Open:
    """A list or mapping that is still being read."""

    __slots__ = (
        "anchor", "depth", "flow", "key", "last", "merges", "name", "node", "weight_before", "where"
    )  # fmt: skip

    def __init__(self, node: Items | Fields, anchor: str | None, flow: bool, weight: int) -> None:
        self.node, self.anchor, self.flow, self.weight_before = node, anchor, flow, weight
        self.depth = 1
        self.key: Node | None = None
        self.name, self.where = "", 0
        """In place of `key`, one that is a bare word, as `Fields` notes it."""
        self.last: Node | None = None
        self.merges: tuple[Node, ...] = ()


class Composer:
    """One pass over a text. Raises `yaml.YAMLError` or `Slip` where it cannot go on."""

    def __init__(self, text: str, file: File) -> None:
        self.text = text
        self._lines: list[str] = []
        self.file = file
        self.found: list[Diagnostic] = []
        self.documents: list[Node] = []
        self.text_lines: set[int] = set()
        """The lines that go on with a quoted or block text."""
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._unused: dict[str, Node] = {}
        self._weight = self._expanded = 0
        self._commented = {
            number
            for number, line in enumerate(self.lines if "#" in text else ())
            if "#" in line and _TIGHT_START.search(line)
        }

    @property
    def lines(self) -> list[str]:
        self._lines = self._lines or self.text.split("\n")
        return self._lines

    def compose(self) -> list[Node]:
        disguised = any(character in self.text for character in _BREAKS)
        next_event = _Parser(self.text.translate(HIDE) if disguised else self.text).get_event
        file, commented, opened = self.file, self._commented, self._open
        words: dict[str, str] = {}
        of_scalar, of_mapping, of_list = _STARTS
        ends_mapping, ends_list = _ENDS
        while (event := next_event()) is not None:
            kind = type(event)
            if kind is ends_mapping or kind is ends_list:
                self._end(event)
                continue
            start = event.start_mark
            line: int = start.line
            column: int = start.column
            if kind is of_scalar and opened:
                text = words.get(event.value) or _word(event.value, words)
                if text and not (event.style or event.tag or event.anchor or line in commented):
                    # Nearly all are such, and are a key or a new field's value. So that is inline.
                    self._weight += 1
                    parent = opened[-1]
                    holder, name = parent.node, parent.name
                    if type(holder) is Fields and not name and parent.key is None:
                        parent.name, parent.where = text, line * WIDEST + column
                        continue
                    scalar = Scalar((file, line, column, line, column + len(text)), text, True)
                    if type(holder) is Fields and name and name not in holder.values:
                        holder.values[name] = parent.last = scalar
                        holder.noted[name], parent.name = parent.where, ""
                    else:
                        self._add(scalar)
                    continue
            end = event.end_mark
            span = (file, line, column, end.line, end.column)
            if kind is of_scalar:
                self._add(self._scalar(event, span))
            elif kind is of_mapping:
                self._start(event, Fields(span, {}, {}))
            elif kind is of_list:
                self._start(event, Items(span, []))
            elif kind is yaml.AliasEvent:
                self._add(self._alias(event.anchor, span))
        for anchor, node in self._unused.items():
            message = f"'&{anchor}' is read as an anchor that nothing uses, and not as text."
            self.found.append(node.report("unused-anchor", message, self._hint(node), "warning"))
        return self.documents

    def _scalar(self, event: Any, span: Span) -> Node:
        text: str = event.value
        node: Node
        if not text.isascii():
            if text.startswith(MENDED):
                return Node(span)
            text = unicodedata.normalize("NFC", text.translate(SHOW))
        style, tag = event.style, event.tag
        if style:
            self.text_lines.update(range(span[1] + 1, span[3] + (span[4] > 0)))
            if style in ("|", ">"):
                text = text.rstrip("\n")  # the same whether or not the file ends in a newline
        node = Scalar(span, text, not style and tag != TEXT_TAG)
        self._weight += 1 + len(text) // 50
        if len(text) > limits.TEXT.most:
            self.found.append(limits.TEXT.passed(node.place))
            node = Node(span)
        elif tag and tag != TEXT_TAG and tag not in _CORE_TAGS:
            node = self._refuse(node, "YAML reads a value that starts with '!' as a tag.")
        elif style == '"' and not text.isprintable() and _ESCAPED_CONTROL.search(text):
            message = "Between double quotes, a backslash here makes a control character."
            hint = "Use single quotes, in which a backslash is ordinary."
            self.found.append(node.report("needs-quotes", message, hint))
            node = Node(span)
        elif span[3] in self._commented and not style:
            node = self._cut_short(node, text)
        if event.anchor:
            self._anchors[event.anchor] = node, 1 + len(text) // 50, 0
            self._unused[event.anchor] = node
        return node

    def _cut_short(self, node: Node, text: str) -> Node:
        _, _, _, line, column = node.span
        comment = _TIGHT_COMMENT.match(self.lines[line], column)
        if not comment:
            return node
        rest = comment[1].rstrip()
        hint = "A comment needs a space after its #. "
        hint += quoting_hint(text + comment[0].rstrip() if text else rest)
        where = Node((self.file, line, comment.start(1), line, comment.start(1) + len(rest)))
        left = f"only {quoted(text)}" if text else "nothing"
        message = f"{quoted(rest)} became a comment, which leaves {left}."
        if text:
            self.found.append(where.report("became-comment", message, hint, "warning"))
            return node
        self.found.append(where.report("became-comment", message, hint))
        return Node(node.span)

    def _hint(self, node: Node) -> str:
        _, line, column, end_line, end_column = node.span
        return quoting_hint(self.lines[line][column : end_column if end_line == line else None])

    def _refuse(self, node: Node, message: str) -> Node:
        self.found.append(node.report("needs-quotes", message, self._hint(node)))
        return Node(node.span)

    def _alias(self, anchor: str, span: Span) -> Node:
        if any(each.anchor == anchor for each in self._open):
            raise limits.ALIASES.refusal(Node(span).place)
        if anchor not in self._anchors:
            raise Slip(span[1], span[2], f"found undefined alias *{anchor}")
        node, weight, depth = self._anchors[anchor]
        self._unused.pop(anchor, None)
        self._weight += weight
        self._expanded += weight
        if self._expanded > limits.ALIASES.most:
            raise limits.ALIASES.refusal(Node(span).place)
        if len(self._open) + depth > limits.NESTING.most:
            raise limits.NESTING.refusal(Node(span).place)
        if self._open:
            self._open[-1].depth = max(self._open[-1].depth, depth + 1)
        return node

    def _start(self, event: Any, node: Items | Fields) -> None:
        if len(self._open) >= limits.NESTING.most:
            raise limits.NESTING.refusal(node.place)
        if event.tag and event.tag not in _CORE_TAGS:
            message = f"The tag {quoted(event.tag)} means nothing here."
            self.found.append(node.report("yaml-syntax", message, "Remove it."))
        self._open.append(_Open(node, event.anchor, bool(event.flow_style), self._weight))
        self._weight += 1

    def _end(self, event: Any) -> None:
        done = self._open.pop()
        node = done.node
        file, line, column, _, _ = node.span
        if done.flow or done.last is None:
            end = event.end_mark
            node.span = file, line, column, end.line, end.column
        else:  # A block ends where the next begins, which would underline a line too many.
            last = done.last.span
            node.span = file, line, column, last[3], last[4]
        if done.merges and isinstance(node, Fields):
            for source in done.merges:
                self._merge(node, source)
        if done.anchor:
            self._anchors[done.anchor] = node, self._weight - done.weight_before, done.depth
        if self._open and self._open[-1].depth <= done.depth:
            self._open[-1].depth = done.depth + 1
        self._add(node)

    def _merge(self, node: Fields, source: Node) -> None:
        for each in source.items if isinstance(source, Items) else [source]:
            if isinstance(each, Fields):
                for key, value in each.values.items():
                    if key not in node.values:
                        node.put(each.keys[key], value)
            elif is_reported(each):
                node.put(Scalar(each.span, "<<"), each)
            else:
                message = "'<<' takes a mapping, or a list of them, such as <<: *goblin."
                self.found.append(each.report("yaml-syntax", message))

    def _add(self, node: Node) -> None:
        if not self._open:
            self.documents.append(node)
            return
        parent = self._open[-1]
        holder = parent.node
        if type(holder) is Fields:
            name, key = parent.name, parent.key
            if key is None and not name:
                parent.key = node
                return
            parent.name, parent.key = "", None
            is_blank = parent.flow and type(node) is Scalar and node.plain and not node.text
            if name and name not in holder.values and not is_blank:
                holder.values[name], holder.noted[name] = node, parent.where
            else:
                key = key or bare_key(self.file, name, parent.where)
                if is_blank and self._lacks_colon(key) and self._split_text(parent, key):
                    return
                self._put(parent, holder, key, node)
        elif type(holder) is Items:
            holder.items.append(node)
            if len(holder.items) > limits.PIECES.most:
                raise limits.PIECES.refusal(node.place)
        parent.last = node

    def _lacks_colon(self, key: Node) -> bool:
        return not self.lines[key.span[3]][key.span[4] :].lstrip().startswith(":")

    def _split_text(self, parent: _Open, key: Node) -> bool:
        """`{flavor: Small, but keen}`: the comma ended the text, and the rest became a key."""
        last, holder = parent.last, parent.node
        if not (isinstance(holder, Fields) and holder.values and isinstance(key, Scalar)):
            return False
        if last is not None and is_reported(last):
            return True
        if not (isinstance(last, Scalar) and last.plain) or key.text.count(":"):
            return False
        field = next(reversed(holder.values))
        rest = re.match(r"(,[^,:{}\[\]]+(?=[,}]))*", self.lines[key.span[3]][key.span[4] :])
        whole = f"{last.text}, {key.text}{rest[0].rstrip() if rest else ''}"
        broken = Node(last.span[:3] + key.span[3:])
        message = f"Between braces a comma ends {field}, so {quoted(key.text)} is left over."
        hint = "A list goes in square brackets. " + quoting_hint(whole, field)
        self.found.append(broken.report("needs-quotes", message, hint))
        holder.values[field] = parent.last = broken
        return True

    def _put(self, parent: _Open, holder: Fields, key: Node, node: Node) -> None:
        if type(key) is not Scalar:
            if is_reported(key):
                return
            raise Slip(key.span[1], key.span[2], "found a list or mapping as a field's name")
        name = key.text
        if name == "<<" and key.plain:
            parent.merges += (node,)
        elif name in holder.values:
            self.found.append(twice(key, holder.key(name)))
            first, outer = holder.values[name], self._open[-2].node if self._open[1:] else None
            if isinstance(outer, Items) and _starts_another(holder, name, node):
                # A dash is missing. Read as two entries, the rest gives no more errors.
                outer.items.append(in_part(holder))
                parent.node = in_part(Fields(key.span, {name: node}, {name: key}))
            elif isinstance(first, Items) and isinstance(node, Items):
                holder.values[name] = Items(first.span, first.items + node.items)
        else:
            holder.put(key, node)


def _word(text: str, words: dict[str, str]) -> str:
    """The text, if it is one short word, which cannot span lines. Most come again and again."""
    if " " in text or "\n" in text or text == "<<" or len(text) >= 50 or not text.isascii():
        return ""
    text = intern(text)
    words[text] = text
    return text


def _starts_another(holder: Fields, name: str, node: Node) -> bool:
    first = holder.values[name]
    differs = isinstance(first, Scalar) and isinstance(node, Scalar) and first.text != node.text
    return differs and len(holder.values) > 1 and name == next(iter(holder.values))


def twice(key: Scalar, first: Node) -> Diagnostic:
    where = f"line {first.place.line}"
    if first.file is not key.file:
        where += f" of {first.file.name}"
    return key.report(
        "duplicate-key",
        f"{quoted(key.text)} is given twice: here, and on {where}.",
        "Keep one. If a new entry of a list starts here, it needs its own '- '.",
        related=[(first, "first given here")],
    )
