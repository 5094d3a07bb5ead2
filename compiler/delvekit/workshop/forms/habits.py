"""What the set's other pieces tend to have, and so which fields to show and words to suggest."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from delvekit.pack import Pack
from delvekit.source.names import fold
from delvekit.source.shapes import Record
from delvekit.source.shapes.scalars import Text, Word
from delvekit.workshop.forms import seeds
from delvekit.workshop.forms.known import Known
from delvekit.workshop.forms.slots import Slot, is_step, is_test, names_a_piece

_SAMPLE = 60
_USUAL_SHARE = 0.3
_MOST_SUGGESTED = 20
_OWN_TO_EACH = ("name", "id", "icon", "art", "focus", "art_zoom")
Way = tuple[str, ...]
"""A path without its places in lists."""


def _sample(pack: Pack, kind: str) -> list[dict[str, Any]]:
    pieces = pack.of(kind)
    return pieces[:: len(pieces) // _SAMPLE + 1]


def _mappings(data: object, way: Way = ()) -> Iterator[tuple[Way, dict[str, Any]]]:
    if isinstance(data, dict):
        yield way, data
        for key, each in data.items():
            yield from _mappings(each, (*way, key))
    elif isinstance(data, list):
        for each in data:
            yield from _mappings(each, way)


@lru_cache(maxsize=8)
def _given(pack: Pack, kind: str) -> dict[Way, list[dict[str, Any]]]:
    given: dict[Way, list[dict[str, Any]]] = {}
    for way, mapping in _mappings(_sample(pack, kind)):
        given.setdefault(way, []).append(mapping)
    return given


def is_usual(holder: Slot, key: str) -> bool:
    """Whether many pieces of the kind give this field a value of their own."""
    known, record = holder.known, holder.shape
    assert isinstance(record, Record)
    way = tuple(each for each in holder.path if isinstance(each, str))
    others = _given(known.pack, known.kind).get(way, []) if known.pack else []
    field = record.field(key)
    default = field.schema.get("default") if field else None
    having = sum(other.get(key, default) != default for other in others)
    return having > _USUAL_SHARE * len(others)


@lru_cache(maxsize=2)
def _texts(pack: Pack) -> dict[str, list[str]]:
    """By key, the commonest first."""
    counts: dict[str, Counter[str]] = {}
    for _, mapping in _mappings([_sample(pack, kind) for kind in pack.pieces]):
        for key, value in mapping.items():
            if isinstance(value, str):
                counts.setdefault(key, Counter())[value] += 1
    return {
        key: [text for text, _ in each.most_common(_MOST_SUGGESTED)] for key, each in counts.items()
    }


def suggestions(slot: Slot, typed: str) -> Iterable[str]:
    """For a box that takes any text: the set's own words that it is likely to want."""
    shape, known = slot.shape, slot.known
    if not isinstance(shape, Text) or shape.schema.get("x-markup") or shape.pattern:
        return ()
    if isinstance(shape, Word) and shape.declares:
        return known.words([shape.declares])
    if seeds.names_counter(slot):
        return seeds.counters_at(slot)
    if names_a_piece(shape):
        kind = shape.schema.get("x-names")  # Petz's needs are pieces and the game's words alike.
        used = _texts(known.pack).get(slot.word, []) if known.pack and isinstance(kind, str) else []
        return dict.fromkeys([*used, *_names(known, kind, fold(typed))])
    if slot.word in _OWN_TO_EACH or not known.pack:
        return ()
    is_in_rule = any(is_step(each.declared) or is_test(each.shape) for each in slot.upward())
    if isinstance(slot.key, int) and not is_in_rule:  # as a door names a room of its own map
        *_, root = slot.upward()
        parts = (each.get("name") for way, each in _mappings(root.value) if way)
        return [name for name in parts if isinstance(name, str)][:_MOST_SUGGESTED]
    return _texts(known.pack).get(slot.word, ())


def _names(known: Known, kind: object, wanted: str) -> Iterable[str]:
    is_any = not isinstance(kind, str)
    names = (piece["name"] for its_kind, piece in known.every_piece() if is_any or its_kind == kind)
    return dict.fromkeys(
        islice((each for each in names if wanted in each.casefold()), _MOST_SUGGESTED)
    )
