"""What a new piece starts as: the least of its kind that is sound, so it is drawn at once."""

from collections.abc import Iterator
from itertools import count

from delvekit.checks import Checked
from delvekit.keyword_names import KEYWORDS
from delvekit.source.editing.values import without_nulls, written
from delvekit.source.names import slug
from delvekit.source.nodes import Fields, weight
from delvekit.source.roots import bundled_set
from delvekit.source.sets.loader import Loader
from delvekit.source.sets.pieces import NOT_INHERITED
from delvekit.source.sets.resolved import ResolvedSet
from delvekit.workshop.desk import Value
from delvekit.workshop.forms.known import Known
from delvekit.workshop.forms.seeds import opened
from delvekit.workshop.forms.slots import Slot
from delvekit.workshop.preview import preview

_PERSONAL = ("art", "icon", "flavor", "story", "count", "silence", "expect", "tags")
_TRIED = 3
_PLAIN = 10
"""Among pieces of no more values than this, the first is the most usual."""


def fresh(checked: Checked, kind: str) -> Value:
    resolved = checked.resolved
    assert resolved is not None
    named = {"name": _free_name(resolved, kind)}

    def faults(value: Value) -> tuple[int, int]:
        found = preview(checked, kind, None, value)
        return len(found.errors) + 100 * (found.pack is None), len(found.findings)

    if kind == KEYWORDS or not faults(named)[0]:  # A keyword has no face, and no usual meaning.
        return named
    tried: list[tuple[tuple[int, int], int, Value]] = []
    for model in _models(resolved, kind):
        tried.append((faults(named | model), len(tried), named | model))
        if not tried[-1][0][0]:
            break
    least, _, value = min(tried, default=((0, 0), 0, named))
    for key in [key for key in reversed(value) if key != "name"]:
        without = {each: value[each] for each in value if each != key}
        if (found := faults(without)) <= least:
            least, value = found, without
    return value


def _free_name(resolved: ResolvedSet, kind: str) -> str:
    taken = {entry.id for entry in resolved.entries if entry.kind == kind}
    stem = "New " + resolved.schema.kinds[kind].replace("_", " ").title()
    # A number at the end of a keyword would be read as its N.
    names = (stem + " Too" * n if kind == KEYWORDS else f"{stem} {n + 1}" for n in count(1))
    return stem if slug(stem) not in taken else next(n for n in names if slug(n) not in taken)


def _models(resolved: ResolvedSet, kind: str) -> Iterator[Value]:
    """The plainest pieces of the kind: in the set, and then in its game's base set.

    A kind that neither has starts as the schema says.
    """
    yield from _plainest(resolved, kind)
    if base := bundled_set(resolved.schema.name):
        yield from _plainest(Loader().resolve(base), kind)
    known = Known(resolved.schema.name, kind, None)
    seeded = opened(Slot(known, known.record, {}), known.record, "")
    yield {key: each for key, each in seeded.items() if key != "name"}


def _plainest(resolved: ResolvedSet, kind: str) -> list[Value]:
    """One may be written within another piece, as a dungeon's boss is in One Deck Dungeon."""
    sound = [e for e in resolved.entries if e.data and not (e.broken or e.data.get("owned"))]
    singular = resolved.schema.kinds[kind]
    found = [e.node if e.kind == kind else e.node.get(singular) for e in sound]
    nodes = [each.without(*NOT_INHERITED, *_PERSONAL) for each in found if isinstance(each, Fields)]
    nodes.sort(key=lambda node: max(weight(node), _PLAIN))
    return [dict(without_nulls(written(node))) for node in nodes[:_TRIED]]
