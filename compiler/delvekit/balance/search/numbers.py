"""The numbers inside abilities and keywords, which `tune` may change in any game."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from delvekit.abilities import Ability
from delvekit.diagnostics import FieldPath
from delvekit.games.design import Change, Dial, number_dial, values_from
from delvekit.keyword_names import KEYWORDS, parted
from delvekit.pack import Pack, Piece, Source
from delvekit.pack.keywords import MARK, bearers
from delvekit.source.editing.values import value_at

_BODY = ("do", "else", "pay", "if", "modify")
"""Where an ability's numbers lie, if it shares its mapping with its piece's own fields."""
_NO_AMOUNTS = ("when", "limit", "level", "year", "which", "source", "table", MARK)
_TESTS = ("if", "where")
_BOUNDS = ("at_least", "at_most", "more_than", "less_than")
"""Any other number in a test says which, as a die's face does, and not how much."""
_UNCOUNTED = re.compile(
    r"\**(?:\s*(?:$|[^\w\s*])|\s+(?:hp|xp|damage|defense|gold|food|time|evil|reputation)\b)", re.I
)
"""What reads the same after 1 as after 2."""


def ability_dials(
    pack: Pack, dungeon: Piece | None, abilities: Iterable[Ability], fired: Counter[Source]
) -> Iterator[Dial]:
    """Both ways for each number of the set's own pieces and of those that the dungeon names.

    The abilities that fire most come first.
    """
    named, done = set(words_in(dungeon)), set[tuple[str, str, FieldPath]]()
    for ability in sorted(abilities, key=lambda each: -fired[each.source]):
        kind, id, at = ability.source
        piece = pack.piece(kind, id)
        is_met = piece is dungeon if kind == "dungeons" else pack.is_own(piece) or id in named
        if not is_met or piece.get("owned") or ability.manual:
            continue
        for place in _places(pack, kind, piece, at, ability):
            if (key := (place[0], place[1]["id"], place[2])) not in done:
                done.add(key)
                yield from (dial for way in (1, -1) if (dial := _dial(*place, way)))


def _places(
    pack: Pack, kind: str, piece: Piece, at: FieldPath, ability: Ability
) -> Iterator[tuple[str, Piece, FieldPath, str]]:
    """Each with its piece's kind, the piece, the field and what to call it."""
    if mark := ability.data.get(MARK):
        for field, bearer in bearers(piece):
            for n in range(len(bearer[KEYWORDS])):
                yield kind, piece, (*field, KEYWORDS, n), ""
        kind, piece, at = KEYWORDS, pack.piece(KEYWORDS, mark["id"]), ("abilities", mark["at"])
        if not pack.is_own(piece) or any(_words_cover(each, piece) for each in pack.of(KEYWORDS)):
            return
    blanks = [tuple(each["field"]) for each in piece.get("blanks", ())]
    try:
        data = value_at(piece, at)
    except (LookupError, TypeError):  # It is made by the rules, and written nowhere.
        return
    if isinstance(data, dict) and (not at or "do" in data):
        data = {key: data[key] for key in _BODY if key in data}
    title = f"in {ability.name}" if ability.name and not mark else "in its ability"
    for field in _numbers(data, at):
        if field not in blanks:
            words = [step for step in field[len(at) :] if isinstance(step, str) and step != "do"]
            yield kind, piece, field, f"`{' '.join(words[-2:])}` {title}"


def _words_cover(outer: Piece, inner: Piece) -> bool:
    """Whether one keyword's own text also speaks for another, which it includes."""
    includes = (parted(use)[0].casefold() for use in outer.get(KEYWORDS, ()))
    return "text" in outer and parted(inner["name"])[0].casefold() in includes


def _numbers(data: object, at: FieldPath, in_test: bool = False) -> Iterator[FieldPath]:
    if isinstance(data, dict):
        for key, each in data.items():
            if key not in _NO_AMOUNTS:
                yield from _numbers(each, (*at, key), in_test or key in _TESTS)
    elif isinstance(data, list):
        for n, each in enumerate(data):
            yield from _numbers(each, (*at, n), in_test)
    elif isinstance(data, str):
        yield from [at] * ("grant" in at[-2:])
    elif type(data) is int and (not in_test or at[-1] in _BOUNDS):
        yield at


def _dial(kind: str, piece: Piece, field: FieldPath, label: str, way: int) -> Dial:
    old = value_at(piece, field)
    if isinstance(old, int):
        values = [n if old > 0 else -n for n in values_from(abs(old), way)] if old else []
        return number_dial(kind, piece, field, label, old, values)
    word, n = parted(old)
    if not n.isdigit():
        return []
    dial = number_dial(kind, piece, field, word, int(n), values_from(int(n), way))
    return [replace(each, value=f"{word} {each.value}") for each in dial]


def words_in(data: object) -> Iterator[str]:
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from words_in(each)
    elif isinstance(data, str):
        yield data


def with_its_texts(piece: Piece, change: Change) -> Change | None:
    """The change, with each `text` that speaks for its number brought along.

    None unless that is sure to read rightly: the number is written once, in figures, stands for
    nothing else, and needs no other word to become singular or plural.
    """
    texts = []
    for depth in range(len(change.field)):
        at = change.field[:depth]
        holder = value_at(piece, at)
        if isinstance(holder, dict) and isinstance(text := holder.get("text"), str):
            old, new = _figure(value_at(piece, change.field)), _figure(change.value)
            found = list(re.finditer(rf"(?<![\w.]){old}(?!\w|\.\d)", text))
            alike = [n for n in _numbers(holder, at) if _figure(value_at(piece, n)) == old]
            if not old or len(found) != 1 or alike != [change.field]:
                return None
            start, end = found[0].span()
            if "1" in (old, new) and not _UNCOUNTED.match(text, end):
                return None
            texts.append(((*at, "text"), text[:start] + new + text[end:]))
        if isinstance(holder, dict) and change.field[depth] not in holder:
            break
    return replace(change, texts=tuple(texts))


def _figure(value: object) -> str:
    if isinstance(value, int):
        return str(abs(value))
    return parted(value)[1] if isinstance(value, str) else ""
