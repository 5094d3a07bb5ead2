"""What one seat is sent of a game. The page gets nothing else."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from delvekit.engine import Blank, Briefing, Chance, Decision, Gauge, Outcome, Panel, PieceRef
from delvekit.table.flick import Lane, Shot
from delvekit.table.news import Line, lines_for, reach_of_undo, reckoning
from delvekit.table.pace import PacedSitting
from delvekit.table.panels import everything_in, nearest_first

_NUMBER = re.compile(r"\b\d+\b")


class Option(NamedTuple):
    key: str
    label: str
    points: list[str]
    """The things on the table that are clicked to give it."""
    piece: PieceRef | None
    number: str
    """What is typed to give it."""


@dataclass(frozen=True)
class Ask:
    whose: str
    prompt: str
    briefing: Briefing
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
    summary: Panel | None
    """Play has paused on it, or, with an outcome, has ended with it."""
    outcome: Outcome | None
    log: Sequence[Line]
    said: str
    """The viewer's answer, if that was their last click."""
    turned_up: PieceRef | None
    """A piece that has just come into play, and lies nowhere on the table yet."""
    gauges: Sequence[Gauge]
    undo: tuple[str, str] | None
    """The answer that Undo takes back, and what was played since."""
    seed: int | None
    """Kept back while it would tell what other seats have drawn."""
    lane: Lane | None = None
    """What the viewer can flick at."""
    shot: Shot | None = None
    """The viewer's flick, if that was their last click."""

    @cached_property
    def news(self) -> list[Line]:
        """What has just happened to the viewer. Rivals' moves show only if there is no more."""
        new = [line for line in self.log if line.is_new]
        # An ability that is set off again and again is read out once.
        new = [x for at, x in enumerate(new) if x.kind != "ability" or x not in new[:at]]
        own = [line for line in new if not line.is_others]
        if any(line.kind != "heading" for line in own):
            return own
        # Under a new heading, a rival's last battle would be taken for one's own.
        return new[max((at for at, line in enumerate(new) if line.kind == "heading"), default=0) :]

    @cached_property
    def pointable(self) -> dict[str, list[Option]]:
        """The answers that each thing is a part of."""
        found: dict[str, list[Option]] = {}
        for option in self.ask.options if self.ask else ():
            for key in option.points:
                found.setdefault(key, []).append(option)
        return found

    @cached_property
    def takes_dice(self) -> bool:
        """A slot can be pointed at, so a die may be picked up first, to be put on it."""
        slots = (t for t in everything_in(self.panels) if getattr(t, "shape", "") == "slot")
        return any(slot.key in self.pointable for slot in slots)


def scene_for(sitting: PacedSitting, viewer: int | None) -> Scene:
    run, pause = sitting.run, sitting.unread(viewer)
    may_act = sitting.may_act(viewer) and pause is None
    view = run.view(viewer) if pause is None else run.view_at(pause, viewer)
    panels = nearest_first(run.rules.status(view))
    in_sight = list(everything_in(panels))
    keys = {each.key for each in in_sight if each.key is not None}
    flicked_at, shot = sitting.shot or (None, None)
    met = _just_met(sitting, viewer)
    summary = None if run.request else reckoning(run, viewer)
    return Scene(
        panels=panels,
        ask=_ask(sitting, view, keys) if may_act else None,
        awaited=None if may_act else sitting.awaited,
        summary=summary if pause is None else run.events[pause].data["panel"],
        outcome=run.outcome if pause is None else None,
        log=lines_for(sitting, viewer),
        said=sitting.last_click(viewer).said,
        turned_up=None if met in [each.piece for each in in_sight] else met,
        gauges=run.gauges() if may_act and sitting.seating.humans else (),
        undo=reach_of_undo(sitting) if sitting.may_undo(viewer) else None,
        lane=sitting.lane() if may_act else None,
        shot=shot if flicked_at == sitting.last_click(viewer).steps else None,
        seed=None if run.rules.has_secrets and run.request else run.seed,
    )


def _just_met(sitting: PacedSitting, viewer: int | None) -> PieceRef | None:
    """What came before a heading belongs to a round that is over."""
    for event in reversed(sitting.run.events[sitting.last_click(viewer).events :]):
        if event.kind == "heading":
            break
        if event.kind == "met" and event.is_seen_by(viewer):
            piece: PieceRef = event.data["piece"]
            return piece
    return None


def numbers_of(options: Mapping[str, str]) -> dict[str, str]:
    """Where answers are amounts, a number key means the amount, and never a place in the list."""
    amounts = {
        key: key
        for key, label in options.items()
        if key.isdecimal() and key in _NUMBER.findall(label)
    }
    amounts |= {
        key: found[0]
        for key, label in options.items()
        if label.casefold() == key and (found := _NUMBER.search(key))
    }
    led = {key: found[0] for key, label in options.items() if (found := _NUMBER.match(label))}
    if amounts or led:
        numbers = led | amounts
        return {key: n for key, n in numbers.items() if list(numbers.values()).count(n) == 1}
    return {key: str(at) for at, key in enumerate(options, 1) if at < 10}


def _ask(sitting: PacedSitting, view: object, in_sight: set[str]) -> Ask | None:
    request, rules = sitting.run.request, sitting.run.rules
    if request is None:
        return None
    if not sitting.needs_person():
        is_theirs = request.seat in sitting.seating.humans and not request.secret
        if is_theirs and isinstance(request, Chance):
            briefing = rules.briefing(view, request)
            return Ask("", briefing.throw or request.prompt, briefing, is_chance=True)
        return Ask("", "", Briefing())
    labels = {key: rules.button(request, key) for key in request.options}
    briefing, numbers = rules.briefing(view, request), numbers_of(labels)
    options = [
        Option(
            key,
            labels[key],
            [at for at in dict.fromkeys(rules.pointing(view, request, key)) if at in in_sight],
            rules.piece_for(view, request, key),
            numbers.get(key, ""),
        )
        for key in request.options
    ]
    if isinstance(request, Decision):
        whose = rules.seat_name(request.seat) if len(sitting.seating.seats) > 1 else ""
        return Ask(whose, request.prompt, briefing, options, default=request.default)
    # What chance did is read off the real table, not picked from this one.
    options = [option._replace(points=[]) for option in options]
    return Ask("", request.prompt, briefing, options, is_chance=True, blanks=request.unlisted)
