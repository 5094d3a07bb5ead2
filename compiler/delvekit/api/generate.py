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
from delvekit.balance.search.drafts import Draft, nearest_draft
from delvekit.balance.search.target import Aim
from delvekit.checks.trial import Trial
from delvekit.diagnostics import UsageError
from delvekit.files import Sources, write_whole
from delvekit.games import get_game
from delvekit.games.design import Brief
from delvekit.pack import Pack
from delvekit.source.dumper import check_output, dump, inline, stamped
from delvekit.source.names import fold, slug
from delvekit.source.nodes import Supposed
from delvekit.source.roots import Root, bundled_names, bundled_set

_EXPECTED = 0.07


@dataclass(frozen=True)
class Generated:
    pack: Pack
    """Of the new set."""
    seed: int
    win_rate: Estimate | None
    """On games that played no part in the search. None if no rate was asked for."""
    reached: bool
    """If not, the dungeon is the nearest found."""
    interrupted: bool = False


def generate(
    path: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    difficulty: str,
    name: str = "A New Dungeon",
    theme: str | None = None,
    picked: bool | None = None,
    win_rate: float | None = None,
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

    With `win_rate` it is searched for by simulation. It is drawn unless `picked`, or unless that
    is None and only picking reaches the rate. The result is None if `stop()` came true before
    anything was found. An `output` that has been edited is replaced only with `force`.
    """
    check_output(Path(output), force)
    trial, seed = Trial(path), fresh_seed() if seed is None else seed
    source, random = trial.pack, Random(seed)
    designer = get_game(source.game).designed()
    ways = (False, True) if picked is None else (picked,)
    briefs = [Brief(fold(difficulty), theme and fold(theme), way) for way in ways]
    page = _Page(trial, Root(Path(output)), name, force)

    def draft(brief: Brief, lean: float) -> Draft:
        dungeon = designer.draft(source, brief, lean, random)
        pack = page.pack(dungeon)
        setup = setup_for(pack, party=party, players=players, skill=skill)
        return Draft(
            dungeon | ({"party": list(setup.party)} if party else {}), match_of(pack, setup)
        )

    first = draft(briefs[0], 0.5)
    if win_rate is None:
        return Generated(page.write(first.dungeon), seed, None, True)
    page.pack(first.dungeon, fit=True)  # A name that will not print is refused before the search.
    with open_runner(jobs, scheduler, progress, stop) as runner:
        aim = Aim(runner, win_rate, seed)
        if (found := nearest_draft(aim, [partial(draft, each) for each in briefs])) is None:
            return None
    best, measured = found
    span = [min(1.0, max(0.0, round(measured.value + off, 2))) for off in (-_EXPECTED, _EXPECTED)]
    setup = best.match.setup
    skills = list(setup.skill) if len(set(setup.skill)) > 1 else setup.skill[0]
    expect = {"win_rate": span, "players": setup.players, "skill": skills}
    pack = page.write(best.dungeon | {"expect": expect})
    return Generated(pack, seed, measured, aim.is_met(measured), runner.stopped)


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
        fields = ""
        for key, value in dungeon.items():
            if isinstance(value, list) and any(isinstance(each, list) for each in value):
                fields += f"{key}:\n"
                for number, each in enumerate(value, 1):
                    said = "" if isinstance(each, list) else inline(each)
                    fields += f"  - {said:2} # {key.removesuffix('s')} {number}\n"
                    fields += "" if said else "".join(f"    - {inline(e)}\n" for e in each)
            else:
                fields += f"{key}: {inline(value)}\n"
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
