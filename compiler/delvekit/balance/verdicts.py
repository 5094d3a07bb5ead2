"""Holds dungeons to what they expect, by simulation on a fixed seed."""

from collections.abc import Iterator

from delvekit.balance.expectations import MEASURES, Expectation
from delvekit.balance.measures.results import win_rates
from delvekit.balance.measures.statistics import Estimate, mean
from delvekit.balance.reports.units import AMOUNT, RATE, count, percent, table_of
from delvekit.balance.runner.batches import Runner
from delvekit.balance.runner.match import Match
from delvekit.balance.runner.tally import Tally
from delvekit.diagnostics import Fault

SEED = 1
USUAL_GAMES = 400


def games_for(expectation: Expectation) -> int:
    return int(expectation.stated.get("games", USUAL_GAMES))


def verdicts(runner: Runner, expectation: Expectation, later: int = 0) -> Iterator[Fault]:
    """One for each range that it states, and none if the run is stopped."""
    setup = expectation.setup()
    match = Match(expectation.pack, setup, ("smart",) * setup.players)
    numbers = range(games_for(expectation))
    tally = runner.tally(expectation.dungeon["name"], match, SEED, numbers, later)
    if tally.games == len(numbers):
        for measure in MEASURES:
            if measure in expectation.stated:
                yield verdict(expectation, measure, match, tally)


def verdict(expectation: Expectation, measure: str, match: Match, tally: Tally) -> Fault:
    low, high = expectation.stated[measure]
    found: dict[str, Estimate]
    if measure == "score":
        unit, wanted = AMOUNT, f"{low:g} to {high:g}"
        found = {"A player scores": mean(tally.mean_scores, tally.games)}
    else:
        unit, wanted = RATE, f"{percent(low)} to {percent(high)}"
        found = {
            "The party wins" if match.play.cooperative else f"Seat {seat} wins": estimate
            for seat, estimate in enumerate(win_rates(match, tally), 1)
        }

    def distance(who: str) -> tuple[float, float]:
        return abs(found[who].beyond(low, high)), abs(found[who].value - (low + high) / 2)

    who = max(found, key=distance)
    worst = found[who]
    said = f"{who} {unit.full(worst)} in {count(tally.games, 'game')}"
    table = f"Played by: {table_of(match)}."
    if tally.stand_ins:
        table += " Typical numbers stood in for owned pieces."
    if off := worst.beyond(low, high):
        message = f"{said}, {'above' if off > 0 else 'below'} the expected {wanted}."
        hint = f"{table} `delvekit sim` shows why. If this is what you want, change the range."
        return expectation.fault(measure, "error", "expectation-missed", message, hint)
    if not low <= worst.value <= high:
        message = f"{said}: outside the expected {wanted}, but by no more than noise."
        hint = f"{table} More `games` would settle it."
        return expectation.fault(measure, "note", "expectation-unsure", message, hint)
    others = ", as every seat does" if len(found) > 1 else ""
    message = f"{said}, which meets the expected {wanted}{others}."
    return expectation.fault(measure, "note", "expectation-met", message, table)
