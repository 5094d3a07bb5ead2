"""A report as one HTML page with charts. It has no scripts and needs no other file."""

from dataclasses import dataclass

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from delvekit.balance.measures.results import Results
from delvekit.balance.measures.statistics import Estimate
from delvekit.balance.reports.findings import findings
from delvekit.balance.reports.sections import CAVEAT, preamble, sections
from delvekit.balance.reports.tables import Measured, Section
from delvekit.balance.reports.units import RATE, title_of
from delvekit.bundled import TEMPLATES
from delvekit.games import get_game

_MOST_ROWS = 12


@dataclass(frozen=True)
class Scale:
    """Places values along a chart, in per cent of its width."""

    low: float
    high: float

    def at(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low), 2)

    def span(self, one: float, other: float) -> str:
        left, right = sorted((self.at(one), self.at(other)))
        return f"left:{left}%;width:{right - left:.2f}%"


def as_page(result: Results) -> str:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pack = result.match.pack
    return environment.get_template("balance.html").render(
        title=title_of(result.match),
        set=f"{pack.name} {pack.version}".strip(),
        game=get_game(pack.game).title,
        preamble=preamble(result),
        findings=findings(result),
        sections=list(sections(result)),
        caveat=CAVEAT,
        scale_of=_scale,
        parts_of=_parts,
    )


def _scale(section: Section, column: int) -> Scale:
    """Wide enough for zero and for every interval. The rates of a grid all run up to 1."""
    drawn = [each for row in section.rows if isinstance(each := row[column], Measured)]
    if section.is_grid and all(each.unit is RATE for each in drawn):
        return Scale(0, 1)
    ends = [0.0, section.line or 0.0, *(end for each in drawn for end in _ends(each.estimate))]
    return Scale(min(ends), max(ends) if max(ends) > min(ends) else 1)


def _ends(estimate: Estimate) -> tuple[float, ...]:
    return estimate.value, *(estimate.ci or ())


def _parts(section: Section) -> tuple[object, object]:
    """The rows that are shown, and those that are folded away."""
    rows, half = list(section.rows), _MOST_ROWS // 2
    if len(rows) <= _MOST_ROWS + half or section.is_grid:
        return rows, []
    if section.both_ends:
        return rows[:half] + rows[-half:], rows[half:-half]
    return rows[:_MOST_ROWS], rows[_MOST_ROWS:]
