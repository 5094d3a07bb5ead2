"""Written values compared: what one adds to its parent, and how two versions differ and join."""

from collections.abc import Mapping
from typing import Any

from delvekit.workshop.desk import Opened, Value
from delvekit.workshop.drafts import is_same


def as_saved(opened: Opened | None, value: Value, inherited: Value) -> Value:
    """Without what it takes from another piece, whose art may lie in another set's folder."""
    own = {
        key: _with_nulls(inherited.get(key), value.get(key)) for key in differing(inherited, value)
    }
    if opened and opened.home == "used":
        return {"extends": opened.id} | own | {"id": opened.id}
    return own


def rebased(value: Value, taken: Value, inherited: Value) -> Value:
    """The value under a new parent: the fields that were only `taken` give way to `inherited`."""
    own = {key: value[key] for key in differing(taken, value) if key in value}
    return inherited | own if inherited else value


def _with_nulls(parent: Any, value: Any) -> Any:
    """Mappings are merged, so what is taken out of one must be named."""
    if not (isinstance(parent, dict) and isinstance(value, dict)):
        return value
    return {key: _with_nulls(parent.get(key), value.get(key)) for key in value | parent}


def differing(one: Mapping[str, Any], other: Mapping[str, Any]) -> list[str]:
    return [key for key in {**other, **one} if not is_same(one.get(key), other.get(key))]


def joined(began: Value, mine: Value, theirs: Value) -> Value | None:
    """Both versions' changes, unless they change one field in different ways."""
    changed = differing(began, mine)
    if set(changed) & set(differing(began, theirs)) & set(differing(mine, theirs)):
        return None
    both = theirs | {key: mine.get(key) for key in changed}
    return {key: each for key, each in both.items() if key in mine or key not in changed}


def in_words(value: Any) -> str:
    """For a table that sets two versions side by side."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ("; " if any(isinstance(each, dict) for each in value) else ", ").join(
            map(in_words, value)
        )
    if isinstance(value, dict):
        return ", ".join(f"{key.replace('_', ' ')} {in_words(each)}" for key, each in value.items())
    return "" if value is None else str(value)
