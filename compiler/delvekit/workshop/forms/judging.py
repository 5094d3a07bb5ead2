"""Which options are legal where they would stand."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from delvekit.diagnostics import Fault, FieldPath
from delvekit.games import get_game
from delvekit.source.shapes import ListOf, Record
from delvekit.source.shapes.keywords import KeywordUse
from delvekit.workshop.forms.known import Known
from delvekit.workshop.forms.labels import Labels
from delvekit.workshop.forms.options import FORM, START, Option, Options, rule_keys
from delvekit.workshop.forms.seeds import other_seeds, seed
from delvekit.workshop.forms.slots import Slot, is_ability, is_step, is_steps, is_test
from delvekit.workshop.forms.trials import UNFIT, Trial

_MOST_TRIES = 80
_AIMS = ("to", "of", "by", "among", "until")
_BOUNDS = ("at_least", "if")
Change = tuple[Slot, Any]


class Verdict(NamedTuple):
    value: Any
    """For the option's slot."""
    catch: Fault | None = None
    """It is legal itself, but it is warned of, or upsets another part of the piece."""


class Judge:
    """An option is legal if the lint finds nothing new in its line, with its blanks filled."""

    def __init__(self, known: Known, draft: dict[str, Any]) -> None:
        self.known, self.draft = known, draft
        self._before: dict[FieldPath, list[Fault]] = {}

    def verdict(self, option: Option) -> Verdict | None:
        """None for an option that is not legal."""
        slot, line = option.slot, _line_of(option)
        if line is None or not Trial.is_possible(self.known) or option.values[0] is slot.value:
            return Verdict(option.values[0])
        before = self._faults_before(slot)
        own = option.point if isinstance(slot.shape, Record) and slot.value else slot.path
        had = {(each.code, each.field) for each in before if not _is_within(each.field, own)}
        best: Verdict | None = None
        first_bars: list[Fault] = []
        for value in islice(_tries(option, first_bars), _MOST_TRIES):
            faults = Trial(self.known, slot.put(value), slot.path).faults()
            if faults is None or (UNFIT in faults and self._is_unfit_elsewhere(option, before)):
                return Verdict(value)
            new = [each for each in faults if (each.code, each.field) not in had or each is UNFIT]
            bars = [each for each in new if each.severity == "error" and _is_near(each.field, line)]
            if not new:
                return Verdict(value)
            if not bars and best is None:
                best = Verdict(value, min(new, key=lambda fault: fault.severity))
            first_bars[:] = first_bars or bars
        if (option.menu, option.key) == (START, "do") and UNFIT not in first_bars and not best:
            return self._has_a_step(option)
        return best

    def _faults_before(self, slot: Slot) -> list[Fault]:
        if slot.path not in self._before:
            faults = Trial(self.known, self.draft, slot.path).faults() or []
            if is_step(slot.declared) and slot.key == 0 and slot.value is None:
                # What is wrong with an empty list of steps is for its first step to put right.
                steps = slot.path[:-1]
                faults = [each for each in faults if each.field != steps or len(steps) == 1]
            self._before[slot.path] = faults
        return self._before[slot.path]

    def _is_unfit_elsewhere(self, option: Option, before: list[Fault]) -> bool:
        """The piece breaks its schema whatever stands here, so the lint can tell nothing."""
        return UNFIT in before and option.slot.word != "when"

    def _has_a_step(self, start: Option) -> Verdict | None:
        """An ability with no moment may take one from its steps."""
        begun = start.slot.holding(start.values[0])
        judge = Judge(self.known, start.slot.put(begun.value))
        root = Slot(self.known, self.known.record, judge.draft)
        steps = Options(Labels(self.known.game)).of(FORM, root.at((*begun.path, "do", 0)))
        return Verdict(begun.value) if any(map(judge.verdict, steps)) else None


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
        if is_ability(each.shape) and isinstance(each.shape, Record):
            line = option.point[: len(each.path) + 1]
            return line if each.path or (line and line[0] in rule_keys(each.shape)) else None
    return next((each.path for each in slot.upward() if is_test(each.shape)), None)


def _tries(option: Option, bars: list[Fault]) -> Iterator[Any]:
    """The option as it comes. Then, once that is barred, with each one change that might help."""
    yield from option.values
    if not (bars and option.within):
        return
    whole = option.slot.holding(option.values[-1])
    new = whole.at(option.within)
    is_moment = option.menu == START and option.key != new.key  # which the option has named
    changes = [_other_values(each) for each in (new.children() if is_moment else [new])]
    if not (is_moment or _is_untimely(whole, option, bars[0])):
        is_aimed_beside = option.menu == START or is_step(whole.declared) or is_test(whole.shape)
        changes[:0] = [_aimed(new, deep=True), *[_aimed(whole, deep=False)] * is_aimed_beside]
    if bars[0] is UNFIT:
        changes.insert(0, _bounded(whole))
    for change in changes:
        for slot, value in change:
            while slot is not whole and (parent := slot.parent):
                slot, value = parent, parent.with_child(slot.key, value)
            yield value


def _is_untimely(whole: Slot, option: Option, bar: Fault) -> bool:
    """A verb that has moments of its own is not helped by a target."""
    vocabulary = get_game(whole.known.game).vocabulary
    verb = vocabulary.verbs.get(str(option.within[0])) if vocabulary else None
    is_verb = is_step(whole.declared) and bar.code == "misplaced-verb"
    return bool(is_verb and verb and verb.triggers and bar.hint.startswith("It works at"))


def _other_values(slot: Slot) -> Iterator[Change]:
    if not is_steps(slot.shape):
        yield from ((slot, value) for value in other_seeds(slot) if value != slot.value)


def _aimed(slot: Slot, deep: bool) -> Iterator[Change]:
    """With a word that says whom it is about."""
    if isinstance(slot.shape, Record) and slot.fits:
        for key in _AIMS:
            if key in slot.shape.offered and not slot.has(key):
                yield from _other_values(slot.child(key))
    if deep and isinstance(slot.shape, Record | ListOf) and not is_steps(slot.shape):
        for child in slot.children():
            yield from _aimed(child, deep)


def _bounded(slot: Slot) -> Iterator[Change]:
    for key in _BOUNDS if isinstance(slot.shape, Record) else ():
        if slot.shape.has_field(key) and not slot.has(key):
            yield slot.child(key), seed(slot.child(key))
