"""Generating a dungeon."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from textwrap import indent
from typing import Any

from delvekit.api.play import fresh_seed, setup_for
from delvekit.api.simulate import match_of
from delvekit.balance.measures.statistics import Estimate
from delvekit.balance.runner.batches import Progress, open_runner
from delvekit.balance.search.aim import Aim
from delvekit.balance.search.drafts import Draft, nearest_draft
from delvekit.balance.search.target import Measured, Target, asked_of
from delvekit.checks.trial import Trial
from delvekit.diagnostics import UsageError, suggest
from delvekit.engine import Setup
from delvekit.files import Sources, write_whole
from delvekit.games import get_game
from delvekit.games.design import Brief, Designer
from delvekit.pack import Pack
from delvekit.source.dumper import check_output, dump, inline, stamped
from delvekit.source.names import fold, slug
from delvekit.source.nodes import Supposed
from delvekit.source.roots import Root, bundled_names, bundled_set

_EXPECTED = 0.07
_WIDTH = 92


@dataclass(frozen=True)
class Generated:
    pack: Pack
    """Of the new set."""
    seed: int
    win_rate: Estimate | None
    """On games that played no part in the search. None if there was no target."""
    reached: bool
    """If not, the dungeon is the nearest found."""
    interrupted: bool = False
    measured: Measured | None = None
    """Every seat's win rate, and the score, on those same games."""
    solution: str | None = None
    """For a combat scenario: one way to its goal, which wins however luck falls."""


def generate(
    path: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    difficulty: str | int | None = None,
    name: str = "A New Dungeon",
    theme: str | None = None,
    picked: bool | None = None,
    win_rate: float | None = None,
    score: Sequence[float] = (),
    party: Sequence[str] = (),
    players: int | None = None,
    skill: float | Sequence[float] = (),
    seed: int | None = None,
    force: bool = False,
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[Progress], object] | None = None,
    stop: Callable[[], bool] | None = None,
) -> Generated | None:
    """Write a set of one new dungeon, which uses the set at `path`.

    With `win_rate`, or among rivals the lowest and highest mean `score`, it is searched for by
    simulation. It is drawn unless `picked`, or unless that is None and only picking reaches the
    target. The result is None if `stop()` came true before anything was found. An `output` that
    has been edited is replaced only with `force`.
    """
    check_output(Path(output), force)
    trial, seed = Trial(path), fresh_seed() if seed is None else seed
    source, random, game = trial.pack, Random(seed), get_game(trial.pack.game)
    designer, page = game.designed(), _Page(trial, Root(Path(output)), name, force)
    drafts: dict[str, Draft] = {}

    def draft(brief: Brief, lean: float) -> Draft:
        dungeon = designer.draft(source, brief, lean, random)
        if (key := repr(dungeon)) not in drafts:
            pack = page.pack(dungeon)
            setup = setup_for(pack, party=party, players=players, skill=skill)
            named = {"party": list(setup.party)} if party else {}
            drafts[key] = Draft(dungeon | named, match_of(pack, setup))
        return drafts[key]

    def briefs(difficulty: str) -> list[Brief]:
        ways = (False, True) if picked is None else (picked,)
        return [Brief(difficulty, theme and fold(theme), way, players) for way in ways]

    possible, refusals = list[Brief](), list[UsageError]()
    for each in _difficulties(designer, source, difficulty, win_rate):
        try:
            new = draft(briefs(each)[0], 0.5)
        except UsageError as refusal:
            refusals.append(refusal)
            continue
        if not possible:
            first = new
        possible += briefs(each)
        if win_rate is None:  # For a score, one difficulty leans as far as any other.
            break
    if not possible:
        raise refusals[0]
    target = asked_of(game.played(), first.dungeon, win_rate, score)
    if target is None:
        return Generated(page.write(first.dungeon), seed, None, True)
    page.pack(first.dungeon, fit=True)  # A name that will not print is refused before the search.
    if target.is_puzzle and designer.puzzles:
        if (way := designer.puzzles.solution(first.match.pack, first.match.setup)) is None:
            raise UsageError("The new scenario's solution was not found again. Try another seed.")
        return Generated(page.write(first.dungeon), seed, None, True, solution=way)
    with open_runner(jobs, scheduler, progress, stop) as runner:
        aim = Aim(runner, target, seed, designer.games)
        # Drawn ones come first, and there are never more than a few to try.
        possible = sorted(possible[:4], key=lambda brief: brief.picked)
        if (found := nearest_draft(aim, [partial(draft, each) for each in possible])) is None:
            return None
    best, measured = found
    pack = page.write(best.dungeon | {"expect": _expect(target, measured, best.match.setup)})
    reached = target.is_met(measured)
    return Generated(pack, seed, measured.win_rate, reached, runner.stopped, measured)


def _difficulties(
    designer: Designer, pack: Pack, asked: str | int | None, win_rate: float | None
) -> list[str]:
    """The one that is asked for; or all, the likeliest to suit first."""
    known = list(designer.difficulties(pack))
    if asked is not None:
        if (name := fold(str(asked))) not in known:
            raise UsageError(f"There is no difficulty '{name}'. {suggest(name, known)}")
        return [name]
    place = (len(known) - 1) / 2 if win_rate is None else (1 - win_rate) * len(known) - 0.5
    return sorted(known, key=lambda name: abs(known.index(name) - place))


def _expect(target: Target, measured: Measured, setup: Setup) -> dict[str, Any]:
    """What was measured, so that `check --balance` notices if the dungeon drifts from it."""
    expect: dict[str, Any]
    if target.score:
        found, half = measured.score.value, max(1.0, measured.score.width)
        span = (
            target.score if target.is_met(measured) else (round(found - half), round(found + half))
        )
        expect = {"score": [int(end) if end == int(end) else end for end in span]}
    else:
        ends = (round(measured.win_rate.value + off, 2) for off in (-_EXPECTED, _EXPECTED))
        expect = {"win_rate": [min(1.0, max(0.0, end)) for end in ends]}
    expect["players"] = setup.players
    if setup.skill:
        expect["skill"] = list(setup.skill) if len(set(setup.skill)) > 1 else setup.skill[0]
    return expect


def _lines(key: str, value: Any) -> str:
    """A field on one line if it is short, and otherwise a line for each of its parts."""
    if isinstance(value, list) and any(isinstance(each, list) for each in value):
        lines = f"{key}:\n"
        for number, each in enumerate(value, 1):
            said = "" if isinstance(each, list) else inline(each)
            lines += f"  - {said:2} # {key.removesuffix('s')} {number}\n"
            lines += "" if said else "".join(f"    - {inline(e)}\n" for e in each)
        return lines
    if len(line := f"{key}: {inline(value)}\n") <= _WIDTH or not isinstance(value, dict | list):
        return line
    if isinstance(value, dict):
        return f"{key}:\n" + indent("".join(_lines(*pair) for pair in value.items()), "  ")
    return f"{key}:\n" + "".join(f"  - {_entry(each)}" for each in value)


def _entry(value: Any) -> str:
    if len(line := inline(value)) <= _WIDTH or not isinstance(value, dict):
        return f"{line}\n"
    return indent("".join(_lines(*pair) for pair in value.items()), "    ").lstrip()


class _Page:
    """The new set's one file."""

    def __init__(self, trial: Trial, root: Root, name: str, force: bool) -> None:
        self.trial, self.root, self.name, self.force = trial, root, name, force
        source, pack = trial.resolved, trial.pack
        if root.main in Sources(pack.sources) or root.is_folder:
            raise UsageError(
                f"The new dungeon needs a file of its own, and {root.main} is a set's."
            )
        self.header: dict[str, Any] = {"game": pack.game, "name": name}
        id = slug(name)
        while id in source.origins or not id:
            id = self.header["id"] = f"{id}-dungeon".strip("-")
        self.header["uses"] = [self._used(pack.game, source.root)]
        # `uses` does not bring these.
        if source.header.get("options") or source.header.get("rules"):
            self.header["options"] = dict(pack.options)

    def _used(self, game: str, used: Root) -> str:
        for name in bundled_names(game):
            if (bundled := bundled_set(f"{game}/{name}")) and bundled.key == used.key:
                return name
        place = used.real_folder if used.is_folder else used.key
        try:
            return Path(os.path.relpath(place, self.root.real_folder)).as_posix()
        except ValueError:  # They are on different drives.
            return place.as_posix()

    def text(self, dungeon: dict[str, Any]) -> str:
        fields = "".join(_lines(key, value) for key, value in dungeon.items())
        start = f"{dump(self.header, flow=None)}\ndungeons:\n  - name: {inline(self.name)}\n"
        return stamped(start + indent(fields, "    "), "Generated")

    def pack(self, dungeon: dict[str, Any], fit: bool = False) -> Pack:
        checked = self.trial.check(self.root, Supposed({self.root.main: self.text(dungeon)}), fit)
        for found in checked.diagnostics:
            if found.severity == "error":
                raise UsageError(f"The new {found.message} {found.hint}".strip())
        return checked.pack

    def write(self, dungeon: dict[str, Any]) -> Pack:
        pack = self.pack(dungeon, fit=True)
        check_output(self.root.main, self.force)  # It may have been edited during the search.
        write_whole(self.root.main, self.text(dungeon).encode())
        return pack
