"""What one seat is sent of a game. The pages get nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from delvekit.engine import Blank, Chance, Decision, Event, Gauge, Outcome, Panel, PieceRef
from delvekit.web.table.pace import PacedSitting
from delvekit.web.table.panels import everything_in, nearest_first


class Option(NamedTuple):
    key: str
    label: str
    points: list[str]
    """The things on the table that are clicked to give it."""
    piece: PieceRef | None


@dataclass(frozen=True)
class Ask:
    whose: str
    prompt: str
    options: Sequence[Option] = ()
    """None, when the program only waits for a click to roll or to play on."""
    is_chance: bool = False
    default: str | None = None
    blanks: Sequence[Blank] = ()


@dataclass(frozen=True)
class Scene:
    panels: Sequence[Panel]
    ask: Ask | None
    awaited: int | None
    """The other seat that must answer."""
    outcome: Outcome | None
    log: Sequence[Event]
    news: Sequence[Event]
    turned_up: PieceRef | None
    """A piece that has just come into play, and lies nowhere on the table yet."""
    gauges: Sequence[Gauge]
    may_undo: bool
    seed: int | None
    """Kept back while it would tell what other seats have drawn."""

    @cached_property
    def pointable(self) -> set[str]:
        return {key for option in self.ask.options for key in option.points} if self.ask else set()

    @cached_property
    def takes_dice(self) -> bool:
        """A slot can be pointed at, so a die may be picked up first, to be put on it."""
        slots = (t for t in everything_in(self.panels) if getattr(t, "shape", "") == "slot")
        return not self.pointable.isdisjoint(slot.key for slot in slots)


def scene_for(sitting: PacedSitting, viewer: int | None) -> Scene:
    run, may_act = sitting.run, sitting.may_act(viewer)
    view = run.view(viewer)
    panels = nearest_first(run.rules.status(view))
    log, news = sitting.log(viewer)
    in_sight = list(everything_in(panels))
    keys = {each.key for each in in_sight if each.key is not None}
    met = [event.data["piece"] for event in news if event.kind == "met"][-1:]
    return Scene(
        panels=panels,
        ask=_ask(sitting, view, keys) if may_act else None,
        awaited=None if may_act else sitting.awaited,
        outcome=run.outcome,
        log=[event for event in log if event.template],
        news=[event for event in news if event.template],
        turned_up=met[0] if met and met[0] not in [each.piece for each in in_sight] else None,
        gauges=run.gauges() if may_act and sitting.seating.humans else (),
        may_undo=sitting.may_undo(viewer),
        seed=None if run.rules.has_secrets and run.request else run.seed,
    )


def _ask(sitting: PacedSitting, view: object, in_sight: set[str]) -> Ask | None:
    request, rules = sitting.run.request, sitting.run.rules
    if request is None:
        return None
    if not sitting.needs_person():
        is_theirs = request.seat in sitting.seating.humans and not request.secret
        is_roll = is_theirs and isinstance(request, Chance)
        return Ask("", request.prompt if is_roll else "", is_chance=is_roll)
    options = [
        Option(
            key,
            label,
            [at for at in dict.fromkeys(rules.pointing(view, request, key)) if at in in_sight],
            rules.piece_for(view, request, key),
        )
        for key, label in request.options.items()
    ]
    if isinstance(request, Decision):
        whose = rules.seat_name(request.seat) if len(sitting.seating.seats) > 1 else ""
        return Ask(whose, request.prompt, options, default=request.default)
    # What chance did is read off the real table, not picked from this one.
    options = [option._replace(points=[]) for option in options]
    return Ask("", request.prompt, options, is_chance=True, blanks=request.unlisted)
