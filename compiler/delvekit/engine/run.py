"""A running game: the pending request, its history, and undo."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from mypy_extensions import mypyc_attr

from delvekit.diagnostics import UsageError, suggest
from delvekit.engine.codec import copy_of, decode, encode
from delvekit.engine.events import Event
from delvekit.engine.log import Log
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
    flicked: bool = False
    """It was aimed on a screen, and says nothing of anyone's skill at a real table."""


@dataclass(frozen=True)
class TakenBack:
    """An answer was undone after more had come to light, which left the game at `steps` steps."""

    steps: int
    seat: int | None = None


@dataclass(frozen=True)
class Snapshot:
    """The game at a phase boundary, after `steps` steps."""

    steps: int
    state: Any
    luck: dict[str, int]


class _Mark:
    """A boundary that a run has passed. Its forks share it."""

    def __init__(self, snapshot: Snapshot, told: int) -> None:
        self.snapshot = snapshot
        self.told = told
        """How many events came before it."""
        self._state: Any = None

    def state(self, shape: type[Any]) -> Any:
        """A new state. It is decoded once, since copying is quicker."""
        if self._state is None:
            self._state = decode(self.snapshot.state, shape)
        return copy_of(self._state, shape)


# Programs hold it weakly, and give it attributes of their own.
@mypyc_attr(native_class=False)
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
        self.taken_back: tuple[TakenBack, ...] = ()
        self._log = Log()
        self._marks: list[_Mark] = []
        self._respelt: dict[int, str] = {}
        """By step, today's key for an answer that was given by a former one."""
        start = snapshot.state if snapshot else rules.begin()
        self.state = decode(start if isinstance(start, dict) else encode(start), rules.state_type)
        self._luck = Luck(seed, snapshot.luck if snapshot else None)
        self._next_phase()

    @property
    def events(self) -> list[Event]:
        return self._log.events

    @property
    def snapshot(self) -> Snapshot:
        return self._marks[-1].snapshot

    def view(self, seat: int | None = None) -> Any:
        return self.rules.view(self.state, seat)

    def view_at(self, summary: int, seat: int | None = None) -> Any:
        """As it was at that summary among the events. The rules have gone on since."""
        return self.rules.view(self._log.summed_up[summary], seat)

    def status(self, seat: int | None = None) -> Sequence[Panel]:
        return self.rules.status(self.view(seat))

    def gauges(self) -> Sequence[Gauge]:
        return self.rules.gauges(self.state) if self.request else ()

    def answer(self, key: str, by_person: bool = True, flicked: bool = False) -> None:
        """Answer the pending decision, or tell how the pending chance fell."""
        request = self.request
        if request is None:
            raise UsageError("The game is over.")
        if not is_legal(request, key):
            raise UsageError(f"'{key}' is not an answer here. {suggest(key, request.options)}")
        today = current_key(request, key)
        if today != key:
            self._respelt = {**self._respelt, len(self.steps): today}
        step = Step(_kind_of(request), request.topic, key, request.seat, by_person, flicked)
        self.steps.append(step)
        self._send(today)

    def roll(self) -> str:
        """Let the program settle the pending chance, and say how it fell."""
        if not isinstance(self.request, Chance):
            raise UsageError("No chance is pending.")
        key = self._luck.peek(self.request)
        self.answer(key, by_person=False)
        return key

    def correct(self, key: str, value: int) -> None:
        """Set a gauge, such as someone's health."""
        self._correct(key, value, is_saved=False)

    def _correct(self, key: str, value: int, is_saved: bool = True) -> None:
        gauges = {gauge.key: gauge for gauge in self.gauges()}
        if key not in gauges:
            raise UsageError(f"'{key}' cannot be corrected now. {suggest(key, gauges)}")
        gauge = gauges[key]
        most = max(gauge.most, gauge.most_saved) if is_saved else gauge.most
        if not gauge.least <= value <= most:
            raise UsageError(f"{gauge.label} can be from {gauge.least} to {gauge.most}.")
        self.steps.append(Step("correction", key, str(value)))
        self._log("correction", "{label} is set to {value}.", label=gauge.label, value=value)
        is_stale = self.request is not None and self.request.topic in self.rules.asked_afresh
        if self.rules.correct(self.state, key, value) or is_stale:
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
        if self._marks[0].snapshot.steps > len(wanted):
            whole = self._from_the_start()
            if whole is None:
                return False
            whole.taken_back = self.taken_back
            vars(self).update(vars(whole))
        self._go_back_to(len(wanted))
        return True

    def fork(self, steps: int | None = None, *, unread: bool = False) -> "Run":
        """Another run of this game, as it stands or as it stood after that many `steps`.

        Neither run changes the other, and the same answers bring the same luck in both. A
        generator cannot be copied, so the fork copies the state at the last boundary and takes
        the steps since then again: what was done to `state` by hand meanwhile is not in it.

        An `unread` fork builds no lines, prompts or labels, and nor do its own forks. It still
        takes a snapshot at each boundary and opens the next phase, which can cost as much as a
        short phase does. A solver that needs neither uses a `Branch`, which is a copy of the
        state and a replay of one phase, and nothing more.
        """
        if steps is None:
            steps = len(self.steps)
        first = self._marks[0].snapshot.steps
        if not first <= steps <= len(self.steps):
            raise UsageError(f"This game can be forked after {first} to {len(self.steps)} steps.")
        fork = object.__new__(type(self))
        vars(fork).update(vars(self))
        fork.steps, fork._marks = list(self.steps), list(self._marks)
        fork._log = Log(self._log.is_read and not unread)
        fork._log.events, fork._log.summed_up = list(self.events), dict(self._log.summed_up)
        fork._go_back_to(steps)
        return fork

    def replay(self, steps: Iterable[Step]) -> int:
        """Take recorded steps for as long as the rules agree with them; say how many."""
        taken = 0
        for step in steps:
            try:
                if step.kind == "correction":
                    self._correct(step.topic, int(step.answer))
                elif self._asks_for(step):
                    self.answer(step.answer, step.by_person, step.flicked)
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
        snapshot = self._marks[0].snapshot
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

    def _go_back_to(self, steps: int) -> None:
        while self._marks[-1].snapshot.steps > steps:
            self._marks.pop()
        mark = self._marks[-1]
        again = self.steps[mark.snapshot.steps : steps]
        del self.steps[mark.snapshot.steps :]
        del self.events[mark.told :]
        self._respelt = {at: key for at, key in self._respelt.items() if at < steps}
        self.state = mark.state(self.rules.state_type)
        self._luck = Luck(self.seed, mark.snapshot.luck)
        if not self._open_phase():
            self._next_phase()
        for step in again:
            if step.kind == "correction":
                self._correct(step.topic, int(step.answer))
            else:
                self.steps.append(step)
                self._send(self._respelt.get(len(self.steps) - 1, step.answer))

    def _send(self, key: str) -> None:
        if isinstance(self.request, Chance):
            self._luck.spend(self.request)
        try:
            self.request = self._flow.send(key)
        except StopIteration:
            self._next_phase()

    def _next_phase(self) -> None:
        while True:
            snapshot = Snapshot(len(self.steps), encode(self.state), dict(self._luck.used))
            self._marks.append(_Mark(snapshot, len(self.events)))
            if self._open_phase():
                return

    def _open_phase(self) -> bool:
        """False if the game goes on, and the phase is over without having asked anything."""
        self.request = None
        self.outcome = self.rules.outcome(self.state)
        if self.outcome is not None:
            return True
        self._log.state = self.state
        self._flow: Flow[None] = self.rules.phase(self.state, self._log)
        self.request = next(self._flow, None)
        return self.request is not None


def _kind_of(request: Request) -> Literal["decision", "chance"]:
    return "decision" if isinstance(request, Decision) else "chance"
