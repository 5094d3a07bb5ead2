"""Keys under which a layout's results are kept: equal for scopes that agree on all that is read."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any, Final, cast

from msgspec.msgpack import Encoder, Ext

from delvekit.press.layout.expressions import Read, follow
from delvekit.press.layout.figures import Figure
from delvekit.press.layout.sandbox import Markup

_NO_FIELDS: Final[dict[str, Any]] = {}


class Fingerprint:
    """True equals 1, and markup equals text, yet each prints differently: so types count too."""

    def __init__(self, reads: Iterable[Read], measured: frozenset[Read] = frozenset()) -> None:
        self._measured = sorted(measured)
        fields: dict[Read, list[str]] = {}
        for read in sorted(set(reads) - measured):
            fields.setdefault(read[:-1], []).append(read[-1])
        self._names = fields.pop((), [])
        self._fields = [(path[0], path[1:], names) for path, names in fields.items()]

    def of(self, scope: dict[str, Any], more: object = None) -> Hashable:
        found = [more]
        for name in self._names:
            found.append(scope.get(name))
        for name, path, names in self._fields:
            holder = follow(scope.get(name), path) if path else scope.get(name)
            if not isinstance(holder, dict):
                holder = _NO_FIELDS
            for field in names:
                found.append(holder.get(field))
        for read in self._measured:
            value = follow(scope, read)
            found.append(len(value) if type(value) is str else [value])
        try:
            return _encode(found)  # several times quicker than walking the values here
        except (TypeError, OverflowError, UnicodeError):
            return _frozen(found)


@lru_cache(maxsize=1024)
def fingerprint_of(reads: frozenset[Read], measured: frozenset[Read]) -> Fingerprint:
    """Many values read the same few names."""
    return Fingerprint(reads, measured)


def _extension(value: object) -> Ext:
    if type(value) is not Markup:
        raise TypeError
    return Ext(0, value.encode())


_encode = Encoder(enc_hook=_extension).encode


def _frozen(value: Any) -> Hashable:
    if isinstance(value, list | tuple):
        return (list, *map(_frozen, value))
    if isinstance(value, dict):
        return (dict, *value, *map(_frozen, value.values()))
    if isinstance(value, Figure):
        return Figure, type(value), value.shown, float(cast(float, value))
    return cast(Hashable, type(value)), value
