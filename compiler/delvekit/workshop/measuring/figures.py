"""What is known of a dungeon as it stands."""

from collections.abc import Hashable
from contextlib import suppress
from typing import NamedTuple

from delvekit.api.play import setup_for
from delvekit.balance.expectations import MEASURES, Expectation
from delvekit.balance.measures.statistics import Estimate, mean
from delvekit.balance.verdicts import verdict
from delvekit.diagnostics import Fault, UsageError
from delvekit.pack import Pack
from delvekit.workshop.measuring.gauge import Gauge, Reading

BROKEN = "The games wait until the set's errors are mended."


class Figures(NamedTuple):
    reading: Reading
    expected: list[tuple[Fault, bool]]
    """How it stands with each range that it expects, and whether that is stale."""
    is_busy: bool

    @property
    def state(self) -> str:
        reading = self.reading
        if reading.is_stale:
            return "stale"
        if reading.results is None and reading.verdicts is None:
            return "waiting"
        return "growing" if reading.is_busy else "fresh"

    @property
    def score(self) -> Estimate | None:
        """A player's, on average, where players compete."""
        results = self.reading.results
        if results is None or results.cooperative or not results.tally.mean_scores:
            return None
        return mean(results.tally.mean_scores, results.games)


def glance(
    gauge: Gauge, pack: Pack | None, id: str, of: Hashable = "", why: str = BROKEN
) -> Figures:
    """`pack` is None while there are errors. `of` tells a draft's figures from the set's."""
    if pack is None:
        return Figures(gauge.pause((of, id), why), [], False)
    try:
        reading = gauge.read((of, id), pack, setup_for(pack, dungeon=id))
    except UsageError as error:
        reading = gauge.pause((of, id), str(error))
    return Figures(reading, [], reading.is_busy)


def figures_of(gauge: Gauge, pack: Pack | None, id: str) -> Figures:
    """With its expectations, each of which may be for a table of its own."""
    reading, expected, is_busy = glance(gauge, pack, id)
    if pack is None or reading.fault:
        return Figures(reading, [], False)
    dungeon = pack.piece("dungeons", id)
    for place in range(len(dungeon.get("expect", ()))):
        expectation = Expectation(pack, dungeon, place)
        with suppress(UsageError):  # The check says why its table cannot be set.
            its = gauge.read(("expect", id, place), pack, expectation.setup())
            is_busy |= its.is_busy
            if results := its.results:
                expected += [
                    (verdict(expectation, measure, results.match, results.tally), its.is_stale)
                    for measure in MEASURES
                    if measure in expectation.stated
                ]
    return Figures(reading, expected, is_busy)
