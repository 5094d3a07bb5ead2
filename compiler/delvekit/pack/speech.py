"""A translated pack carries its catalogue, for the labels and sheets that are worded in print."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from typing import Any

from delvekit.pack.model import Pack
from delvekit.phrases import translated
from delvekit.phrases.catalogue import DESIGNERS, JOINS, Catalogue, Key
from delvekit.phrases.grammar import most_uses, parse, places

TRANSLATION = "translation"


def speaking(pack: Pack) -> AbstractContextManager[None]:
    """Meanwhile, our printed words are in the pack's language."""
    return translated(_catalogue(pack)) if TRANSLATION in pack.print else nullcontext()


def translators(pack: Pack) -> list[str]:
    return list(pack.print.get(TRANSLATION, {}).get("by", ()))


def to_data(
    entries: Mapping[Key, Sequence[str]], rules: Mapping[int, str], by: Sequence[str]
) -> dict[str, Any]:
    rows = [[*key, *forms] for key, forms in sorted(entries.items())]
    return {"by": list(by), "plurals": {str(n): rules[n] for n in sorted(rules)}, "entries": rows}


def is_sound(data: Mapping[str, Any]) -> bool:
    """Whether a stored catalogue can be filled in, and without growing past all measure."""
    try:
        _from_data(data)
        return all(
            most_uses(parts, place) <= max(1, written.count(f"{{{place}}}"))
            for context, written, *forms in data["entries"]
            if context not in (*DESIGNERS, JOINS[0])
            for parts in map(parse, forms)
            for place in places(parts)
        )
    except (ValueError, SyntaxError, RecursionError):
        return False


@lru_cache(maxsize=8)
def _catalogue(pack: Pack) -> Catalogue:
    return _from_data(pack.print[TRANSLATION])


def _from_data(data: Mapping[str, Any]) -> Catalogue:
    rules = {int(count): rule for count, rule in data["plurals"].items()}
    return Catalogue({(row[0], row[1]): row[2:] for row in data["entries"]}, rules)
