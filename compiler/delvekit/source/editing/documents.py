"""A YAML text beside the data that it holds."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from delvekit.diagnostics import FieldPath
from delvekit.source.editing.entries import lead_of, parts_of
from delvekit.source.editing.splices import column_of
from delvekit.source.editing.style import Style
from delvekit.source.editing.values import same, typed
from delvekit.source.syntax.spots import Spot, Spots

MERGE = "<<"


class YamlText:
    """A path into it starts with the number of a document."""

    def __init__(self, text: str, encoding: str = "utf-8") -> None:
        self.text, self.spots = text, Spots(text)
        self._values: dict[Spot, Any] = {}
        self.documents = [self.value(each) for each in self.spots.documents]
        self.style = self._style(Style(encoding=encoding))

    def value(self, spot: Spot) -> Any:
        """Not to be changed: aliases share it."""
        spot = spot.target or spot
        if spot.items is None and spot.pairs is None:
            return typed(spot.text) if spot.is_plain else spot.text
        if spot not in self._values:
            if spot.items is not None:
                self._values[spot] = [self.value(each) for each in spot.items]
            else:
                self._values[spot] = {k: self.value(v) for k, v in fields_of(spot).items()}
        return self._values[spot]

    def path_of(self, kind: str, line: int, column: int) -> FieldPath | None:
        """Where a piece is listed, which is not where it is written if the list has an alias."""
        if (spot := self.spots.mapping_at(line, column)) is None:
            return None
        for number, document in enumerate(self.spots.documents if self.spots.anchored else ()):
            if listed := fields_of(document).get(kind):
                for at, each in enumerate((listed.target or listed).items or ()):
                    if (each.target or each) is spot:
                        return number, kind, at
        steps: list[str | int] = []
        while spot.parent:
            steps.append(spot.key.text if spot.key else parts_of(spot.parent).index(spot))
            spot = spot.parent
        return self.spots.documents.index(spot), *reversed(steps)

    def spread(self, wanted: list[Any]) -> list[Any]:
        """The documents, if each change were made where its value is anchored."""
        if not self.spots.anchored:
            return wanted
        spreading = _Spreading(self)
        for spot, new in zip(self.spots.documents, wanted, strict=True):
            spreading.push(spot, new)
        return [spreading.value(each) for each in self.spots.documents]

    def _style(self, style: Style) -> Style:
        steps: dict[bool, int] = {}
        for key, block in _blocks(self.spots.documents):
            inner = column_of(self.text, lead_of(self.text, parts_of(block)[0]))
            steps.setdefault(block.items is None, inner - column_of(self.text, key.start))
            if len(steps) == 2:
                break
        dash = steps.get(False, style.dash)
        return replace(style, step=steps.get(True, dash or style.step), dash=dash)


def _blocks(spots: list[Spot]) -> Iterator[tuple[Spot, Spot]]:
    for spot in spots:
        if not spot.is_flow and (parts := parts_of(spot)):
            if spot.key:
                yield spot.key, spot
            yield from _blocks(parts[:20])


def merged_by(spot: Spot) -> list[Spot]:
    """What a mapping names under `<<`, the strongest first."""
    if not spot.pairs or MERGE not in spot.pairs:
        return []
    named = spot.pairs[MERGE][1]
    return [named] if named.items is None else named.items


def fields_of(spot: Spot) -> dict[str, Spot]:
    """A mapping's own values, and then those that `<<` brings."""
    spot = spot.target or spot
    fields = {key: value for key, (_, value) in (spot.pairs or {}).items() if key != MERGE}
    for named in merged_by(spot):
        for source in (named.target or named).items or [named]:
            fields |= {k: value for k, value in fields_of(source).items() if k not in fields}
    return fields


class _Spreading:
    def __init__(self, text: YamlText) -> None:
        self.text = text
        self._whole: dict[Spot, Any] = {}
        self._added: dict[Spot, dict[str, Any]] = {}
        self._removed: set[Spot] = set()

    def push(self, spot: Spot, new: Any) -> None:
        old = self.text.value(spot)
        if same(old, new):
            return
        if spot.target and spot.target.key and spot.target.key.text in ("name", "id"):
            self._whole[spot] = new  # To name another piece is not to rename that one.
            return
        spot = spot.target or spot
        if isinstance(old, dict) and isinstance(new, dict):
            self._added[spot] = {key: each for key, each in new.items() if key not in old}
            for key, each in fields_of(spot).items():
                if key in new:
                    self.push(each, new[key])
                else:
                    self._removed.add(each)
        elif spot.items and isinstance(new, list) and len(old) == len(new):
            for item, each in zip(spot.items, new, strict=True):
                self.push(item, each)
        else:
            self._whole[spot] = new

    def value(self, spot: Spot) -> Any:
        if spot in self._whole:
            return self._whole[spot]
        if spot.target:
            return self.value(spot.target)
        if spot.items is not None:
            return [self.value(each) for each in spot.items]
        if spot.pairs is None:
            return self.text.value(spot)
        own = {k: v for k, (_, v) in spot.pairs.items() if k != MERGE and v not in self._removed}
        fields = {key: self.value(each) for key, each in own.items()} | self._added.get(spot, {})
        return fields | {
            key: each
            for key, each in brought([self.value(each) for each in merged_by(spot)]).items()
            if key not in fields
        }


def brought(sources: list[Any]) -> dict[str, Any]:
    """The fields that `<<` brings from these values."""
    fields: dict[str, Any] = {}
    for source in sources:
        more = brought(source) if isinstance(source, list) else source
        fields |= {key: each for key, each in more.items() if key not in fields}
    return fields
