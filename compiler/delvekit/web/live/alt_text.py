"""A piece in words, for a screen reader and for search."""

from collections.abc import Mapping
from typing import Any

from delvekit.pack import Piece
from delvekit.pack.markup import plain

_PROSE = ("text", "story", "flavor")
# A dungeon's face spoils none of the pieces that it picks, so nothing nested in it is told.
_SPOILING = "dungeons"
_UNTOLD = {"id", "name", "count", "origin", "owned", "layout", "back", "data"}
_UNTOLD |= {"icon", "art", "focus", "abilities", "keywords", "blanks", *_PROSE}


def told(kind: str, piece: Piece, face: Mapping[str, Any]) -> str:
    facts = {
        key: value
        for key, value in piece.items()
        if key not in _UNTOLD and (kind != _SPOILING or isinstance(value, int))
    }
    rules = [*face.get("rules", ()), *face.get("keywords", ())]
    prose = [face.get("subtitle"), *rules, *(piece.get(key) for key in _PROSE)]
    subtitle, *rest = (plain(each) if isinstance(each, str) else "" for each in prose)
    parts = dict.fromkeys([subtitle, _flat(facts), *rest])
    return " ".join(part if part[-1] in ".!?" else f"{part}." for part in parts if part)


def _flat(value: Any) -> str:
    """`hp 5, boxes magic 4, armor; agility 8`. An ability is told by the rules text instead."""
    if isinstance(value, list):
        return "; ".join(filter(None, map(_flat, value)))
    if not isinstance(value, dict):
        return str(value)
    if "do" in value:
        return ""
    facts = []
    for key, item in value.items():
        if item is True:
            facts.append(key.replace("_", " "))
        elif item and (words := _flat(item)):
            facts.append(f"{key.replace('_', ' ')} {words}")
    return ", ".join(facts)
