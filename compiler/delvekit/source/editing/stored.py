"""An edited text as bytes, in which every line that was not edited is as it was stored."""

import difflib
import re

from delvekit.source.text import decode, encoding_of

_LINE = re.compile(r"([^\r\n]*)(\r\r\n|\r\n|\r|\n|\Z)")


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
    for tag, start, end, first, last in difflib.SequenceMatcher(None, before, after).get_opcodes():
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
