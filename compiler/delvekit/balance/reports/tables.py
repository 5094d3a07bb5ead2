"""The parts of a report, which the terminal and the page each draw in their way."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from delvekit.balance.measures.statistics import Estimate
from delvekit.balance.reports.units import Unit


@dataclass(frozen=True)
class Measured:
    estimate: Estimate
    unit: Unit
    marked: bool = False


Entry = str | Measured


@dataclass(frozen=True)
class Section:
    title: str
    note: str = ""
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[Entry]] = ()
    chart: int | None = None
    """The column that is drawn as bars."""
    line: float | None = None
    """A value to mark on the chart, such as a fair share."""
    is_grid: bool = False
    """Every figure is drawn, and no row is left out."""
    counted_by: int | None = None
    """The column whose games are given for the whole row, where a terminal has no room for all."""
    both_ends: bool = False
    """The last rows matter as much as the first."""
    histogram: Sequence[tuple[str, int]] = ()
    axis: str = ""
    lines: Sequence[str] = field(default_factory=list)
    commands: Sequence[str] = ()
