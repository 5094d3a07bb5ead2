"""How hard a set is for the smart bots, with luck that is the same in every release."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from delvekit.api.play import setup_for
from delvekit.api.simulate import match_of
from delvekit.balance.expectations import expectations_of
from delvekit.balance.measures.statistics import Estimate, mean
from delvekit.balance.runner.batches import Runner
from delvekit.balance.simulation import Plan, run_simulation
from delvekit.diagnostics import UsageError
from delvekit.engine import Setup
from delvekit.games import get_game
from delvekit.pack import Pack
from delvekit.phrases import all_of, commas, phrase, plural, sentences

SEED = 1
_MOST_USUAL = 200
"""Enough to bring any win rate within 7 points."""


class Row(NamedTuple):
    name: str
    table: str
    """Who played."""
    figure: str
    interval: str
    share: float | None
    """Of games that were won, where there is no rival to beat."""


class Difficulty(NamedTuple):
    rows: list[Row]
    method: str


def setups(pack: Pack) -> Iterator[Setup]:
    """Each of the set's dungeons, at the table of its first `expect`; or else the usual game."""
    expected = {each.dungeon["id"]: each for each in expectations_of(pack) if each.place == 0}
    for id in [dungeon["id"] for dungeon in pack.own("dungeons")] or [None]:
        with suppress(UsageError):  # A set of a few pieces has no game of its own.
            yield expected[id].setup() if id in expected else setup_for(pack, dungeon=id)


def measure(
    pack: Pack, runner: Runner, games: int | None, begin: Callable[[str], object]
) -> Difficulty | None:
    if games == 0 or not (tables := list(setups(pack))):
        return None
    play = get_game(pack.game).played()
    games = games or min(play.usual_games, _MOST_USUAL)
    rows, manual = [], set()
    for setup in tables:
        name = pack.piece("dungeons", setup.dungeon)["name"] if setup.dungeon else pack.name
        begin(name)
        result = run_simulation(runner, match_of(pack, setup), SEED, Plan(games))
        manual |= {*result.unsimulated}
        if not result.tally.results["finished"]:  # as a game between rivals is, with scores
            figure = phrase("{share} won", share=_percent(result.win_rate))
            interval = _between(result.wins, _percent)
            rows.append(Row(name, _table(setup), figure, interval, result.win_rate))
        else:
            score = mean(result.tally.mean_scores)
            figure = plural("{n} point on average", "{n} points on average", round(score.value))
            interval = _between(score, lambda value: str(round(value)))
            rows.append(Row(name, _table(setup), figure, interval, None))
    return Difficulty(rows, _method(games, len(manual)))


def _percent(share: float) -> str:
    return phrase("{number}%", number=round(100 * share))


def _between(estimate: Estimate, written: Callable[[float], str]) -> str:
    if estimate.ci is None:
        return ""
    low, high = map(written, estimate.ci)
    return phrase("95% interval: {low} to {high}", low=low, high=high)


def _table(setup: Setup) -> str:
    skills = all_of(map(_percent, dict.fromkeys(setup.skill)))
    landing = skills and phrase("with {share} of throws on target", share=skills)
    return commas([plural("{n} player", "{n} players", setup.players), landing])


def _method(games: int, manual: int) -> str:
    played = plural(
        "This is a simulation: bots played {n} game for each figure.",
        "This is a simulation: bots played {n} games for each figure.",
        games,
    )
    left = plural(
        "The bots left out {n} rule that players carry out by hand.",
        "The bots left out {n} rules that players carry out by hand.",
        manual,
    )
    return sentences([played, phrase("People may do better or worse."), left * bool(manual)])
