"""All that a run of games measured, which every report is made from."""

from dataclasses import dataclass, field
from functools import cached_property

from delvekit.balance.measures import breakdown, curve
from delvekit.balance.measures.revision import Revision
from delvekit.balance.measures.skill import TableSkill
from delvekit.balance.measures.statistics import Estimate, rate
from delvekit.balance.measures.sweep import Cell
from delvekit.balance.measures.worth import Unweighed, Worth
from delvekit.balance.runner.match import Match, game_seed
from delvekit.balance.runner.tally import Tally
from delvekit.shell import command


@dataclass
class Results:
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
    has_flags: bool = field(default=True, kw_only=True)
    """False if it was asked for on a form, where advice about flags would be of no use."""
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
    def seats(self) -> list[breakdown.Seat]:
        return breakdown.seats(self.tally, self.match.bots)

    @cached_property
    def stages(self) -> list[curve.Stage]:
        """A cooperative game's curve."""
        return curve.stages(self.tally) if self.cooperative else []

    @cached_property
    def rounds(self) -> list[curve.Round]:
        """A competitive game's."""
        return [] if self.cooperative else curve.rounds(self.tally)

    @cached_property
    def idle_abilities(self) -> list[breakdown.IdleAbility]:
        return breakdown.idle_abilities(self.match.pack, self.tally)

    @cached_property
    def never_chosen(self) -> list[breakdown.Pick]:
        return [pick for pick in self.picks if not pick.chosen.value]

    @cached_property
    def picks(self) -> list[breakdown.Pick]:
        return breakdown.picks(self.match.pack, self.tally)

    @cached_property
    def dangers(self) -> list[breakdown.Danger]:
        return breakdown.dangers(self.match.pack, self.tally)

    @cached_property
    def unsimulated(self) -> list[str]:
        return breakdown.unsimulated(self.match.pack, self.tally)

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


def _listed(values: tuple[object, ...]) -> str:
    return ",".join(map(str, values[:1] if len(set(values)) == 1 else values))


def win_rates(match: Match, tally: Tally) -> list[Estimate]:
    """The party's, or each seat's."""
    if match.play.cooperative:
        return [rate(tally.results["won"], tally.games)]
    return [seat.wins for seat in breakdown.seats(tally, match.bots)]


def widest(match: Match, tally: Tally) -> float:
    return max(each.width for each in win_rates(match, tally))
