"""An edited text line by line: as a diff, and as bytes with every other line as it was stored."""

import difflib
import re
from collections.abc import Iterator

from delvekit.source.text import decode, encoding_of

_LINE = re.compile(r"([^\r\n]*)(\r\r\n|\r\n|\r|\n|\Z)")
_START = re.compile(r"(?<=[-+])\d+")
_CONTEXT = 2


def _margins(before: list[str], after: list[str]) -> tuple[int, int]:
    """How many lines are alike at the head and at the foot. To compare them all is slow."""
    most = min(len(before), len(after))
    head = next((n for n in range(most) if before[n] != after[n]), most)
    return head, next((n for n in range(most - head) if before[~n] != after[~n]), most - head)


def _opcodes(before: list[str], after: list[str]) -> Iterator[tuple[str, int, int, int, int]]:
    head, foot = _margins(before, after)
    yield "equal", 0, head, 0, head
    old, new = (lines[head : len(lines) - foot] for lines in (before, after))
    for tag, start, end, first, last in difflib.SequenceMatcher(None, old, new).get_opcodes():
        yield tag, head + start, head + end, head + first, head + last
    yield "equal", len(before) - foot, len(before), len(after) - foot, len(after)


def unified(old: str, new: str, name: str) -> Iterator[str]:
    before, after = old.splitlines(), new.splitlines()
    head, foot = (max(0, margin - _CONTEXT) for margin in _margins(before, after))
    before, after = (lines[head : len(lines) - foot] for lines in (before, after))
    for line in difflib.unified_diff(before, after, name, name, n=_CONTEXT, lineterm=""):
        is_hunk = line.startswith("@@")
        yield _START.sub(lambda start: str(int(start[0]) + head), line) if is_hunk else line


def restored(stored: bytes, name: str, old: str, new: str) -> bytes | None:
    """None if `stored` is no longer `old`, or its encoding has no place for the new letters."""
    if decode(stored, name, []) != old:
        return None
    encoding = encoding_of(stored)
    raw = stored.decode(encoding)
    body = raw.lstrip("\ufeff").rstrip("\x1a\x00")
    head, _, tail = raw.partition(body) if body else (raw, "", "")
    before, after = old.split("\n"), new.split("\n")
    kept: list[tuple[str, str]] = _LINE.findall(body)[: len(before)]
    usual = kept[0][1] or "\n"
    lines: list[tuple[str, str]] = []
    for tag, start, end, first, last in _opcodes(before, after):
        if tag == "equal":
            lines += kept[start:end]
        else:
            endings = [ending for _, ending in kept[start:end]] + [usual] * (last - first)
            lines += zip(after[first:last], endings, strict=False)
    text = "".join(line + (ending or usual) for line, ending in lines[:-1]) + lines[-1][0]
    try:
        return (head + text + tail).encode(encoding)
    except UnicodeEncodeError:
        return None
