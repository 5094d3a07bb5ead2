"""Simulating games."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from os import PathLike
from pathlib import Path

from delvekit.api.play import fresh_seed, setup_for
from delvekit.balance.measures.skill import table_skill
from delvekit.balance.measures.worth import FEWEST_PAIRS
from delvekit.balance.runner.batches import Progress, open_runner
from delvekit.balance.runner.match import MOST_GAMES, Match
from delvekit.balance.simulation import Plan, Simulation, run_simulation
from delvekit.diagnostics import UsageError
from delvekit.engine import Setup
from delvekit.engine.sitting import one_a_seat
from delvekit.games import get_game
from delvekit.pack import Pack

_MOST_PAIRS = 100_000


def simulate(
    pack: Pack,
    *,
    dungeon: str | None = None,
    party: Sequence[str] = (),
    players: int | None = None,
    skill: float | Sequence[float] = (),
    options: Mapping[str, object] | None = None,
    kit: bool = False,
    bots: Sequence[str] = ("smart",),
    games: int | None = None,
    seed: int | None = None,
    precision: float | None = None,
    details: bool = False,
    sweep: int | None = None,
    worth: int | None = None,
    against: Pack | None = None,
    skill_from: Sequence[str | PathLike[str]] = (),
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[Progress], object] | None = None,
    stop: Callable[[], bool] | None = None,
) -> Simulation:
    """Let bots play many games. `bots` names one for all seats, or one for each.

    It plays so many `games` (by default, some seconds' worth), or until the win rate's interval is
    no wider than `precision`. `details` adds other party sizes and skills, and each piece's worth;
    `sweep` and `worth` set the games that each of those figures gets. `against` is an earlier pack
    to compare with, and `skill_from` names saves from a real table. With `kit`, games draw only
    from the pieces that the dungeon's printed kit holds.

    `jobs=None` uses every core, in processes that import the calling script again. Once `stop()`
    is true, the result holds what is known so far, and is `interrupted`.
    """
    _check_amounts(games, precision, sweep, worth)
    settle = partial(setup_for, dungeon=dungeon, party=party, players=players, options=options)
    setup, measured = settle(pack, skill=skill), None
    if skill_from:
        if isinstance(skill, int | float) or skill:
            raise UsageError("Give a skill, or saves to take it from, but not both.")
        measured = table_skill(pack, [Path(path) for path in skill_from])
        skill = measured.for_players(setup.players)
        setup = settle(pack, skill=skill)
    match = match_of(pack, setup, bots, kit)
    plan = Plan(
        games or (MOST_GAMES if precision else match.play.usual_games),
        precision,
        sweep if details or sweep else 0,
        worth if details or worth else 0,
        _earlier(match, against, partial(settle, skill=skill), bots) if against else None,
    )
    with open_runner(jobs, scheduler, progress, stop) as runner:
        result = run_simulation(runner, match, fresh_seed() if seed is None else seed, plan)
    result.table_skill = measured
    return result


def match_of(
    pack: Pack, setup: Setup, bots: Sequence[str] = ("smart",), kit: bool = False
) -> Match:
    if kit:
        pack = get_game(pack.game).played().kit_alone(pack, setup)
    match = Match(pack, setup, one_a_seat(bots, setup.players))
    for name in match.bots:
        match.play.bot(name)  # an unknown one is refused here, not in a worker
    return match


def _check_amounts(
    games: int | None, precision: float | None, sweep: int | None, worth: int | None
) -> None:
    if games is not None and not 1 <= games <= MOST_GAMES:
        raise UsageError(f"Simulate at least 1 game, and at most {MOST_GAMES:,}.")
    if precision is not None and not 0.001 <= precision < 1:
        raise UsageError(
            "A precision is the interval's whole width, from 0.001 to below 1: "
            "0.04 is 2 points either way."
        )
    if sweep is not None and not 0 <= sweep <= MOST_GAMES:
        raise UsageError(f"A sweep has from 0 to {MOST_GAMES:,} games for each size and skill.")
    if worth and not FEWEST_PAIRS <= worth <= _MOST_PAIRS:
        raise UsageError(
            f"A piece's worth takes from {FEWEST_PAIRS} to {_MOST_PAIRS:,} pairs of games, "
            "or 0 to leave it out."
        )


def _earlier(match: Match, old: Pack, settle: Callable[..., Setup], bots: Sequence[str]) -> Match:
    """The same request of the earlier pack, and the same dungeon if it has that."""
    if old.game != match.pack.game:
        games = (get_game(pack.game).title for pack in (old, match.pack))
        raise UsageError("A set for {} cannot be compared with one for {}.".format(*games))
    same: dict[str, object] = {}
    if match.setup.dungeon and old.find("dungeons", match.setup.dungeon):
        same["dungeon"] = match.setup.dungeon
    if not match.play.cooperative:
        same["players"] = match.setup.players
    try:
        return match_of(old, settle(old, **same), bots, kit=match.pack.whole is not None)
    except UsageError as error:
        raise UsageError(f"In the pack to compare with: {error}") from error
