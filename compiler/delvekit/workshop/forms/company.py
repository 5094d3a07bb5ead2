"""The few pieces of a set that a draft needs beside it, to be linted and worded as in the whole."""

import json
from collections.abc import Iterator
from functools import lru_cache

from delvekit.abilities import Filter
from delvekit.keyword_names import KEYWORDS, parted
from delvekit.pack import Pack, Piece
from delvekit.workshop.forms.known import Known, Named

_MOST = 60
_NO_SAMPLE = (KEYWORDS, "dungeons")


def company(known: Known, kind: str, piece: Piece, keyword: Piece | None) -> dict[str, list[Piece]]:
    """The piece comes first among its kind. The rest are borrowed, so the lint passes over them."""
    pieces: dict[str, list[Piece]] = {each: [] for each in known.schema.kinds}
    pieces[kind].append(piece)
    waiting, seen = [piece, *filter(None, [keyword])], set[int]()
    for each in waiting:
        for its_kind, other in _meant(known, each):
            if id(other) not in seen and (len(seen) < _MOST or its_kind == KEYWORDS):
                seen.add(id(other))
                waiting.append(other)
                # One that bears keywords has their abilities already.
                own = {k: v for k, v in other.items() if k != KEYWORDS or its_kind == KEYWORDS}
                pieces[its_kind].append(own | {"origin": ""})
    for its_kind, found in pieces.items():  # A step may ask only that there is a throw at all.
        for other in known.pieces(its_kind)[:1] if not found and its_kind not in _NO_SAMPLE else ():
            if not any(isinstance(part, dict) for part in _parts(list(other.values()))):
                found.append(other | {"origin": ""})
    pieces[KEYWORDS] += [keyword | {"origin": ""}] if keyword else []
    return pieces


def _meant(known: Known, piece: Piece) -> Iterator[Named]:
    """Those that it names, and one of each kind that a description in it fits."""
    traits = known.schema.definitions.get("traits", {}).get("properties", {}).keys() - {"name"}
    for part in _parts([each for key, each in piece.items() if key not in ("id", "name")]):
        if isinstance(part, str):
            yield from known.called(part)
            if parted(part)[1] and (keyword := known.keyword_in(part)[0]):
                yield KEYWORDS, keyword
        elif isinstance(part, dict) and known.pack:
            sort = {key: part[key] for key in part if key in traits}
            yield from _fitting(known.pack, json.dumps(sort)) if sort else ()


@lru_cache(maxsize=64)
def _fitting(pack: Pack, sort: str) -> list[Named]:
    wanted = Filter(json.loads(sort), ())
    firsts = ((k, next((p for p in pack.of(k) if wanted.matches(k, p)), None)) for k in pack.pieces)
    return [(kind, piece) for kind, piece in firsts if piece]


def _parts(data: object) -> Iterator[object]:
    yield data
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _parts(each)
