"""Tuning a dungeon."""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from statistics import fmean
from typing import Any

from delvekit.api.play import fresh_seed, setup_for
from delvekit.api.simulate import match_of
from delvekit.balance.measures.statistics import Estimate
from delvekit.balance.runner.batches import Progress, open_runner
from delvekit.balance.runner.match import Match
from delvekit.balance.search.changes import Changes, Search
from delvekit.balance.search.target import Aim
from delvekit.checks import Checked
from delvekit.checks.trial import Trial
from delvekit.diagnostics import ContentError, FieldPath, UsageError
from delvekit.engine import Setup
from delvekit.games import get_game
from delvekit.pack import Pack
from delvekit.source.editing.editor import Edit, Editor
from delvekit.source.editing.splices import value_at
from delvekit.source.nodes import Supposed


@dataclass(frozen=True)
class Suggestion:
    changes: list[str]
    win_rate: Estimate
    """On games that played no part in finding it."""
    diff: str
    apply: Callable[[], None] = field(repr=False, compare=False)
    """Edits the set's files. Nothing else does."""


@dataclass(frozen=True)
class Tuning:
    match: Match
    target: float
    seed: int
    before: Estimate | None
    """None if it was stopped at once."""
    reached: bool
    suggestions: list[Suggestion]
    """The smallest first. There is none if the dungeon is on target already; and if the target
    was not reached, there is the nearest found, should anything have helped."""
    interrupted: bool


def tune(
    path: str | os.PathLike[str],
    *,
    win_rate: float | None = None,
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
    """Find small changes that bring a dungeon to a win rate: by default, what it `expect`s."""
    trial, seed = Trial(path), fresh_seed() if seed is None else seed
    pack, editor = trial.pack, Editor(trial.resolved, trial.loader.files)
    get_game(pack.game).designed()
    id = setup_for(pack, dungeon=dungeon).dungeon
    if id is None or not pack.is_own(piece := pack.piece("dungeons", id)):
        raise UsageError(f"Name one of {pack.name}'s own dungeons: only those can be tuned.")
    if win_rate is None:
        expected = next((each for each in piece.get("expect", ()) if "win_rate" in each), None)
        if expected is None:
            raise UsageError("Give a target, such as --win-rate 0.55, or an `expect` to aim at.")
        win_rate = round(fmean(expected["win_rate"]), 4)
        if not (party or players):
            party, players = expected.get("party", ()), expected.get("players")
        skill = expected.get("skill", ()) if skill in ((), []) else skill
    setup = setup_for(pack, dungeon=id, party=party, players=players, skill=skill)
    with open_runner(jobs, scheduler, progress, stop) as runner:
        aim = Aim(runner, win_rate, seed)
        search = Search(aim, cache(partial(_revised, trial, editor, setup)))
        search.run()
    suggestions = []
    for proposal in search.proposals:
        texts, _ = _edited(trial, editor, proposal.changes) or (Supposed(), pack)
        words, apply = [c.words for c in proposal.changes], partial(editor.write, texts)
        suggestions.append(Suggestion(words, proposal.win_rate, editor.diff(texts), apply))
    best = suggestions[0].win_rate if suggestions else search.before
    reached = best is not None and aim.is_met(best)
    match = match_of(pack, setup)
    return Tuning(match, win_rate, seed, search.before, reached, suggestions, runner.stopped)


def _edited(trial: Trial, editor: Editor, changes: Changes) -> tuple[Supposed, Pack] | None:
    """Texts in which these changes are made and no other, with their pack; None if there are none.

    A piece that took a changed value, by an alias or `extends`, is given the old one as its own.
    """
    edits = [Edit(each.kind, each.id, each.field, each.value) for each in changes]
    meant = {edit[:3]: edit.value for edit in edits}
    while (texts := editor.edited(edits)) is not None:
        try:
            checked = trial.check(trial.resolved.root, texts)
            pack = checked.pack
        except ContentError:
            return None
        if any(value_at(pack.piece(kind, id), at) != new for (kind, id, at), new in meant.items()):
            return None
        astray = [edit for edit in _undoing(trial.pack, pack) if edit[:3] not in meant]
        if not astray:
            is_alike = (pack.figures, pack.options) == (trial.pack.figures, trial.pack.options)
            is_legal = _warnings(checked) <= _warnings(trial.checked)
            return (texts, pack) if is_alike and is_legal else None
        # One piece at a time, since those that take from it then need nothing.
        first = [edit for edit in astray if edit[:2] == astray[0][:2]]
        if any(edit in edits or not edit.field for edit in first):
            return None
        edits += first
    return None


def _undoing(old: Pack, new: Pack) -> Iterator[Edit]:
    """The edits that would give each piece its old values. An override has a new origin."""
    for kind, pieces in old.pieces.items():
        for piece in pieces:
            now = new.piece(kind, piece["id"]) | {"origin": piece["origin"]}
            for at in _differences(piece, now):
                yield Edit(kind, piece["id"], at, value_at(piece, at))


def _differences(old: Any, new: Any, at: FieldPath = ()) -> Iterator[FieldPath]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in old:
            yield from _differences(old[key], new[key], (*at, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _differences(pair[0], pair[1], (*at, index))
    else:
        yield at


def _revised(trial: Trial, editor: Editor, setup: Setup, changes: Changes) -> Match | None:
    """What is simulated is the edited text, so a figure holds for the diff that is shown."""
    edited = _edited(trial, editor, changes)
    return match_of(edited[1], setup) if edited else None


def _warnings(checked: Checked) -> Counter[str]:
    return Counter(each.code for each in checked.diagnostics if each.severity == "warning")
