"""What a piece must write for itself, so that with what it extends it comes to a value."""

from collections.abc import Iterator
from typing import Any

from delvekit.source.editing.values import same, without_nulls, written
from delvekit.source.nodes import node_of
from delvekit.source.shapes import Shape
from delvekit.workshop.desk.snapshot import Value


def own_after(shape: Shape, own: Value, old: Value, new: Value, inherited: Value) -> Value:
    """`own` is what it writes now, and `old` what that comes to. Other fields stay as they are."""
    after: Value = {}
    for key in new | own | old:
        if same(old.get(key), new.get(key)):
            after |= {key: own[key]} if key in own else {}
        elif not same(inherited.get(key), new.get(key)):
            ways = list(_ways(own.get(key), old.get(key), new.get(key), inherited.get(key)))
            gives = (
                w for w in ways if same(merged(shape, inherited, {key: w}).get(key), new.get(key))
            )
            after[key] = next(gives, ways[-1])
    return after


def merged(shape: Shape, inherited: Value, own: Value) -> Value:
    return dict(without_nulls(written(shape.merge(node_of(inherited), node_of(own)))))


def _ways(own: Any, old: Any, new: Any, inherited: Any) -> Iterator[Any]:
    """From the least writing to the most. The schema says which mappings merge."""
    if inherited is not None and isinstance(new, dict):
        if isinstance(inherited, dict):
            yield _least(own, old, new, inherited)
        yield new
        yield _least(new, new, new, inherited, is_whole=True)
    else:
        yield new


def _least(own: Any, old: Any, new: Any, inherited: Any, is_whole: bool = False) -> Any:
    if not (isinstance(new, dict) and isinstance(inherited, dict)):
        return new
    own, old = (each if isinstance(each, dict) else {} for each in (own, old))
    fields = {}
    for key in new | inherited:
        is_kept = key in own and same(old.get(key), new.get(key))
        if is_kept and not is_whole:
            fields[key] = own[key]
        elif is_kept or not same(inherited.get(key), new.get(key)):
            fields[key] = _least(
                own.get(key), old.get(key), new.get(key), inherited.get(key), is_whole
            )
    return fields
