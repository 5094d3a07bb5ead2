"""Many games by bots, and what they show."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property, partial
from math import ceil
from typing import Any

import msgspec

from delvekit.balance import figures
from delvekit.balance.bench import Bench, play_batch
from delvekit.balance.match import Match, game_seed
from delvekit.balance.revision import Pairs, Revision, play_pairs, revision
from delvekit.balance.skill import TableSkill
from delvekit.balance.statistics import Estimate, mean, percentile, rate
from delvekit.balance.sweep import Cell, sweep, tables
from delvekit.balance.tally import Tally
from delvekit.balance.worth import USUAL_MOST_PAIRS, Unweighed, Worth, weigh
from delvekit.shell import command

_FEWEST_A_CELL = 10


@dataclass(frozen=True)
class Plan:
    """How much to play. `sweep` and `worth` are None for amounts in step with the games."""

    games: int
    precision: float | None = None
    """Stop before `games` once no win rate's interval is wider than this."""
    sweep: int | None = 0
    worth: int | None = 0
    against: Match | None = None


@dataclass
class Simulation:
    """What a number of games came to."""

    match: Match
    seed: int
    tally: Tally
    precision: float | None = None
    interrupted: bool = False
    sweep: list[Cell] = field(default_factory=list)
    worth: list[Worth] = field(default_factory=list)
    unweighed: list[Unweighed] = field(default_factory=list)
    revision: Revision | None = None
    table_skill: TableSkill | None = None
    path: str = "PATH"
    """What to call the set in a command that replays a game."""

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def wins(self) -> Estimate:
        return rate(self.tally.results["won"], self.games)

    @property
    def win_rate(self) -> float:
        return self.wins.value

    @property
    def win_rate_ci(self) -> tuple[float, float]:
        assert self.wins.ci
        return self.wins.ci

    @property
    def cooperative(self) -> bool:
        return self.match.play.cooperative

    @property
    def stalemates(self) -> Estimate:
        return rate(self.tally.results["stalemate"], self.games)

    @property
    def stalemate_seeds(self) -> list[int]:
        return [game_seed(self.seed, number) for number in self.tally.stalemates]

    @property
    def stand_ins(self) -> list[str]:
        return sorted(self.match.pack.piece(*ref)["name"] for ref in self.tally.stand_ins)

    @cached_property
    def seats(self) -> list[figures.Seat]:
        return figures.seats(self.tally, self.match.bots)

    @cached_property
    def idle_abilities(self) -> list[figures.IdleAbility]:
        return figures.idle_abilities(self.match.pack, self.tally)

    @cached_property
    def never_chosen(self) -> list[figures.Pick]:
        return [pick for pick in self.picks if not pick.chosen.value]

    @cached_property
    def picks(self) -> list[figures.Pick]:
        return figures.picks(self.match.pack, self.tally)

    @cached_property
    def dangers(self) -> list[figures.Danger]:
        return figures.dangers(self.match.pack, self.tally)

    @cached_property
    def unsimulated(self) -> list[str]:
        return figures.unsimulated(self.match.pack, self.tally)

    def replay_command(self, seed: int) -> str:
        """The command that shows the game with this seed."""
        pack, setup = self.match.pack, self.match.setup
        words = ["delvekit", "play", self.path]
        if pack.of("dungeons"):
            words += ["--dungeon", setup.dungeon or "random"]
        if setup.party:
            words += ["--party", ",".join(setup.party)]
        words += ["--players", str(setup.players)]
        if pack.whole:
            words += ["--kit"]
        if setup.skill:
            words += ["--skill", _listed(setup.skill)]
        for name, value in setup.options.items():
            if value != pack.options.get(name):
                words += ["--option", f"{name}={str(value).lower()}"]
        return command(*words, "--bot", _listed(self.match.bots), "--seed", str(seed))

    def to_data(self) -> dict[str, Any]:
        """Plain data, as `sim --format json` prints it."""
        from delvekit.balance.findings import findings

        tally, setup = self.tally, self.match.setup
        data: dict[str, Any] = {"games": self.games, "seed": self.seed}
        data |= {"decisions": tally.decisions, "interrupted": self.interrupted}
        data |= {"dungeon": setup.dungeon, "party": setup.party, "players": setup.players}
        data |= {"skill": setup.skill, "bots": self.match.bots, "findings": findings(self)}
        data |= self._party_data() if self.cooperative else self._seat_data()
        data["length"] = {
            "unit": self.match.rules.length_unit,
            "mean": mean(tally.lengths),
            "median": percentile(tally.lengths, 0.5),
            "counts": sorted(tally.lengths.items()),
        }
        data |= {
            "stalemates": tally.results["stalemate"],
            "stalemate_rate": self.stalemates,
            "stalemate_seeds": self.stalemate_seeds,
            "worth": self.worth,
            "unweighed": self.unweighed,
            "never_fired": self.idle_abilities,
            "never_chosen": self.never_chosen,
            "picks": self.picks,
            "unsimulated": self.unsimulated,
            "stand_ins": self.stand_ins,
            "against": self.revision,
            "table_skill": self.table_skill,
        }
        plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(data))
        return plain

    def _party_data(self) -> dict[str, Any]:
        return {
            "win_rate": self.win_rate,
            "win_rate_ci": self.win_rate_ci,
            "sweep": self.sweep,
            "endings": figures.endings(self.tally),
            "deadliest": self.dangers,
        }

    def _seat_data(self) -> dict[str, Any]:
        tally = self.tally
        seats = [
            {"bot": seat.bot, "win_rate": seat.wins.value, "win_rate_ci": seat.wins.ci}
            | {"mean_score": seat.score.value, "mean_score_ci": seat.score.ci, "edge": seat.edge}
            for seat in self.seats
        ]
        return {
            "seats": seats,
            "score_spread": mean(tally.spreads, self.games),
            "winning_margin": mean(tally.margins, self.games),
            "points": figures.points(tally),
        }

    def to_text(self) -> str:
        """The report for a terminal."""
        from delvekit.balance.text import as_text

        return as_text(self)

    def to_html(self) -> str:
        """The report as one page that needs no other file and has no scripts."""
        from delvekit.balance.page import as_page

        return as_page(self)


def _listed(values: tuple[object, ...]) -> str:
    return ",".join(map(str, values[:1] if len(set(values)) == 1 else values))


def run_simulation(bench: Bench, match: Match, seed: int, plan: Plan) -> Simulation:
    cells = len(list(tables(match))) - 1 if plan.sweep != 0 and match.play.cooperative else 0

    def amounts(games: int) -> tuple[int, int]:
        """The games for each other party and skill, and the replays for all the pieces."""
        games = min(games, 2 * match.play.usual_games)
        a_cell = games // cells if cells and games >= cells * _FEWEST_A_CELL else 0
        return (plan.sweep or a_cell), (0 if plan.worth == 0 else 2 * games)

    def later(games: int) -> int:
        a_cell, replays = amounts(games)
        return cells * a_cell + replays

    tally, pairs = _main_run(bench, match, seed, plan, later)
    result = Simulation(match, seed, tally, plan.precision)
    if plan.against:
        result.revision = revision(match.pack, plan.against.pack, pairs)
    a_cell, replays = amounts(tally.games)
    if cells and a_cell and not bench.stopped:
        result.sweep = sweep(bench, match, seed, a_cell, tally, replays)
    if replays and not bench.stopped:
        result.worth, result.unweighed = weigh(bench, match, seed, tally, plan.worth, replays)
    result.interrupted = bench.stopped
    return result


def _main_run(
    bench: Bench, match: Match, seed: int, plan: Plan, later: Callable[[int], int]
) -> tuple[Tally, Pairs]:
    tally, pairs = Tally(), Pairs()
    sightings = USUAL_MOST_PAIRS if plan.worth is None else plan.worth
    sides = 2 if plan.against else 1
    tasks = (
        (sides * len(part), partial(_batch, match, plan.against, seed, part))
        for stretch in _stretches(plan)
        for part in bench.cut(stretch)
    )
    stretches = _stretches(plan)
    stretch, needed = next(stretches), plan.games
    with closing(bench.results(tasks)) as results:
        for more, more_pairs in results:
            tally.merge(more, sightings)
            pairs.merge(more_pairs)
            if plan.precision:
                too_wide = max(1.0, widest(match, tally) / plan.precision)
                needed = min(plan.games, max(stretch.stop, ceil(tally.games * too_wide**2)))
            bench.tell("Playing", sides * tally.games, sides * needed, later(needed))
            if tally.games == stretch.stop:
                if tally.games >= needed:
                    break
                stretch = next(stretches)
    return tally, pairs


def _stretches(plan: Plan) -> Iterator[range]:
    """Whether the precision is met is asked only between these, which no machine's pace moves."""
    start = 0
    while start < plan.games:
        length = max(20, start // 50) if plan.precision else plan.games
        yield range(start, min(start + length, plan.games))
        start += length


def _batch(match: Match, old: Match | None, seed: int, numbers: range) -> tuple[Tally, Pairs]:
    if old:
        return play_pairs(match, old, seed, numbers)
    return play_batch(match, seed, numbers), Pairs()


def win_rates(match: Match, tally: Tally) -> list[Estimate]:
    """The party's, or each seat's."""
    if match.play.cooperative:
        return [rate(tally.results["won"], tally.games)]
    return [seat.wins for seat in figures.seats(tally, match.bots)]


def widest(match: Match, tally: Tally) -> float:
    return max(each.width for each in win_rates(match, tally))
