"""What a person can do at the table. An action is the fields of the form that they sent."""

from collections.abc import Callable, Iterable
from math import hypot, isfinite

from delvekit.diagnostics import UsageError
from delvekit.engine import Chance, unlisted_answer
from delvekit.table.dice import answer_with_die
from delvekit.table.flick import Point
from delvekit.table.pace import PacedSitting

STALE = "The game had moved on, so that was not counted. This is how it stands now."


class Action:
    def __init__(self, fields: Iterable[tuple[str, str]]) -> None:
        self._fields = list(fields)
        self.deed = self.get("do").strip() or "answer"

    def all(self, name: str) -> list[str]:
        return [value for field, value in self._fields if field == name]

    def get(self, name: str) -> str:
        return ["", *self.all(name)][-1]


def claimed(seat: str) -> int | None:
    """The seat that an address names, counting from 1."""
    return int(seat) - 1 if seat.isdecimal() and len(seat) < 4 else None


def allow(sitting: PacedSitting, action: Action, viewer: int | None) -> None:
    is_reading = action.deed in ("go", "skip") and sitting.unread(viewer) is not None
    may = sitting.may_undo(viewer) if action.deed == "undo" else sitting.may_act(viewer)
    if not (may or is_reading):
        raise UsageError("That is not this seat's to do now.")


def act(sitting: PacedSitting, action: Action, viewer: int | None) -> None:
    """Raises UsageError for what cannot be done, and then the game is as it was."""
    allow(sitting, action, viewer)
    if action.deed not in _DEEDS:
        raise UsageError("That is nothing that a player can do.")
    with sitting.whole_or_not():
        _DEEDS[action.deed](sitting, action, viewer)


def _answer(sitting: PacedSitting, action: Action, viewer: int | None) -> None:
    if die := action.get("die"):
        answer_with_die(sitting, action.get("answer"), die)
    else:
        sitting.answer(action.get("answer"))


def _describe(sitting: PacedSitting, action: Action, viewer: int | None) -> None:
    request = sitting.run.request
    values = {}
    for blank in request.unlisted if isinstance(request, Chance) else ():
        try:
            values[blank.key] = blank.read(",".join(action.all(f"blank.{blank.key}")))
        except UsageError as error:
            raise UsageError(f"{blank.label}: {error}") from None
    sitting.answer(unlisted_answer(values))


def _correct(sitting: PacedSitting, action: Action, viewer: int | None) -> None:
    changed = {}
    for gauge in sitting.run.gauges():
        if typed := action.get(f"gauge.{gauge.key}").strip():
            is_whole = len(typed) < 20 and typed.removeprefix("-").isdecimal()
            if not (is_whole and gauge.least <= int(typed) <= gauge.most):
                span = f"from {gauge.least:,} to {gauge.most:,}"
                raise UsageError(f"{gauge.label} is a whole number {span}.")
            if int(typed) != gauge.value:
                changed[gauge.key] = int(typed)
    if not changed:
        raise UsageError("No number was changed.")
    sitting.correct(changed)


def _watch(sitting: PacedSitting, action: Action, viewer: int | None) -> None:
    sitting.watch(not sitting.is_watching)


def _aim(sitting: PacedSitting, action: Action, viewer: int | None) -> None:
    if not sitting.may_aim:
        raise UsageError("Nothing is flicked in this game.")
    sitting.is_aiming = not sitting.is_aiming


def _flick(sitting: PacedSitting, action: Action, viewer: int | None) -> None:
    try:
        pull = Point(float(action.get("pull.x")), float(action.get("pull.y")))
    except ValueError:
        pull = Point(0, 0)
    if not (isfinite(length := hypot(*pull)) and length >= 1):
        raise UsageError("Pull back before you let go.")
    if sitting.unread(viewer) is not None:
        raise UsageError("There is nothing to flick now.")
    sitting.flick(pull)


_DEEDS: dict[str, Callable[[PacedSitting, Action, int | None], None]] = {
    "answer": _answer,
    "describe": _describe,
    "correct": _correct,
    "watch": _watch,
    "aim": _aim,
    "flick": _flick,
    "undo": lambda sitting, action, viewer: sitting.undo(),
    "go": lambda sitting, action, viewer: sitting.go_on(True, viewer),
    "skip": lambda sitting, action, viewer: sitting.go_on(False, viewer),
}
