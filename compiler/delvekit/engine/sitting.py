"""A game with its players: which seats are bots, and who settles the chances."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from mypy_extensions import mypyc_attr

from delvekit.diagnostics import UsageError
from delvekit.engine.bots import BotMaker, seat_bot
from delvekit.engine.requests import Chance, Decision
from delvekit.engine.run import Run, TakenBack

HUMAN = "human"


@dataclass(frozen=True)
class Seating:
    seats: tuple[str, ...]
    """For each seat, `human` or a bot's name."""
    chance: Literal["simulated", "table", "deal"] = "simulated"
    """At a `table` people tell every chance; with `deal` the program still draws the pieces."""

    @property
    def humans(self) -> list[int]:
        return [seat for seat, name in enumerate(self.seats) if name == HUMAN]


def one_a_seat(names: Sequence[str], seats: int) -> tuple[str, ...]:
    if len(names) not in (1, seats):
        raise UsageError(f"Name one bot for all, or one for each of the {seats} seats.")
    return tuple(name.casefold() for name in names) * (seats // len(names))


@mypyc_attr(allow_interpreted_subclasses=True)
class Sitting:
    """Plays whatever needs no person."""

    def __init__(self, run: Run, seating: Seating, maker: Callable[[str], BotMaker]) -> None:
        self.run = run
        self.seating = seating
        self._maker = maker
        self._bots = {
            seat: seat_bot(maker(name), run.rules, run.seed, seat)
            for seat, name in enumerate(seating.seats)
            if name != HUMAN
        }

    def needs_person(self) -> bool:
        request, chance = self.run.request, self.seating.chance
        if not isinstance(request, Chance):
            return request is not None and request.seat not in self._bots
        if chance == "simulated" or (len(request.options) == 1 and not request.unlisted):
            return False
        # Nobody at the table may see a bot's secret draw.
        is_bots = request.secret and request.seat in self._bots
        return not (is_bots or (request.draw and chance == "deal"))

    def advance(self) -> Iterator[tuple[Decision | Chance, str]]:
        """Play until a person is needed or the game ends, giving each request and its answer."""
        run = self.run
        while (request := run.request) is not None and not self.needs_person():
            if isinstance(request, Chance):
                yield request, run.roll()
            else:
                key = self._bots[request.seat].answer(request, partial(run.view, request.seat))
                run.answer(key, by_person=False)
                yield request, key

    def gesture(self) -> int | None:
        """The step with which the last thing that a person did began."""
        steps = self.run.steps
        said = [at for at, step in enumerate(steps) if step.by_person]
        at = said[-1] if said else None
        while at and self._follows_up(at):
            at -= 1
        return at

    def _follows_up(self, at: int) -> bool:
        before, step = self.run.steps[at - 1], self.run.steps[at]
        is_same = before.by_person and (before.kind, before.seat) == (step.kind, step.seat)
        return is_same and step.kind == "decision" and step.topic in self.run.rules.follow_ups

    def undo(self) -> None:
        """Take back a whole gesture, such as a box with its dice."""
        first = self.gesture()
        self._undo_answer()
        while first is not None and len(self.run.steps) > first:
            self._undo_answer()

    def _undo_answer(self) -> None:
        """If more had come to light since the answer, that leaves a trace."""
        run = self.run
        steps, events = list(run.steps), list(run.events)
        if run.undo():
            left = len(run.steps)
            told = [event for event in events[len(run.events) :] if event.only is None]
            is_seen = (
                any(step.flicked or not step.by_person for step in steps[left:])
                or any(event.kind == "met" for event in told)
                or (run.rules.has_secrets and any(event.template for event in told))
            )
            traces = [TakenBack(min(each.steps, left), each.seat) for each in run.taken_back]
            run.taken_back = tuple(traces + [TakenBack(left, steps[left].seat)] * is_seen)
            return
        if not any(step.by_person for step in self.run.steps):
            raise UsageError("There is nothing to undo.")
        raise UsageError(
            "Undo cannot go back further: a rule has been corrected since that was played."
        )

    def hint(self) -> str | None:
        """What the smart bot would answer to the pending decision."""
        run, request = self.run, self.run.request
        if not isinstance(request, Decision):
            return None
        bot = seat_bot(self._maker("smart"), run.rules, run.seed, request.seat)
        return bot.answer(request, partial(run.view, request.seat))
