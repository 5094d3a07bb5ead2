"""A running game: the pending request, its history, and undo."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import msgspec

from delvekit.diagnostics import UsageError, suggest
from delvekit.engine.events import Event, Log
from delvekit.engine.luck import Luck
from delvekit.engine.requests import (
    Chance,
    Corrected,
    Decision,
    Flow,
    Request,
    current_key,
    is_legal,
)
from delvekit.engine.rules import Outcome, Rules
from delvekit.engine.status import Gauge, Panel


@dataclass(frozen=True)
class Step:
    """One answer or correction. A correction's topic is its gauge."""

    kind: Literal["decision", "chance", "correction"]
    topic: str
    answer: str
    seat: int | None = None
    by_person: bool = True


@dataclass(frozen=True)
class Snapshot:
    """The game at a phase boundary, after `steps` steps."""

    steps: int
    state: Any
    luck: dict[str, int]


class Run:
    """One game. Answer `request` until it is None, then read `outcome`."""

    request: Request | None
    outcome: Outcome | None
    state: Any

    def __init__(
        self,
        rules: Rules[Any, Any],
        seed: int = 0,
        snapshot: Snapshot | None = None,
        earlier: Sequence[Step] = (),
    ) -> None:
        """Start afresh, or at a snapshot that the `earlier` steps led to."""
        self.rules = rules
        self.seed = seed
        self.steps = list(earlier)
        self._log = Log()
        self._marks: list[tuple[Snapshot, int]] = []
        self._restore(snapshot or Snapshot(0, msgspec.to_builtins(rules.begin()), {}))

    @property
    def events(self) -> list[Event]:
        return self._log.events

    @property
    def snapshot(self) -> Snapshot:
        return self._marks[-1][0]

    def view(self, seat: int | None = None) -> Any:
        return self.rules.view(self.state, seat)

    def status(self, seat: int | None = None) -> Sequence[Panel]:
        return self.rules.status(self.view(seat))

    def gauges(self) -> Sequence[Gauge]:
        return self.rules.gauges(self.state) if self.request else ()

    def answer(self, key: str, by_person: bool = True) -> None:
        """Answer the pending decision, or tell how the pending chance fell."""
        request = self.request
        if request is None:
            raise UsageError("The game is over.")
        if not is_legal(request, key):
            raise UsageError(f"'{key}' is not an answer here. {suggest(key, request.options)}")
        if isinstance(request, Chance):
            self._luck.spend(request)
        self.steps.append(Step(_kind_of(request), request.topic, key, request.seat, by_person))
        try:
            self.request = self._flow.send(current_key(request, key))
        except StopIteration:
            self._next_phase()

    def roll(self) -> str:
        """Let the program settle the pending chance, and say how it fell."""
        if not isinstance(self.request, Chance):
            raise UsageError("No chance is pending.")
        key = self._luck.peek(self.request)
        self.answer(key, by_person=False)
        return key

    def correct(self, key: str, value: int) -> None:
        """Set a gauge, such as someone's health."""
        gauges = {gauge.key: gauge for gauge in self.gauges()}
        if key not in gauges:
            raise UsageError(f"'{key}' cannot be corrected now. {suggest(key, gauges)}")
        gauge = gauges[key]
        if not gauge.least <= value <= gauge.most:
            raise UsageError(f"{gauge.label} can be from {gauge.least} to {gauge.most}.")
        self.steps.append(Step("correction", key, str(value)))
        self._log("correction", "{label} is set to {value}.", label=gauge.label, value=value)
        if self.rules.correct(self.state, key, value):
            try:
                self.request = self._flow.throw(Corrected())
            except StopIteration:
                self._next_phase()

    def undo(self) -> bool:
        """Take back the last thing that a person said, and all that followed from it."""
        said = [at for at, step in enumerate(self.steps) if step.by_person]
        if not said:
            return False
        wanted = self.steps[: said[-1]]
        if self._marks[0][0].steps > len(wanted):
            whole = self._from_the_start()
            if whole is None:
                return False
            vars(self).update(vars(whole))
        while self.snapshot.steps > len(wanted):
            self._marks.pop()
        snapshot, told = self._marks.pop()
        del self.steps[snapshot.steps :], self.events[told:]
        self._restore(snapshot)
        self.replay(wanted[snapshot.steps :])
        return True

    def replay(self, steps: Iterable[Step]) -> int:
        """Take recorded steps for as long as the rules agree with them; say how many."""
        taken = 0
        for step in steps:
            try:
                if step.kind == "correction":
                    self.correct(step.topic, int(step.answer))
                elif self._asks_for(step):
                    self.answer(step.answer, step.by_person)
                else:
                    break
            except (UsageError, ValueError):
                break
            taken += 1
        return taken

    def _from_the_start(self) -> "Run | None":
        """The phases before a save's snapshot, played again.

        None if a rule has been corrected since, so that the same answers make another game.
        """
        snapshot = self._marks[0][0]
        earlier = self.steps[: snapshot.steps]
        whole = Run(self.rules, self.seed)
        if whole.replay(earlier) < len(earlier):
            return None
        return whole if whole.status() == Run(self.rules, self.seed, snapshot).status() else None

    def _asks_for(self, step: Step) -> bool:
        asked = self.request
        return asked is not None and (
            (_kind_of(asked), asked.topic, asked.seat) == (step.kind, step.topic, step.seat)
        )

    def _restore(self, snapshot: Snapshot) -> None:
        self.state = msgspec.convert(msgspec.to_builtins(snapshot.state), self.rules.state_type)
        self._luck = Luck(self.seed, snapshot.luck)
        self._next_phase()

    def _next_phase(self) -> None:
        self.request = None
        while self.request is None:
            snapshot = Snapshot(
                len(self.steps), msgspec.to_builtins(self.state), dict(self._luck.used)
            )
            self._marks.append((snapshot, len(self.events)))
            self.outcome = self.rules.outcome(self.state)
            if self.outcome is not None:
                return
            self._flow: Flow[None] = self.rules.phase(self.state, self._log)
            self.request = next(self._flow, None)


def _kind_of(request: Request) -> Literal["decision", "chance"]:
    return "decision" if isinstance(request, Decision) else "chance"
