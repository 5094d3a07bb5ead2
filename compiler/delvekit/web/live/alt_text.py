"""A piece in words, for a caption, a screen reader and search."""

import re
from collections.abc import Mapping
from typing import Any

from delvekit.pack import Piece
from delvekit.pack.markup import icons, plain
from delvekit.table.glossary import sign_of

_LONGEST_CAPTION = 400
_PROSE = ("text", "story", "flavor")
# A dungeon's face spoils none of the pieces that it picks, so nothing nested in it is told.
_SPOILING = "dungeons"
_UNTOLD = {"id", "name", "count", "origin", "owned", "layout", "back", "data"}
_UNTOLD |= {"icon", "art", "focus", "art_zoom", "abilities", "keywords", "blanks", *_PROSE}


def told(kind: str, piece: Piece, face: Mapping[str, Any]) -> str:
    facts = {
        key: value
        for key, value in piece.items()
        if key not in _UNTOLD and (kind != _SPOILING or isinstance(value, int))
    }
    return _with_prose(_flat(facts), piece, face)


def caption(piece: Piece, face: Mapping[str, Any]) -> str:
    """Its sentences alone, since its figures can be seen. A sheet's would crowd out the sheet."""
    whole = _with_prose("", piece, face)
    if len(whole) <= _LONGEST_CAPTION:
        return whole
    return _with_prose("", {}, {"subtitle": face.get("subtitle")})


def _with_prose(facts: str, piece: Piece, face: Mapping[str, Any]) -> str:
    rules = [*face.get("rules", ()), *face.get("keywords", ())]
    prose = [face.get("subtitle"), *rules, *(piece.get(key) for key in _PROSE)]
    subtitle, *rest = (_spelt(each) if isinstance(each, str) else "" for each in prose)
    parts = dict.fromkeys([subtitle, facts, *rest])
    return " ".join(part if part[-1] in ".!?" else f"{part}." for part in parts if part)


def without_echoes(markup: str) -> str:
    """An icon that stands before its own word would be spelt as that word twice."""
    for icon in icons(markup):
        word = re.escape(sign_of(icon))
        markup = re.sub(rf"(?<!\\)\[{re.escape(icon)}\]\s(?={word})", "", markup)
    return markup


def _spelt(markup: str) -> str:
    text = plain(without_echoes(markup))
    for icon in icons(markup):
        text = text.replace(f"[{icon}]", sign_of(icon))
    return text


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
