"""Where values stand in a YAML text. Loaded nodes cannot say: an alias has its anchor's place."""

import re
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

import yaml

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_OTHER_BREAKS = re.compile("[\x85\u2028\u2029\x0b\x0c]")  # Editors start no line at these.


@dataclass(eq=False)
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


class Spots:
    def __init__(self, text: str) -> None:
        self._lines = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._mappings: dict[int, Spot] = {}
        self.anchored: list[Spot] = []
        self.documents: list[Spot] = []
        anchors: dict[str, Spot] = {}
        inside: list[tuple[Spot, list[Spot]]] = []
        for event in yaml.parse(_OTHER_BREAKS.sub("_", text), _Parser):
            start, end = self._at(event.start_mark), self._at(event.end_mark)
            if isinstance(event, yaml.CollectionEndEvent):
                spot, parts = inside.pop()
                spot.end = end if spot.is_flow else parts[-1].end
                if isinstance(event, yaml.SequenceEndEvent):
                    spot.items = parts
                else:
                    spot.pairs = {
                        k.text: (k, v) for k, v in zip(parts[::2], parts[1::2], strict=True)
                    }
                    for key, value in spot.pairs.values():
                        value.key = key
                    self._mappings[spot.start] = spot
            elif isinstance(event, yaml.NodeEvent):
                spot = Spot(start, end, text=getattr(event, "value", ""))
                if getattr(event, "style", "") in ("|", ">"):
                    spot.end = start + len(text[start:end].rstrip())
                spot.parent, fellows = inside[-1] if inside else (None, self.documents)
                fellows.append(spot)
                if isinstance(event, yaml.AliasEvent):
                    spot.is_alias = True
                    anchors[str(event.anchor)].aliases.append(spot)
                elif event.anchor:
                    spot.anchor, anchors[event.anchor] = event.anchor, spot
                    self.anchored.append(spot)
                if isinstance(event, yaml.CollectionStartEvent):
                    spot.is_flow = bool(event.flow_style)
                    inside.append((spot, []))

    def _at(self, mark: Any) -> int:
        return self.offset(mark.line, mark.column)

    def offset(self, line: int, column: int) -> int:
        return self._lines[line] + column

    def mapping_at(self, line: int, column: int) -> Spot | None:
        return self._mappings.get(self.offset(line, column))
