"""The win rate of a cooperative game at other party sizes and skills."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import cycle, islice
from statistics import fmean

from delvekit.balance.measures.statistics import Estimate, rate
from delvekit.balance.runner.batches import Runner
from delvekit.balance.runner.match import Match
from delvekit.balance.runner.tally import Tally
from delvekit.diagnostics import UsageError
from delvekit.engine import Setup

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
    runner: Runner, match: Match, seed: int, games: int, main: Tally, later: int = 0
) -> list[Cell]:
    """So many games for each size and skill, all on the same seeds."""
    plan = list(tables(match))
    others = [other for other, _ in plan if other is not match]
    results = iter(runner.wins("Other parties", others, seed, range(games), later))
    cells = []
    for other, skill in plan:
        won, played = (main.results["won"], main.games) if other is match else next(results)
        if played:
            party = other.setup.party
            cells.append(Cell(len(party), skill, party, rate(won, played), other is match))
    return cells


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
