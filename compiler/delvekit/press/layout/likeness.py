"""For the check: pieces that differ only in short plain texts of like width fit alike."""

import re
from collections.abc import Callable, Container, Hashable, Iterable
from typing import Final, NamedTuple

from delvekit.press.layout.expressions import Read, Scope
from delvekit.press.layout.fingerprints import Fingerprint

LONGEST = 60

Ruler = Callable[[str], int | None]
"""More ems than a text can take in one style, if that is known without shaping it."""
Ruled = tuple[str, Ruler | None]
"""A text that was written, and the ruler by which it clearly fitted, if it did."""

_is_plain = re.compile(rf"[A-Za-z0-9 .,:;!?()+/%&-]{{1,{LONGEST}}}").fullmatch


class Uses(NamedTuple):
    """What is done with things that are read, other than writing one as a whole paragraph."""

    exact: frozenset[Read] = frozenset()
    measured: frozenset[Read] = frozenset()
    """Their length is asked for."""


UNUSED: Final = Uses()


def together(uses: Iterable[Uses]) -> Uses:
    exact, measured = UNUSED
    for each in uses:
        exact, measured = exact | each.exact, measured | each.measured
    return Uses(exact, measured)


class Likeness:
    def __init__(self, reads: frozenset[Read], uses: Uses) -> None:
        written = sorted(reads - uses.exact)
        self._written = [(read[0], read[1:], read in uses.measured) for read in written]
        self._fingerprint = Fingerprint(reads & uses.exact)

    def of(self, scope: Scope, reworded: Container[str]) -> tuple[Hashable, list[str]]:
        """A key for all but the plain texts that are only written, and those texts."""
        texts: list[str] = []
        others: list[object] = []
        for name, path, is_measured in self._written:
            value = scope.get(name)
            for step in path:
                value = value.get(step) if isinstance(value, dict) else None
            if value is None:
                others.append(None)
            elif type(value) is str and _is_plain(value) and value not in reworded:
                texts.append(value)
                others.append(len(value) if is_measured else 0)
            else:
                others.append([value])
        return self._fingerprint.of(scope, others), texts
