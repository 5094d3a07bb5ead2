"""Which piece a line belongs to, in a YAML file that no longer parses."""

import re
from collections.abc import Iterable, Sequence

from delvekit.source.sets.catalog import Entry

_LIST = re.compile(r"(\w+):")
_ITEM = re.compile(r"( *)-(?: +|$)")
_NAME = r"""(?:name|id):? +["']?{}["']? *(?:[,}}#]|$)"""


def piece_at(lines: Sequence[str], number: int, known: Iterable[Entry]) -> Entry | None:
    """By its name, since a piece that was added or moved has taken another's line numbers."""
    top = next((at for at in reversed(range(len(lines[:number]))) if _LIST.match(lines[at])), None)
    if top is None:
        return None
    items = {at: item for at in range(top, len(lines[:number])) if (item := _ITEM.match(lines[at]))}
    if not items:
        return None
    outermost = len(items[min(items)][1])
    start = max(at for at, item in items.items() if len(item[1]) <= outermost)
    own = [lines[start][items[start].end() :].lstrip("{ ")]
    for line in lines[start + 1 :]:
        depth = len(line) - len(line.lstrip())
        if depth <= outermost and line.strip() and not line.lstrip().startswith("#"):
            break
        if depth <= items[start].end() + 1:
            own.append(line.strip())
    for entry in known:
        name = _NAME.format(re.escape(entry.name))
        is_named = any(re.search(rf"^(?:[^{{\[]*, *)?{name}", line) for line in own)
        if is_named and lines[top].startswith(f"{entry.kind}:"):
            return entry
    return None
