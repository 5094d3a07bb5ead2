"""A list's or a mapping's entries in another order, or with some added or taken away."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from delvekit.source.editing.matching import unmoved
from delvekit.source.editing.splices import Splice, column_of, line_end, spliced
from delvekit.source.syntax.spots import Spot

PROPERTIES = re.compile(r"(?:[&!][^\s,\[\]{}]*\s*)*")
"""The anchor and the tag before a value."""
_COMMENT_LINE = re.compile(r"\n([ \t]*)#[^\n]*")
_COMMENTS_ABOVE = re.compile(r"(?:^[ \t]*#[^\n]*\n)*\Z", re.MULTILINE)
_AFTER_ENTRY = re.compile(r"(\s*,)?([ \t]*#[^\n]*)?(.*)", re.DOTALL)
_LATE_COMMA = re.compile(r"^([ \t]*),", re.MULTILINE)


class Kept(NamedTuple):
    at: int
    splices: list[Splice]


class Added(NamedTuple):
    text: str
    is_apart: bool | None = None
    """Whether a blank line goes above it. By default, as with its fellows."""


def parts_of(spot: Spot) -> list[Spot]:
    return spot.items or [value for _, value in (spot.pairs or {}).values()]


def lead_of(text: str, part: Spot) -> int:
    """Where its key or its dash stands."""
    if part.key:
        return part.key.start
    if part.parent is None or part.parent.is_flow:
        return part.start
    end = part.start
    while True:
        line = text.rfind("\n", 0, end) + 1
        if (dash := text[line:end].partition("#")[0].rfind("-")) >= 0:
            return line + dash
        end = line - 1


def rearranged(text: str, spot: Spot, entries: Sequence[Kept | Added]) -> list[Splice]:
    order = [each.at if isinstance(each, Kept) else None for each in entries]
    if order == list(range(len(parts_of(spot)))):
        return [splice for each in entries if isinstance(each, Kept) for splice in each.splices]
    return [(_in_flow if spot.is_flow else _in_block)(text, spot, entries, unmoved(order))]


class _Lines(NamedTuple):
    """An entry of a block."""

    gap: str
    """Blank lines, and comments that stand apart from it."""
    above: str
    lead: int
    end: int


def block_end(text: str, end: int, column: int) -> int:
    """An entry ends after the comments that are indented under it."""
    end = line_end(text, end)
    while (comment := _COMMENT_LINE.match(text, end)) and len(comment[1]) > column:
        end = comment.end()
    return end


def _lines_of(text: str, spot: Spot, column: int) -> list[_Lines]:
    found: list[_Lines] = []
    for part in parts_of(spot):
        lead = lead_of(text, part)
        start = found[-1].end + 1 if found else lead - column
        if not found and spot.key:  # Above a file's first key stands the file's own comment.
            start = min(start, line_end(text, spot.key.end) + 1)
        between = text[start : lead - column]
        above = (
            comments[0] if "#" in between and (comments := _COMMENTS_ABOVE.search(between)) else ""
        )
        gap = between.removesuffix(above) if found else ""
        found.append(_Lines(gap, above, lead, block_end(text, part.end, column)))
    return found


def comments_between(text: str, block: Spot) -> str:
    """Those that stand above its entries, each after a newline. They outlast the entries."""
    column = column_of(text, lead_of(text, parts_of(block)[0]))
    lines = "".join(each.gap + each.above for each in _lines_of(text, block, column)).split("\n")
    return "".join(f"\n{line}" for line in lines if line.strip())


def _in_block(text: str, spot: Spot, entries: Sequence[Kept | Added], still: set[int]) -> Splice:
    """Comments above an entry move with it. They outlast it, since they may head several."""
    column = column_of(text, lead_of(text, parts_of(spot)[0]))
    old, indent = _lines_of(text, spot, column), " " * column
    kept = {each.at for each in entries if isinstance(each, Kept)}
    is_spaced = 2 * sum(each.gap.startswith("\n") for each in old) >= max(1, len(old) - 1)

    def left_behind(start: int, end: int) -> str:
        heads = (old[at].gap + old[at].above * (at not in kept) for at in range(start, end))
        return "".join(head for head in heads if head.strip())

    lines: list[str] = []
    passed = 0
    for entry in entries:
        gap, above = "\n" * is_spaced, ""
        if isinstance(entry, Added):
            gap, body = gap if entry.is_apart is None else "\n" * entry.is_apart, entry.text
        else:
            own = old[entry.at]
            above, body = own.above, spliced(text, entry.splices, own.lead, own.end)
            if entry.at in still:
                left = left_behind(passed, entry.at)
                gap = (
                    left + own.gap * bool(own.gap.strip()) if left else own.gap if entry.at else gap
                )
                passed = entry.at + 1
        lines.append((gap if lines else gap.lstrip("\n")) + above + indent + body)
    if left := left_behind(passed, len(old)):
        lines.append(left.rstrip("\n"))
    first, whole = old[0], "\n".join(lines)
    if text[first.lead - column : first.lead].strip():  # It shares its line with a dash.
        return Splice(first.lead, old[-1].end, whole.lstrip())
    return Splice(first.lead - column - len(first.above), old[-1].end, whole)


def opening_of(text: str, spot: Spot) -> int:
    """Where a value starts, after its anchor."""
    properties = PROPERTIES.match(text, spot.start, spot.end)
    return properties.end() if properties else spot.start


def _in_flow(text: str, spot: Spot, entries: Sequence[Kept | Added], still: set[int]) -> Splice:
    start, end, parts = opening_of(text, spot) + 1, spot.end - 1, parts_of(spot)
    leads = [*(lead_of(text, part) for part in parts), end]
    heads, tails, last_comma = [text[start : leads[0]]], [], ""
    for part, following in zip(parts, leads[1:], strict=True):
        after = _AFTER_ENTRY.match(text, part.end, following)
        assert after
        last_comma = after[1] or ""
        tails.append(after[2] or "")
        heads.append(_LATE_COMMA.sub(r"\1 ", after[3]))
    new_line = "\n" + " " * column_of(text, leads[0])
    between = heads[1:-1] or [heads[0] if "\n" in heads[0] else " "]
    usual = new_line if all("\n" in head for head in between) else " "
    written = tail = ""
    for to, entry in enumerate(entries):
        head = usual if to else heads[0]
        if isinstance(entry, Added):
            body, own_tail = entry.text, ""
        else:
            at = entry.at
            body, own_tail = spliced(text, entry.splices, leads[at], parts[at].end), tails[at]
            if at and "#" in heads[at]:
                head = heads[at] if to else heads[0].rstrip() + heads[at]
            elif at and to and at in still:
                head = heads[at]
        if tail and "\n" not in head:
            head = new_line
        written += "," * bool(to) + tail + head + body
        tail = own_tail
    closing = heads[-1] if parts else ""
    if tail and "\n" not in closing:
        closing = new_line
    return Splice(start, end, written + last_comma + tail + closing)
