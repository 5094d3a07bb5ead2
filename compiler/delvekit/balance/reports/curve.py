"""The dungeon's curve, as a section of a report."""

from collections.abc import Iterator

from delvekit.balance.measures.results import Results
from delvekit.balance.measures.statistics import Estimate
from delvekit.balance.reports.tables import Entry, Measured, Section
from delvekit.balance.reports.units import AMOUNT, RATE, SMALL_AMOUNT, Unit


def curve_section(result: Results) -> Iterator[Section]:
    if result.tally.losses:
        yield _stages(result) if result.cooperative else _rounds(result)


def _stages(result: Results) -> Section:
    note = (
        "Of the games that reach a stage: how many are lost there, and what it costs the party. "
        "Lowest health is how close it was, on average, for those that came through."
    )
    if any(stage.holds_the_danger for stage in result.stages):
        note += " * is where nearly all the danger lies."
    rows = [
        (
            stage.name,
            Measured(stage.reached, RATE),
            Measured(stage.defeated, RATE, stage.holds_the_danger),
            Measured(stage.lost, AMOUNT),
            _entry(stage.lowest, RATE),
        )
        for stage in result.stages
    ]
    columns = ("", "Reached", "Defeated there", result.match.rules.loss_unit, "Lowest health")
    return Section("The dungeon's curve", note, columns, rows, is_grid=True, counted_by=2)


def _rounds(result: Results) -> Section:
    columns = ["", result.match.rules.loss_unit]
    rows: list[list[Entry]] = [[r.name, Measured(r.lost, SMALL_AMOUNT)] for r in result.rounds]
    note = "For one player in one game."
    if any(each.points for each in result.rounds):
        note += " The last column says how often whoever leads after that round wins the game."
        columns += ["Points", "The leader wins"]
        for row, each in zip(rows, result.rounds, strict=True):
            row += [_entry(each.points, AMOUNT), _entry(each.leader_wins, RATE)]
    return Section("Round by round", note, columns, rows, is_grid=True, counted_by=1)


def _entry(estimate: Estimate | None, unit: Unit) -> Entry:
    return Measured(estimate, unit) if estimate else ""
