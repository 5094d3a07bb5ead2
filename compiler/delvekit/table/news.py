"""What a viewer has been told: the lines, their reasons, and whom each concerns."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from delvekit.diagnostics import series, several
from delvekit.engine import Event, Panel, Row, Run, Step
from delvekit.engine.run import TakenBack
from delvekit.games import get_game
from delvekit.table.pace import PacedSitting


class Line(NamedTuple):
    kind: str
    text: str
    is_new: bool
    """It came after the viewer's last click."""
    is_others: bool = False
    """It concerns only the viewer's rivals."""


def words_of(event: Event) -> str:
    """A reason is no part of a game's transcript, so its event has no text of its own."""
    return str(event.data["words"]) if event.kind == "why" else event.text


def lines_for(sitting: PacedSitting, viewer: int | None) -> list[Line]:
    """The whole log, as far as the summary on which play has paused."""
    run, click, pause = sitting.run, sitting.last_click(viewer), sitting.unread(viewer)
    placed = [
        (each.events, Line("prompt", each.line.text, each.steps > click.steps))
        for each in sitting.dealt
        if each.line.is_seen_by(viewer)
    ]
    for trace in run.taken_back:
        marks = (mark.events for mark in sitting.marks if mark.steps >= trace.steps)
        at = next(marks, len(run.events))
        placed.append((at, Line("undone", trace_of(run, trace), trace.steps >= click.steps)))
    is_shared = get_game(run.rules.pack.game).played().cooperative or sitting.is_watching
    for at, (event, seats) in enumerate(_concerning(run)):
        if event.is_seen_by(viewer) and (text := words_of(event)):
            is_others = bool(seats) and not is_shared and viewer is not None and viewer not in seats
            placed.append((at, Line(event.kind, text, at >= click.events, is_others)))
    placed.sort(key=lambda each: each[0])
    return [line for at, line in placed if pause is None or at <= pause]


def _concerning(run: Run) -> Iterator[tuple[Event, set[int]]]:
    """A line concerns the seat of `Log.about` and those that it names. A reason goes with it."""
    names = {run.rules.seat_name(seat): seat for seat in range(run.rules.setup.players)}
    about: set[int] = set()
    seats: set[int] = set()
    for event in run.events:
        if event.kind in ("about", "heading"):
            about = seats = {event.data["seat"]} - {None} if event.kind == "about" else set()
        elif event.template:
            named = (names.get(each) for each in event.data.values() if isinstance(each, str))
            seats = about | {seat for seat in (*named, event.only) if seat is not None}
        yield event, seats


def trace_of(run: Run, trace: TakenBack) -> str:
    is_known = trace.seat is not None and run.rules.setup.players > 1
    who = run.rules.seat_name(trace.seat or 0) if is_known else "A player"
    return f"{who} took back an answer after seeing what followed it."


def reach_of_undo(sitting: PacedSitting) -> tuple[str, str]:
    """The answer that Undo would take back, and what has been played since."""
    first = sitting.gesture()
    if first is None:
        return "", ""
    said = next((mark.said for mark in sitting.marks if mark.steps == first and mark.said), "")
    return said, played_by_itself(sitting.run, sitting.run.steps[first:])


def played_by_itself(run: Run, steps: Sequence[Step]) -> str:
    """Where there are secrets, even a count could give one away."""
    kinds = [step.kind for step in steps if not step.by_person]
    if run.rules.has_secrets:
        return "all that was played since" if kinds else ""
    chances, moves = kinds.count("chance"), kinds.count("decision")
    parts = ["1 throw or draw" if chances == 1 else f"{chances} throws or draws"] * (chances > 0)
    parts += [f"{several(moves, 'move')} by bots"] * (moves > 0)
    return series(parts) if parts else ""


def reckoning(run: Run, viewer: int | None) -> Panel | None:
    """The game's end by source: the game's own account, or else its points added up."""
    view = run.view(viewer)
    own = run.rules.reckoning(view) or run.rules.looking_back(view, run.events)
    if own is not None or run.outcome is None:
        return own
    seats = range(run.rules.setup.players)
    points: dict[str, list[float]] = {}
    for event in run.events:
        if event.kind == "scored":
            each = points.setdefault(event.data["reason"], [0 for _ in seats])
            each[event.data["seat"]] += event.data["points"]
    rows = [
        Row((why[:1].upper() + why[1:], *(f"{n:g}" for n in each)))
        for why, each in points.items()
        if any(each)
    ]
    if not rows:
        return None
    totals = run.outcome.scores or [sum(each[seat] for each in points.values()) for seat in seats]
    rows.append(Row(("Total", *(f"{n:g}" for n in totals)), active=True))
    return Panel("The score, by source", rows, ("", *map(run.rules.seat_name, seats)))
