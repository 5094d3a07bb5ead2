"""A game in the browser: it waits for a click where the terminal would scroll on."""

from typing import NamedTuple

from msgspec import to_builtins

from delvekit.diagnostics import UsageError
from delvekit.engine import Chance, Decision, Event, Request, Run, Step
from delvekit.engine.sitting import Seating, Sitting
from delvekit.games import get_game


class Dealt(NamedTuple):
    """A piece that the program drew for a real table, and when."""

    steps: int
    events: int
    line: Event


class PacedSitting(Sitting):
    def __init__(self, run: Run, seating: Seating) -> None:
        super().__init__(run, seating, get_game(run.rules.pack.game).played().bot)
        self.dealt: list[Dealt] = []
        self.marks: list[tuple[int, int, int | None]] = []
        """For each click: the steps and events before it, and whose it was."""

    @classmethod
    def retold(cls, resumed: Run, seating: Seating) -> "PacedSitting":
        """A save opens at its last phase. Playing it through again gives back its whole log."""
        sitting = cls(Run(resumed.rules, resumed.seed), seating)
        run = sitting.run
        for step in resumed.steps:
            request, told = run.request, len(run.events)
            if step.by_person:
                sitting._mark(step.seat)
            if request is None or not run.replay([step]):
                break
            if not step.by_person:
                sitting._note(request, step.answer, told)
        agrees = run.steps == resumed.steps and to_builtins(run.state) == to_builtins(resumed.state)
        return sitting if agrees else cls(resumed, seating)

    @property
    def is_hot_seat(self) -> bool:
        return self.run.rules.has_secrets and len(self.seating.humans) > 1

    @property
    def awaited(self) -> int | None:
        """The seat that alone may answer now."""
        request = self.run.request
        is_private = isinstance(request, Decision) or (request is not None and request.secret)
        return request.seat if request and is_private and self.needs_person() else None

    def may_act(self, viewer: int | None) -> bool:
        return not self.is_hot_seat or self.awaited in (None, viewer)

    def may_undo(self, viewer: int | None) -> bool:
        last: Step | None = next((s for s in reversed(self.run.steps) if s.by_person), None)
        return last is not None and (not self.is_hot_seat or last.seat in (None, viewer))

    def answer(self, key: str) -> None:
        if not self.needs_person():
            raise UsageError("Nothing is being asked.")
        assert self.run.request is not None
        self._mark(self.run.request.seat)
        self.run.answer(key)
        self.play_on()

    def correct(self, values: dict[str, int]) -> None:
        self._mark(None)
        for key, value in values.items():
            self.run.correct(key, value)
        self.play_on()

    def undo(self) -> None:
        super().undo()
        whole = self.retold(self.run, self.seating)
        vars(self).update(vars(whole))

    def go_on(self, is_paced: bool = True) -> None:
        self._mark(None)
        self.play_on(is_paced)

    def play_on(self, is_paced: bool = True) -> None:
        """Stop where a person is needed; if paced, also before their throw when there is news."""
        run = self.run
        since = self.marks[-1][1] if self.marks else 0
        told = len(run.events)
        if self.marks and len(run.steps) > self.marks[-1][0] and self._is_pause(since):
            return
        for request, key in self.advance():
            self._note(request, key, told)
            told = len(run.events)
            if is_paced and self._is_pause(since):
                return

    def _is_pause(self, since: int) -> bool:
        request, news = self.run.request, self.run.events[since:]
        if not self.seating.humans:
            return any(event.kind == "heading" for event in news)
        if not isinstance(request, Chance) or request.draw or request.secret:
            return False
        is_theirs = request.seat in self.seating.humans and len(request.options) > 1
        return is_theirs and any(event.template and event.only is None for event in news)

    def _mark(self, seat: int | None) -> None:
        self.marks.append((len(self.run.steps), len(self.run.events), seat))

    def _note(self, request: Request, key: str, told: int) -> None:
        if self.seating.chance == "deal" and isinstance(request, Chance) and request.draw:
            only = request.seat if request.secret else None
            if only is not None or not request.secret:
                line = Event("prompt", "Dealt: {name}", {"name": request.options[key]}, only)
                self.dealt.append(Dealt(len(self.run.steps), told, line))

    def log(self, viewer: int | None) -> tuple[list[Event], list[Event]]:
        """What the viewer has been told, and what is new since their last click."""
        marks = [m for m in self.marks if not self.is_hot_seat or m[2] in (viewer, None)]
        steps, since, _ = marks[-1] if marks else (0, 0, None)
        lines = [(dealt.events, dealt.steps > steps, dealt.line) for dealt in self.dealt]
        lines += [(at, at >= since, event) for at, event in enumerate(self.run.events)]
        lines.sort(key=lambda line: line[0])
        seen = [(is_new, e) for _, is_new, e in lines if e.is_seen_by(viewer)]
        return [event for _, event in seen], [event for is_new, event in seen if is_new]
