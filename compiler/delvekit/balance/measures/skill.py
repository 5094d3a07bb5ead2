"""Skill as people showed it at a real table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from delvekit.balance.measures.statistics import Estimate, rate
from delvekit.diagnostics import UsageError
from delvekit.engine.saves import read_save
from delvekit.games import get_game
from delvekit.pack import Pack

FEWEST_A_SEAT = 30
"""With fewer attempts, a seat's own rate says less than the whole table's."""


@dataclass(frozen=True)
class TableSkill:
    saves: int
    overall: Estimate
    seats: list[Estimate]
    """Empty unless every save has the same number of seats, and each has thrown enough."""

    def for_players(self, players: int) -> tuple[float, ...]:
        """Rounded so that it can be typed again as `--skill`."""
        each = self.seats if len(self.seats) == players else [self.overall]
        return tuple(round(estimate.value, 3) for estimate in each)


def table_skill(pack: Pack, paths: Sequence[Path]) -> TableSkill:
    """From saves, and folders of saves, of games played with `--table`."""
    game = get_game(pack.game)
    landed = game.played().landed
    if landed is None:
        raise UsageError(f"{game.title} has no bounces or throws, so there is no skill to take.")
    tries: Counter[int | None] = Counter()
    hits: Counter[int | None] = Counter()
    sizes = []
    for path in saves_in(paths):
        save = read_save(path)
        if save.pack.get("game") != pack.game:
            raise UsageError(f"{path} is not a save of {game.title}.")
        # The program's own rolls only repeat the skill that it was given.
        told = [step for step in save.steps if step.kind == "chance" and step.by_person]
        real = [step for step in told if not step.flicked]
        shots = [(step.seat, hit) for step in real if (hit := landed(step)) is not None]
        if not shots:
            flicks = "Flicks on a screen do not count. " * (real != told)
            raise UsageError(
                f"{path} records no hit or miss from a real table. {flicks}"
                "Play with `delvekit play --table --save FILE`."
            )
        tries.update(seat for seat, _ in shots)
        hits.update(seat for seat, hit in shots if hit)
        sizes.append(save.setup.players)
    seats = range(sizes[0] if len(set(sizes)) == 1 else 0)
    has_enough = all(tries[seat] >= FEWEST_A_SEAT for seat in seats)
    each = [rate(hits[seat], tries[seat]) for seat in seats if has_enough]
    return TableSkill(len(sizes), rate(hits.total(), tries.total()), each)


def saves_in(paths: Sequence[Path]) -> list[Path]:
    """Each file once, however often it is named."""
    found: dict[Path, Path] = {}
    for path in paths:
        files = sorted(path.glob("[!.]*")) if path.is_dir() else [path]
        files = [file for file in files if file.is_file()]
        if not files:
            raise UsageError(f"There is no save at {path}.")
        for file in files:
            found.setdefault(file.resolve(), file)
    return list(found.values())
