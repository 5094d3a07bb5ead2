"""Which options are legal where they would stand."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from delvekit.diagnostics import Fault, FieldPath
from delvekit.source.shapes import ListOf, Record
from delvekit.source.shapes.keywords import KeywordUse
from delvekit.workshop.forms.known import Known
from delvekit.workshop.forms.options import START, Option
from delvekit.workshop.forms.seeds import other_seeds, seed
from delvekit.workshop.forms.slots import Slot, is_ability, is_step, is_steps, is_test
from delvekit.workshop.forms.trials import UNFIT, Trial

_MOST_TRIES = 80
_BOUNDS = ("at_least", "if")


class Verdict(NamedTuple):
    value: Any
    """For the option's slot."""
    catch: Fault | None = None
    """It is legal itself, but it is warned of, or upsets another part of the piece."""


class Judge:
    def __init__(self, known: Known, draft: dict[str, Any]) -> None:
        self.known, self.draft = known, draft
        self._before: dict[FieldPath, list[Fault] | None] = {}

    def verdict(self, option: Option) -> Verdict | None:
        """None for an option that is not legal."""
        slot, first = option.slot, option.values[0]
        line = _line_of(option)
        if line is None or not Trial.is_possible(self.known) or first is slot.value:
            return Verdict(first)
        if slot.path not in self._before:
            self._before[slot.path] = Trial(self.known, self.draft, slot.path).faults()
        before = self._before[slot.path] or []
        had = {(fault.code, fault.field) for fault in before}
        best: Verdict | None = None
        blocked: list[Fault] = []
        for value in islice(_tries(option, blocked), _MOST_TRIES):
            faults = Trial(self.known, slot.put(value), slot.path).faults()
            if faults is None or (UNFIT in faults and UNFIT in before and slot.value is None):
                return Verdict(value)
            own = option.point if isinstance(slot.shape, Record) and slot.value else slot.path
            new = [f for f in faults if (f.code, f.field) not in had or _is_within(f.field, own)]
            new += [UNFIT] * (UNFIT in faults)
            bars = [f for f in new if f.severity == "error" and _is_near(f.field, line)]
            if not new:
                return Verdict(value)
            if not bars and best is None:
                best = Verdict(value, min(new, key=lambda fault: fault.severity))
            blocked[:] = blocked or bars
        return best


def _is_within(field: FieldPath, path: FieldPath) -> bool:
    return field[: len(path)] == path


def _is_near(field: FieldPath, line: FieldPath) -> bool:
    """Within the line, or of the whole that it is part of."""
    return _is_within(field, line) or _is_within(line, field)


def _line_of(option: Option) -> FieldPath | None:
    """The step, or the part of an ability, that the option belongs to. Outside rules, None."""
    slot = option.slot
    if isinstance(slot.declared, KeywordUse) and slot.parent:
        return slot.parent.path
    if option.menu == START:
        return slot.path
    for each in slot.upward():
        if is_step(each.declared):
            return each.path
        if is_ability(each.shape):
            line = option.point[: len(each.path) + 1]
            return line if each.path or line[0] in _RULE_KEYS else None
    return next((each.path for each in slot.upward() if is_test(each.shape)), None)


_RULE_KEYS = (
    "when",
    "if",
    "pay",
    "limit",
    "do",
    "modify",
    "forbid",
    "to",
    "source",
    "what",
    "which",
)


def _tries(option: Option, blocked: list[Fault]) -> Iterator[Any]:
    """The option as it comes, and then with each one change that might make it legal."""
    yield from option.values
    if not blocked:
        return
    whole = option.slot.holding(option.values[-1])
    new = whole.at(option.within[:1]) if option.within else whole
    is_untimely = blocked[0].code == "misplaced-verb"
    changes = [_other_values(new)] if option.within else []
    if not is_untimely:
        is_own = option.within and (is_step(whole.declared) or option.menu == START)
        changes.insert(0, _with_more(whole if is_own else new, deep=not is_own))
    if blocked[0] is UNFIT and isinstance(whole.shape, Record):
        changes.insert(0, _with_bounds(whole))
    for change in changes:
        for slot, value in change:
            yield _up_to(slot, value, whole)


def _up_to(slot: Slot, value: Any, top: Slot) -> Any:
    while slot is not top and slot.parent:
        slot, value = slot.parent, slot.parent.with_child(slot.key, value)
    return value


def _other_values(slot: Slot) -> Iterator[tuple[Slot, Any]]:
    if not is_steps(slot.shape):
        yield from ((slot, value) for value in other_seeds(slot) if value != slot.value)


def _with_more(slot: Slot, deep: bool) -> Iterator[tuple[Slot, Any]]:
    """With a word that says whom it is about."""
    if isinstance(slot.shape, Record) and slot.fits:
        for key in ("to", "of", "by", "among", "until"):
            if key in slot.shape.offered and not slot.has(key):
                yield from _other_values(slot.child(key))
    if deep and isinstance(slot.shape, Record | ListOf) and not is_steps(slot.shape):
        for child in slot.children():
            yield from _with_more(child, deep)


def _with_bounds(slot: Slot) -> Iterator[tuple[Slot, Any]]:
    assert isinstance(slot.shape, Record)
    for key in _BOUNDS:
        if key in slot.shape.offered and not slot.has(key):
            yield slot.child(key), seed(slot.child(key))
