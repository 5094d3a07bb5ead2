"""Tuning a dungeon."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean

from delvekit.api.play import fresh_seed, setup_for
from delvekit.balance.measures.statistics import Estimate
from delvekit.balance.runner.batches import Progress, open_runner
from delvekit.balance.runner.match import Match
from delvekit.balance.search.aim import Aim
from delvekit.balance.search.changes import Proposal, Search
from delvekit.balance.search.target import Measured, Target, asked_of
from delvekit.checks.revising import Reviser
from delvekit.checks.trial import Trial
from delvekit.diagnostics import UsageError
from delvekit.games import Game, get_game
from delvekit.pack import Piece
from delvekit.source.editing.edits import Edit


@dataclass(frozen=True)
class Suggestion:
    changes: list[str]
    win_rate: Estimate
    """On games that played no part in finding it. Among rivals, that of the least even seat."""
    diff: str
    apply: Callable[[], None] = field(repr=False, compare=False)
    """Edits the set's files. Nothing else does."""
    measured: Measured | None = None
    """Every seat's win rate, and the score, on those same games."""
    solution: str | None = None
    """For a combat scenario: one way to its goal."""
    by_hand: bool = False
    """It changes a workbook, so it cannot be applied: the diff names the cell."""
    _edits: tuple[Edit, ...] = field(default=(), repr=False, compare=False, kw_only=True)
    """For the workbench, which writes them in a way that can be undone."""


@dataclass(frozen=True)
class Tuning:
    match: Match
    target: float
    """The middle of the range that was aimed at: that of the win rate, if there is one."""
    seed: int
    before: Estimate | None
    """The win rate as it stands. None if it was stopped at once."""
    reached: bool
    suggestions: list[Suggestion]
    """The smallest first. There is none if the dungeon is on target already; and if the target
    was not reached, there is the nearest found, should anything have helped."""
    interrupted: bool
    ranges: Target = field(default_factory=Target)
    """All that was aimed at."""
    measured: Measured | None = None
    """Every seat's win rate, and the score, as it stands."""


def tune(
    path: str | os.PathLike[str],
    *,
    win_rate: float | None = None,
    score: Sequence[float] = (),
    keep: Sequence[str] = (),
    dungeon: str | None = None,
    party: Sequence[str] = (),
    players: int | None = None,
    skill: float | Sequence[float] = (),
    seed: int | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[Progress], object] | None = None,
    stop: Callable[[], bool] | None = None,
) -> Tuning:
    """Find small changes that bring a dungeon to a target: by default, what it `expect`s.

    `score` is the lowest and highest mean score. A combat scenario aims at having a solution.
    Nothing in `keep` is changed: each is a `PIECE` or a `PIECE.FIELD`.
    """
    trial, seed = Trial(path), fresh_seed() if seed is None else seed
    pack, game = trial.pack, get_game(trial.pack.game)
    designer, play = game.designed(), game.played()
    id = setup_for(pack, dungeon=dungeon).dungeon
    if id is None or not pack.is_own(piece := pack.piece("dungeons", id)):
        raise UsageError(f"Name one of {pack.name}'s own dungeons: only those can be tuned.")
    target, expected = asked_of(play, piece, win_rate, score), Piece()
    if target is None:
        target, expected = _expected(game, piece)
        if not (party or players):
            party, players = expected.get("party", ()), expected.get("players")
        skill = expected.get("skill", ()) if skill in ((), []) else skill
    options = expected.get("options")
    setup = setup_for(pack, dungeon=id, party=party, players=players, skill=skill, options=options)
    reviser = Reviser(trial, setup, [keep] if isinstance(keep, str) else keep)
    most = designer.games if play.cooperative else expected.get("games", designer.games)
    with open_runner(jobs, scheduler, progress, stop) as runner:
        search = Search(Aim(runner, target, seed, most), reviser)
        search.run()
    proposals, before = search.proposals, search.before
    best = proposals[0].measured if proposals else before
    return Tuning(
        search.match(()),
        round(fmean(target.win_rate or target.score or ()), 9),
        seed,
        before.win_rate if before else None,
        best is not None and target.is_met(best),
        [_suggestion(reviser, target, each) for each in proposals],
        runner.stopped,
        target,
        before,
    )


def _expected(game: Game, dungeon: Piece) -> tuple[Target, Piece]:
    """The party aims at the middle of its win rate, and rivals at all of the first expectation."""
    stated, is_cooperative = dungeon.get("expect", []), game.played().cooperative
    for each in stated if is_cooperative else ():
        if "win_rate" in each:
            return Target.near(round(fmean(each["win_rate"]), 4)), each
    for each in stated:
        win_rate, score = (tuple(each.get(key, ())) or None for key in ("win_rate", "score"))
        return Target(win_rate, score), each
    if is_cooperative:
        raise UsageError("Give a target, such as --win-rate 0.55, or an `expect` to aim at.")
    raise UsageError(
        f"Give a target, such as --score 20,30, or give {dungeon['name']} an `expect` to aim at. "
        "`expect: {win_rate: [0.15, 0.35]}` asks for four even seats."
    )


def _suggestion(reviser: Reviser, target: Target, proposal: Proposal) -> Suggestion:
    revision, puzzles = reviser.revision(proposal.changes), reviser.game.designed().puzzles
    assert revision is not None
    texts, editor, solution = revision.texts, reviser.editor, None
    if puzzles and target.is_puzzle:
        solution = puzzles.solution(revision.checked.pack, reviser.setup)
    return Suggestion(
        [each.words + ", and in its text too" * bool(each.texts) for each in proposal.changes],
        proposal.measured.win_rate,
        editor.diff(texts),
        partial(editor.write, texts),
        proposal.measured,
        solution,
        bool(texts.by_hand),
        _edits=revision.edits,
    )
