"""Where values stand in a YAML text. Loaded nodes cannot say: an alias has its anchor's place."""

import unicodedata
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

import yaml

from delvekit.source.syntax.composer import HIDE, SHOW, TEXT_TAG
from delvekit.source.syntax.reader import without_idle_tabs

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(eq=False, slots=True)
class Spot:
    """A value as it is written, by offsets into the text."""

    start: int
    end: int
    is_flow: bool = False
    items: list["Spot"] | None = None
    pairs: dict[str, tuple["Spot", "Spot"]] | None = None
    """A mapping's own keys and values, without those that `<<` brings."""
    text: str = ""
    anchor: str = ""
    is_alias: bool = False
    aliases: list["Spot"] = field(default_factory=list)
    parent: "Spot | None" = None
    key: "Spot | None" = None
    style: str = ""
    """A text's quote or block sign."""
    is_plain: bool = False
    target: "Spot | None" = None
    """What an alias stands for."""
    is_linked: bool = False
    """True if it is, or holds, an anchor or an alias."""


class Spots:
    def __init__(self, text: str) -> None:
        self._lines = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._mappings: dict[int, Spot] = {}
        self.anchored: list[Spot] = []
        self.documents: list[Spot] = []
        anchors: dict[str, Spot] = {}
        inside: list[tuple[Spot, list[Spot]]] = []
        readable = without_idle_tabs(text).translate(HIDE)
        for event in iter(_Parser(readable).get_event, None):
            start, end = self._at(event.start_mark), self._at(event.end_mark)
            if isinstance(event, yaml.CollectionEndEvent):
                self._close(*inside.pop(), end, isinstance(event, yaml.SequenceEndEvent))
            elif isinstance(event, yaml.NodeEvent):
                spot = Spot(start, end)
                spot.parent, fellows = inside[-1] if inside else (None, self.documents)
                fellows.append(spot)
                if isinstance(event, yaml.ScalarEvent):
                    _read_text(spot, event, text)
                elif isinstance(event, yaml.CollectionStartEvent):
                    spot.is_flow = bool(event.flow_style)
                    inside.append((spot, []))
                if isinstance(event, yaml.AliasEvent):
                    spot.is_alias, spot.target = True, anchors[str(event.anchor)]
                    spot.target.aliases.append(spot)
                elif event.anchor:
                    spot.anchor, anchors[event.anchor] = event.anchor, spot
                    self.anchored.append(spot)
                if event.anchor:
                    for each in (spot, *(outer for outer, _ in inside)):
                        each.is_linked = True

    def _close(self, spot: Spot, parts: list[Spot], end: int, is_list: bool) -> None:
        spot.end = end if spot.is_flow else parts[-1].end
        if is_list:
            spot.items = parts
            return
        spot.pairs = {k.text: (k, v) for k, v in zip(parts[::2], parts[1::2], strict=True)}
        for key, value in spot.pairs.values():
            value.key = key
        self._mappings[spot.start] = spot

    def _at(self, mark: Any) -> int:
        # The parser ends a text that lacks its last newline on a line that is not there.
        return min(self.offset(mark.line, mark.column), self._lines[-1] - 1)

    def offset(self, line: int, column: int) -> int:
        return self._lines[line] + column

    def mapping_at(self, line: int, column: int) -> Spot | None:
        return self._mappings.get(self.offset(line, column))


def _read_text(spot: Spot, event: Any, source: str) -> None:
    """As the composer reads it."""
    spot.text, spot.style = event.value, event.style or ""
    spot.is_plain = not spot.style and event.tag != TEXT_TAG
    if not spot.text.isascii():
        spot.text = unicodedata.normalize("NFC", spot.text.translate(SHOW))
    if spot.style in ("|", ">"):
        spot.text = spot.text.rstrip("\n")
        written = source[spot.start : spot.end]
        last = written.find("\n", len(written.rstrip()))
        spot.end = spot.start + (len(written) if last < 0 else last)
