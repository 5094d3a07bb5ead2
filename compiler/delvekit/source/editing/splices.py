"""The least that must be retyped in a YAML text to set, insert or remove one value."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any, Literal, NamedTuple, TypeAlias

from delvekit.diagnostics import FieldPath
from delvekit.source.dumper import inline
from delvekit.source.syntax.spots import Spot, Spots

How: TypeAlias = Literal["set", "insert", "remove"]
_ANCHOR = re.compile(r"&\S+\s+")
_COMMA = re.compile(r"\s*,(?: +(?=[^#\s]))?")


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def spliced(text: str, splices: Iterable[Splice]) -> str | None:
    """None if two of them overlap."""
    limit = len(text)
    for start, end, new in sorted(splices, reverse=True):
        if end > limit:
            return None
        text, limit = text[:start] + new + text[end:], start
    return text


def value_at(data: Any, path: FieldPath) -> Any:
    return value_at(data[path[0]], path[1:]) if path else data


class YamlText:
    def __init__(self, text: str) -> None:
        self.text = text
        self.spots = Spots(text)

    def splice(self, spot: Spot, field: FieldPath, how: How, wanted: Any) -> Splice | None:
        """`wanted` is all of the value at `spot` as it should be, for when a part will not do.

        A value is written here, never where an alias or `<<` took it from.
        """
        for depth, step in enumerate(field):
            is_last = depth == len(field) - 1
            if spot.is_alias:
                return self.replace(spot, value_at(wanted, field[:depth]))
            if spot.pairs is not None and isinstance(step, str):
                if step not in spot.pairs:
                    if is_last and how == "remove":
                        return None
                    return self._add_pair(spot, step, value_at(wanted, field[: depth + 1]))
                spot = spot.pairs[step][1]
            elif spot.items is not None and isinstance(step, int):
                if is_last and how == "insert":
                    return self.insert(spot, step, [value_at(wanted, field)])
                spot = spot.items[step]
            elif is_last and how != "set":
                # It is a lone value, written for a list or a mapping of one.
                return self.replace(spot, value_at(wanted, field[:depth]))
        return self.remove(spot) if how == "remove" else self.replace(spot, value_at(wanted, field))

    def replace(self, spot: Spot, value: Any) -> Splice:
        is_block = not spot.is_flow and (spot.items is not None or spot.pairs is not None)
        if spot.key and (is_block or spot.start == spot.end):
            anchor = f"&{spot.anchor} " if spot.anchor else ""
            return Splice(spot.key.end, spot.end, f": {anchor}{inline(value)}")
        anchored = self._anchor(spot)
        return Splice(anchored.end if anchored else spot.start, spot.end, inline(value))

    def insert(self, listed: Spot, at: int, values: Iterable[Any]) -> Splice:
        items, written = listed.items or [], [inline(value) for value in values]
        if listed.is_flow:
            if at < len(items):
                return Splice(items[at].start, items[at].start, ", ".join([*written, ""]))
            end = items[-1].end if items else listed.end - 1
            return Splice(end, end, ", ".join([""] * bool(items) + written))
        first = self._dash(items[0])
        gap = self._new_line(first)
        if at == 0:
            return Splice(first, first, "".join(f"- {each}{gap}" for each in written))
        # After the line before, so that a comment above the next item stays with it.
        end = self._line_end(items[at - 1].end)
        return Splice(end, end, "".join(f"{gap}- {each}" for each in written))

    def remove(self, spot: Spot) -> Splice | None:
        parent = spot.parent
        if parent is None:
            return None
        fellows = parent.items or [value for _, value in (parent.pairs or {}).values()]
        if len(fellows) == 1:
            return self.replace(parent, [] if parent.items else {})
        at, start = fellows.index(spot), self._lead(spot)
        if parent.is_flow:
            if at and "#" not in self.text[fellows[at - 1].end : start]:
                return Splice(fellows[at - 1].end, spot.end, "")
            comma = _COMMA.match(self.text, spot.end)
            return Splice(start, comma.end() if comma else spot.end, "")
        line = self.text.rfind("\n", 0, start) + 1
        if not self.text[line:start].strip():
            return Splice(line, min(len(self.text), self._line_end(spot.end) + 1), "")
        # It shares its line with a dash, which the next one takes over unless a comment is between.
        following = self._lead(fellows[at + 1])
        return Splice(start, spot.end if self.text[spot.end : following].strip() else following, "")

    def idle_anchors(self, splices: Collection[Splice]) -> Iterator[Splice]:
        """A single value's anchor goes with its last alias: left alone, it would be warned of."""

        def is_gone(spot: Spot) -> bool:
            return any(each.start <= spot.start and spot.end <= each.end for each in splices)

        for spot in self.spots.anchored:
            is_idle = spot.aliases and all(map(is_gone, spot.aliases)) and not is_gone(spot)
            if is_idle and spot.text and (anchor := self._anchor(spot)):
                yield anchor

    def _add_pair(self, mapping: Spot, name: str, value: Any) -> Splice:
        """A field that the mapping inherits goes before `extends`, or else before its last."""
        pair = f"{inline(name)}: {inline(value)}"
        if not mapping.pairs:
            return Splice(mapping.end - 1, mapping.end - 1, pair)
        key, last = mapping.pairs.get("extends") or list(mapping.pairs.values())[-1]
        if mapping.is_flow and key.text != "extends":
            return Splice(last.end, last.end, f", {pair}")
        gap = ", " if mapping.is_flow else self._new_line(key.start)
        return Splice(key.start, key.start, pair + gap)

    def _anchor(self, spot: Spot) -> Splice | None:
        """Takes away a value's `&name`, with the space after it."""
        found = spot.anchor and _ANCHOR.match(self.text, spot.start)
        return Splice(*found.span(), "") if found else None

    def _lead(self, spot: Spot) -> int:
        """Where its key or its dash stands."""
        if spot.key:
            return spot.key.start
        return spot.start if spot.parent and spot.parent.is_flow else self._dash(spot)

    def _dash(self, item: Spot) -> int:
        end = item.start
        while True:
            line = self.text.rfind("\n", 0, end) + 1
            if (dash := self.text[line:end].partition("#")[0].rfind("-")) >= 0:
                return line + dash
            end = line - 1

    def _new_line(self, under: int) -> str:
        return "\n" + " " * (under - self.text.rfind("\n", 0, under) - 1)

    def _line_end(self, at: int) -> int:
        end = self.text.find("\n", at)
        return len(self.text) if end < 0 else end
