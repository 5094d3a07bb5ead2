"""Carries a change in a dungeon as it is played over to the dungeon as it is written."""

from collections.abc import Iterator
from typing import Any

_UNWRITTEN: Any = object()


def rewritten(written: dict[str, Any], old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """`old` is what `written` comes to. What has not changed, or has only moved, keeps its names,
    its short forms and its silence about defaults."""
    value: dict[str, Any] = _Rewriter(written, old).value(written, old, new)
    return value


class _Rewriter:
    def __init__(self, written: Any, old: Any) -> None:
        self.items = list(_items(written, old))

    def value(self, written: Any, old: Any, new: Any) -> Any:
        if old == new and written is not _UNWRITTEN:
            return written
        if isinstance(new, dict):
            is_known = isinstance(old, dict) and written is not _UNWRITTEN
            return self._mapping(written, old, new) if is_known else self._fresh(new)
        if isinstance(new, list):
            listed = self._list(_pairs(written, old), new)
            is_lone = isinstance(old, list) and isinstance(written, str) and len(listed) == 1
            return listed[0] if is_lone else listed
        return new

    def _fresh(self, new: dict[str, Any]) -> dict[str, Any]:
        return {key: self.value(_UNWRITTEN, None, each) for key, each in new.items()}

    def _mapping(self, written: Any, old: dict[str, Any], new: dict[str, Any]) -> Any:
        mapping = dict(_spelt_out(written, old))
        for key in old.keys() - new.keys():
            mapping.pop(key, None)
        for key, each in new.items():
            if old.get(key, _UNWRITTEN) != each:
                mapping[key] = self.value(mapping.get(key, _UNWRITTEN), old.get(key), each)
        is_short = not isinstance(written, dict) and list(mapping) == list(old)[:1]
        return next(iter(mapping.values())) if is_short else mapping

    def _list(self, pairs: list[tuple[Any, Any]], new: list[Any]) -> list[Any]:
        """An item is one that was here, or else one from elsewhere, or else a changed one."""
        found, left = [_UNWRITTEN] * len(new), dict(enumerate(pairs))
        for at, item in enumerate(new):
            if at in left and left[at][1] == item:
                found[at] = left.pop(at)[0]
        for at, item in enumerate(new):
            if found[at] is _UNWRITTEN:
                here = next((n for n, (_, old) in left.items() if old == item), None)
                elsewhere = (written for written, old in self.items if old == item)
                found[at] = next(elsewhere, _UNWRITTEN) if here is None else left.pop(here)[0]
        for at, item in enumerate(new):
            if found[at] is _UNWRITTEN:
                was = left.pop(at if at in left else min(left)) if left else (_UNWRITTEN, None)
                found[at] = self.value(was[0], was[1], item)
        return found


def _spelt_out(written: Any, old: dict[str, Any]) -> dict[str, Any]:
    """A lone value stands for a mapping's first field."""
    return written if isinstance(written, dict) else dict.fromkeys(list(old)[:1], written)


def _pairs(written: Any, old: Any) -> list[tuple[Any, Any]]:
    """A list's items, as written and as played. A lone value stands for a list of one."""
    if written is _UNWRITTEN or not isinstance(old, list):
        return []
    listed = written if isinstance(written, list) else [written]
    return list(zip(listed, old, strict=True)) if len(listed) == len(old) else []


def _items(written: Any, old: Any) -> Iterator[tuple[Any, Any]]:
    """Those of every list within a value."""
    if isinstance(old, dict) and isinstance(written, dict):
        for key, each in written.items():
            yield from _items(each, old.get(key))
    for pair in _pairs(written, old):
        yield pair
        yield from _items(*pair)
