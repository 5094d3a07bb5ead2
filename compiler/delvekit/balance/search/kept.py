"""What a designer will not give up: `--keep PIECE` and `--keep PIECE.FIELD`."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from delvekit.diagnostics import FieldPath, UsageError, suggest
from delvekit.games.design import Change
from delvekit.keyword_names import KEYWORDS, word_of
from delvekit.pack import Pack
from delvekit.pack.keywords import MARK
from delvekit.source.names import fold, nearest_field


class _Part(NamedTuple):
    kind: str
    id: str
    field: FieldPath


class Kept:
    """`changes` are those on offer, which may be to a field that is not yet written."""

    def __init__(self, pack: Pack, written: Iterable[str], changes: Iterable[Change]) -> None:
        self.pack = pack
        self._offered = [_Part(each.kind, each.id, each.field) for each in changes]
        self.parts = [part for each in written for part in self._meant(each)]

    def allows(self, change: Change) -> bool:
        """A piece keeps its place in the dungeon too, or what is kept of it would go with it."""
        old = found_at(self.pack.piece(change.kind, change.id), change.field)
        for kind, id, field in self.parts:
            is_within = all(one == other for one, other in zip(field, change.field, strict=False))
            if ((kind, id) == (change.kind, change.id) and is_within) or old == id:
                return False
        return True

    def stands_in(self, pack: Pack) -> bool:
        """A keyword's number can change a piece that was never edited."""
        return all(
            found_at(self.pack.piece(kind, id) | {"origin": ""}, field)
            == found_at(pack.piece(kind, id) | {"origin": ""}, field)
            for kind, id, field in self.parts
        )

    def _meant(self, written: str) -> list[_Part]:
        """A name may hold a dot, so the longest that is known is taken."""
        words, names = written.split("."), dict[str, list[_Part]]()
        for kind, pieces in self.pack.pieces.items():
            for piece in pieces:
                names.setdefault(fold(piece["id"]), []).append(_Part(kind, piece["id"], ()))
                for name, field in _named(piece, ()):
                    spelt = word_of(name) if kind == KEYWORDS else name
                    names.setdefault(fold(spelt), []).append(_Part(kind, piece["id"], field))
        for cut in range(len(words), 0, -1):
            if parts := names.get(fold(name := ".".join(words[:cut]))):
                for word in words[cut:]:
                    parts, name = self._within(parts, fold(word), name), f"{name}.{word}"
                return parts
        hint = suggest(fold(words[0]), names)
        raise UsageError(f"There is no piece '{written}' to keep. {hint}".strip())

    def _within(self, parts: list[_Part], word: str, name: str) -> list[_Part]:
        fields: dict[str, list[_Part]] = {}
        for part in parts:
            depth, piece = len(part.field), self.pack.piece(part.kind, part.id)
            steps = list(_steps(found_at(piece, part.field)))
            for kind, id, field in self._offered:
                if (kind, id, field[:depth]) == part and len(field) > depth:
                    steps.append((field[depth],))
            for each in steps:
                said = str(each[-1] + 1) if isinstance(each[-1], int) else each[-1]
                fields.setdefault(said, []).append(part._replace(field=(*part.field, *each)))
        if word not in fields:
            hint = suggest(nearest_field(word, fields) or word, fields)
            raise UsageError(f"'{name}' has no field '{word}' to keep. {hint}".strip())
        return fields[word]


def found_at(data: object, field: FieldPath) -> object:
    """None where nothing is written."""
    for step in field:
        if isinstance(data, dict):
            data = data.get(step)
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
        else:
            return None
    return data


def _steps(data: object) -> Iterator[FieldPath]:
    """To each field. A list is entered by a place, or by a field of all its entries."""
    if isinstance(data, dict):
        yield from ((key,) for key in data)
    elif isinstance(data, list):
        for at, each in enumerate(data):
            yield (at,)
            yield from ((at, key) for key in each) if isinstance(each, dict) else ()


def _named(data: object, field: FieldPath) -> Iterator[tuple[str, FieldPath]]:
    """The piece, and each part that has a name of its own, such as a boss or an ability."""
    if isinstance(data, dict) and MARK not in data:
        if isinstance(data.get("name"), str):
            yield data["name"], field
        for key, each in data.items():
            yield from _named(each, (*field, key))
    elif isinstance(data, list):
        for at, each in enumerate(data):
            yield from _named(each, (*field, at))
