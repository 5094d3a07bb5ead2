"""A game at a table: it waits for a click where a transcript would scroll on."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec import to_builtins

from delvekit.diagnostics import UsageError
from delvekit.engine import Chance, Decision, Event, Request, Run, Step
from delvekit.engine.sitting import Seating, Sitting
from delvekit.games import get_game
from delvekit.table.flick import Lane, Point, Shot, fly, lay_out

_CORRECTED = "Correct a number"


class Dealt(NamedTuple):
    """A piece that the program drew for a real table, and when."""

    steps: int
    events: int
    line: Event


class Mark(NamedTuple):
    """A click: the steps and events before it, whose it was, and the answer that it gave."""

    steps: int
    events: int
    seat: int | None
    said: str = ""


class PacedSitting(Sitting):
    """Its pauses are its own: the game and its save know nothing of them."""

    def __init__(self, run: Run, seating: Seating) -> None:
        super().__init__(run, seating, get_game(run.rules.pack.game).played().bot)
        self.dealt: list[Dealt] = []
        self.marks: list[Mark] = []
        self.is_watching = False
        """Play stops after each move of a bot."""
        self.is_aiming = False
        """Play stops before each bounce or throw of a person's, so that they can flick it."""
        self.shot: tuple[int, Shot] | None = None
        """The last flick, and the step that it was."""
        self._read: dict[int | None, int] = {}
        """For each reader, how many events lie behind the summaries that they have yet to see."""

    @classmethod
    def retold(cls, resumed: Run, seating: Seating) -> "PacedSitting":
        """A save opens at its last phase. Playing it through again gives back its whole log."""
        sitting = cls(Run(resumed.rules, resumed.seed), seating)
        run, told = sitting.run, 0
        for step in resumed.steps:
            request, told = run.request, len(run.events)
            if request is None:
                break
            goes_on = step.kind == "correction" and run.steps and run.steps[-1].kind == step.kind
            if step.by_person and not goes_on:
                sitting._mark_step(step, request)
            if not run.replay([step]):
                break
            if not step.by_person:
                sitting._note(request, step.answer, told)
        if run.steps != resumed.steps or to_builtins(run.state) != to_builtins(resumed.state):
            return cls(resumed, seating)
        run.taken_back = resumed.taken_back
        sitting.is_aiming = any(step.flicked for step in run.steps)
        sitting._read_to(told)
        return sitting

    @property
    def is_hot_seat(self) -> bool:
        return self.run.rules.has_secrets and len(self.seating.humans) > 1

    @property
    def awaited(self) -> int | None:
        """The seat that alone may answer now."""
        request = self.run.request
        is_private = isinstance(request, Decision) or (request is not None and request.secret)
        return request.seat if request and is_private and self.needs_person() else None

    def viewer(self, claimed: int | None = None) -> int | None:
        """Whose secrets a page may hold: never a bot's, and in hot seat only when claimed."""
        humans = self.seating.humans
        if len(humans) == 1:
            return humans[0]
        if not self.is_hot_seat:
            return self.awaited
        return claimed if claimed in humans else None

    def may_act(self, viewer: int | None) -> bool:
        return not self.is_hot_seat or self.awaited in (None, viewer)

    def may_undo(self, viewer: int | None) -> bool:
        last: Step | None = next((s for s in reversed(self.run.steps) if s.by_person), None)
        return last is not None and (not self.is_hot_seat or last.seat in (None, viewer))

    def last_click(self, viewer: int | None) -> Mark:
        own = (m for m in reversed(self.marks) if not self.is_hot_seat or m.seat in (viewer, None))
        return next(own, Mark(0, 0, None))

    def unread(self, viewer: int | None) -> int | None:
        """Where the summary lies among the events, on which play has paused for this viewer."""
        if self.is_hot_seat and viewer is None:
            return None
        reader, events = self._reader(viewer), self.run.events
        mine = [viewer] if self.is_hot_seat else self.seating.humans
        for at in range(self._read.get(reader, 0), len(events)):
            event = events[at]
            is_seen = event.kind == "summary" and event.is_seen_by(viewer)
            if is_seen and (event.data["seat"] in (None, *mine) or self.is_watching or not mine):
                return at
        return None

    @property
    def may_aim(self) -> bool:
        """People at a real table have a real coin."""
        has_aim = get_game(self.run.rules.pack.game).played().aim is not None
        return has_aim and self.seating.chance == "simulated" and bool(self.seating.humans)

    def lane(self) -> Lane | None:
        """What a person can flick at now."""
        run, request = self.run, self.run.request
        if not (self.is_aiming and self.may_aim and isinstance(request, Chance)):
            return None
        aim_at = get_game(run.rules.pack.game).played().aim
        if aim_at is None or request.seat not in self.seating.humans:
            return None
        aim = aim_at(run.rules.pack, run.rules.setup.dungeon, request)
        return lay_out(aim, self._luck()) if aim else None

    def flick(self, pull: Point) -> None:
        request, lane = self.run.request, self.lane()
        if request is None or lane is None:
            raise UsageError("There is nothing to flick now.")
        shot = fly(lane, pull, self._luck())
        self.shot = (len(self.run.steps), shot)
        self._give(request, shot.answer, flicked=True)

    def _luck(self) -> str:
        return f"{self.run.seed}/{len(self.run.steps)}"

    def answer(self, key: str) -> None:
        request = self.run.request
        if request is None or not self.needs_person():
            raise UsageError("Nothing is being asked.")
        self._give(request, key)

    def _give(self, request: Request, key: str, flicked: bool = False) -> None:
        told = len(self.run.events)
        self.run.answer(key, flicked=flicked)
        self._mark_step(self.run.steps[-1], request, (len(self.run.steps) - 1, told))
        self._read[self._reader(request.seat)] = told
        self._play_on_from(told)

    def correct(self, values: dict[str, int]) -> None:
        """A fall sets play going, and its reward must add to the numbers that were typed.

        So a 0 comes last. Games list health first, so among those it comes last too.
        """
        told = len(self.run.events)
        self.marks.append(Mark(len(self.run.steps), told, None, _CORRECTED))
        falls = [key for key in reversed(values) if not values[key]]
        for key in [*(key for key in values if values[key]), *falls]:
            self.run.correct(key, values[key])
        self._play_on_from(told)

    def undo(self) -> None:
        kept = (self.is_watching, self.is_aiming)
        super().undo()
        vars(self).update(vars(self.retold(self.run, self.seating)))
        self.is_watching, self.is_aiming = kept
        self._read_to(len(self.run.events))
        if self.marks:
            self.marks[-1] = self.marks[-1]._replace(said="")

    def go_on(self, is_paced: bool = True, viewer: int | None = None) -> None:
        """Past the summary that is shown, or else past a stop before a throw or a bot's move."""
        seat, at = self._reader(viewer), self.unread(viewer)
        if at is None:
            self._mark(None)
        else:
            self._read[seat] = at + 1
            self.marks.append(Mark(len(self.run.steps), at + 1, seat))
            if is_paced and (self.unread(viewer) is not None or self._is_pause()):
                return
            if not is_paced:
                self._read[seat] = len(self.run.events)
        self.play_on(is_paced)

    def watch(self, is_watching: bool) -> None:
        """Bots' summaries that have gone by are not brought back."""
        for reader in [None, *self.seating.humans] if is_watching else ():
            unread = self.unread(reader)
            self._read[reader] = len(self.run.events) if unread is None else unread
        self.is_watching = is_watching

    def play_on(self, is_paced: bool = True) -> None:
        """Stop for a person or a summary; if paced, also before their throw when there is news."""
        told = len(self.run.events)
        for request, key in self.advance():
            self._note(request, key, told)
            if self._is_summed_up(told) and (is_paced or self.seating.humans):
                return
            if is_paced and (self._is_pause() or self._is_watched(request, told)):
                return
            told = len(self.run.events)
        if not (is_paced or self.seating.humans):
            self._read_to(told)

    @contextmanager
    def whole_or_not(self) -> Iterator[None]:
        """What is refused halfway leaves the game as it was."""
        steps, kept = len(self.run.steps), (list(self.dealt), list(self.marks), dict(self._read))
        try:
            yield
        except UsageError:
            if len(self.run.steps) > steps:
                self.run = self.run.fork(steps)
            self.dealt, self.marks, self._read = kept
            raise

    def _play_on_from(self, told: int) -> None:
        if not (self._is_summed_up(told) or self._is_pause()):
            self.play_on()

    def _is_summed_up(self, told: int) -> bool:
        humans = self.seating.humans
        is_any = self.is_watching or not humans
        summaries = (event for event in self.run.events[told:] if event.kind == "summary")
        return any(
            event.only in (None, *humans) and (is_any or event.data["seat"] in (None, *humans))
            for event in summaries
        )

    def _is_watched(self, request: Request, told: int) -> bool:
        is_move = self.is_watching and request.seat not in (None, *self.seating.humans)
        return is_move and any(e.template and e.only is None for e in self.run.events[told:])

    def _is_pause(self) -> bool:
        request = self.run.request
        news = self.run.events[self.marks[-1].events if self.marks else 0 :]
        if not self.seating.humans:
            return any(event.kind == "heading" for event in news)
        if not isinstance(request, Chance) or request.draw or request.secret:
            return False
        if self.lane():
            return True
        is_theirs = request.seat in self.seating.humans and len(request.options) > 1
        if self.is_aiming and self.shot and self.shot[0] == len(self.run.steps) - 1:
            return False  # How the coin or die lies is a part of the flick.
        return is_theirs and any(event.template and event.only is None for event in news)

    def _follows_up(self, at: int) -> bool:
        """The numbers that were corrected in one form are one gesture."""
        is_run = self.run.steps[at - 1].kind == self.run.steps[at].kind == "correction"
        is_same_form = is_run and all(mark.steps != at for mark in self.marks)
        return is_same_form or super()._follows_up(at)

    def _reader(self, viewer: int | None) -> int | None:
        return viewer if self.is_hot_seat else None

    def _read_to(self, told: int) -> None:
        self._read = dict.fromkeys([None, *self.seating.humans], told)

    def _mark(self, seat: int | None) -> None:
        self.marks.append(Mark(len(self.run.steps), len(self.run.events), seat))

    def _mark_step(self, step: Step, request: Request, at: tuple[int, int] | None = None) -> None:
        steps, events = at or (len(self.run.steps), len(self.run.events))
        said = _CORRECTED if step.kind == "correction" else "Not listed"
        if step.kind != "correction" and step.answer in request.options:
            said = self.run.rules.button(request, step.answer)
        self.marks.append(Mark(steps, events, step.seat, said))

    def _note(self, request: Request, key: str, told: int) -> None:
        if self.seating.chance == "deal" and isinstance(request, Chance) and request.draw:
            only = request.seat if request.secret else None
            if only is not None or not request.secret:
                line = Event("prompt", "Dealt: {name}", {"name": request.options[key]}, only)
                self.dealt.append(Dealt(len(self.run.steps), told, line))
