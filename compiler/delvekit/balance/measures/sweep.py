"""The win rate of a cooperative game at other party sizes and skills."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice
from math import ceil
from statistics import fmean

from delvekit.balance.measures.statistics import Estimate, rate
from delvekit.balance.runner.batches import Runner, count_wins
from delvekit.balance.runner.match import Match
from delvekit.balance.runner.tally import Tally
from delvekit.diagnostics import UsageError
from delvekit.engine import Setup

USUAL_MARGIN = 0.06
ROUND = 20
_FEWEST = 100
"""A short run of wins would stop a table that only wins nine games in ten."""
_SIZES = 4
_SKILL_STEPS = (-0.1, 0.0, 0.1, 0.2)


@dataclass(frozen=True)
class Cell:
    size: int
    skill: float | None
    """None in a game without skill."""
    party: tuple[str, ...]
    win_rate: Estimate
    is_main: bool
    """It is the table that was asked about."""


def party_kind(match: Match) -> str | None:
    """The kind of piece that the party is made of."""
    party = set(match.setup.party)
    kinds = (k for k, pieces in match.pack.pieces.items() if party <= {p["id"] for p in pieces})
    return next(kinds, None) if party else None


def sweep(
    runner: Runner, match: Match, seed: int, main: Tally, most: int, margin: float, later: int = 0
) -> list[Cell]:
    """Each size and skill on the same seeds, until it is known within `margin` or has `most` games.

    A table that nearly always wins, or nearly never, needs a quarter of the games of an even one.
    """
    plan = list(tables(match))
    found = {at: (0, 0) for at, (other, _) in enumerate(plan) if other is not match}
    for numbers in _rounds(most):
        unsure = [at for at, so_far in found.items() if not is_known(*so_far, margin)]
        done = sum(played for _, played in found.values())
        total = done + sum(_forecast(*found[at], margin, most, numbers.stop) for at in unsure)
        for at, won, played in runner.results(
            (len(part), partial(count_wins, at, plan[at][0], seed, part))
            for at in unsure
            for part in runner.cut(numbers)
        ):
            found[at] = found[at][0] + won, found[at][1] + played
            done += played
            runner.tell("Other parties", done, total, later)
        if runner.stopped:
            break
    cells = []
    for at, (other, skill) in enumerate(plan):
        won, played = found.get(at, (main.results["won"], main.games))
        if played:
            party = other.setup.party
            cells.append(Cell(len(party), skill, party, rate(won, played), other is match))
    return cells


def is_known(won: int, played: int, margin: float) -> bool:
    return played >= _FEWEST and rate(won, played).margin <= margin


def _rounds(most: int) -> Iterator[range]:
    """Whether a table is known is asked only between these, which no machine's pace moves."""
    start = 0
    while start < most:
        stop = min(most, start + max(ROUND, start // 10))
        yield range(start, stop)
        start = stop


def _forecast(won: int, played: int, margin: float, most: int, least: int) -> int:
    """How many more games a table will need."""
    needed = ceil(played * (rate(won, played).margin / margin) ** 2) if played and margin else most
    return max(least, min(most, needed)) - played


def tables(match: Match) -> Iterator[tuple[Match, float | None]]:
    """Each party size at each skill, the match itself among them."""
    usual = None
    skills: list[float | None] = [None]
    if match.play.landed and match.setup.skill:
        usual = round(fmean(match.setup.skill), 3)
        skills = list(dict.fromkeys(round(min(1, max(0, usual + s)), 3) for s in _SKILL_STEPS))
    for setup in _parties(match):
        bots = tuple(islice(cycle(match.bots), setup.players))
        for skill in skills:
            if setup is match.setup and skill == usual:
                yield match, skill
            else:
                each = setup.skill if skill is None else (skill,) * setup.players
                yield Match(match.pack, replace(setup, skill=each), bots), skill


def _parties(match: Match) -> list[Setup]:
    """The legal sizes nearest to the party's own: its first members, or it and the next pieces."""
    setup, kind = match.setup, party_kind(match)
    if kind is None:
        return [setup]
    spare = [piece["id"] for piece in match.pack.of(kind) if piece["id"] not in setup.party]
    own = len(setup.party)
    found = {own: setup}
    for size in sorted(range(1, own + _SIZES), key=lambda size: (abs(size - own), size)):
        party = tuple(islice(cycle([*setup.party, *spare]), size))
        if size != own and len(found) < _SIZES:
            with suppress(UsageError):
                asked = replace(setup, party=party, players=size, skill=setup.skill[:1])
                settled = match.play.setup(match.pack, asked)
                # With no dungeon one is drawn for each game; settling again would name one.
                found[size] = replace(settled, dungeon=setup.dungeon)
    return [found[size] for size in sorted(found)]
