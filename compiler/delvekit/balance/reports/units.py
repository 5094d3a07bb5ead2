"""How measures, and the table that they were measured at, are written."""

from dataclasses import dataclass

from delvekit.balance.measures.statistics import Estimate
from delvekit.balance.measures.sweep import party_kind
from delvekit.balance.runner.match import Match
from delvekit.diagnostics import series
from delvekit.schemas import game_schema

_SWITCHED = {"True": "on", "False": "off"}


@dataclass(frozen=True)
class Unit:
    """How a measure is written."""

    scale: int = 1
    mark: str = ""
    signed: bool = False
    digits: int = 1
    """How many decimals it has in a table."""

    def number(self, value: float, digits: int = 1) -> str:
        rounded = round(value * self.scale, digits) + 0.0  # which is never -0.0
        return f"{rounded:{'+' if self.signed and rounded else ''},.{digits}f}{self.mark}"

    def interval(self, estimate: Estimate, digits: int = 1) -> str:
        if estimate.ci is None:
            return "no interval"
        return " to ".join(self.number(end, digits) for end in estimate.ci)

    def full(self, estimate: Estimate, digits: int = 1) -> str:
        return f"{self.number(estimate.value, digits)} ({self.interval(estimate, digits)})"


RATE = Unit(100, "%")
RATE_CHANGE = Unit(100, signed=True)
"""In percentage points."""
AMOUNT = Unit()
SMALL_AMOUNT = Unit(digits=2)
CHANGE = Unit(signed=True)


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(share: float) -> str:
    """A share that someone has stated, and so without needless decimals."""
    return f"{round(share * 100, 2):g}%"


def some(names: list[str], most: int = 8) -> str:
    more = [f"{len(names) - most} more"] if len(names) > most else []
    return series([*names[:most], *more])


def title_of(match: Match) -> str:
    pack, dungeon = match.pack, match.setup.dungeon
    name = str(pack.piece("dungeons", dungeon)["name"]) if dungeon else pack.name
    return f"{name}, and the rest of its campaign" if match.setup.options.get("campaign") else name


def options_of(match: Match) -> str:
    """Those that are not the game's defaults, whether the set or the run chose them."""
    schema = game_schema(match.pack.game)
    described = schema.flat(schema.options).get("properties", {})
    chosen = [
        f"{name.replace('_', ' ')} {_SWITCHED.get(str(value), value)}"
        for name, value in match.setup.options.items()
        if value != schema.flat(described[name]).get("default")
    ]
    return ", ".join(chosen) or "the game's defaults"


def table_of(match: Match) -> str:
    """Who plays, and how well."""
    setup, parts = match.setup, []
    if kind := party_kind(match):
        parts.append(some([match.pack.piece(kind, id)["name"] for id in setup.party]))
    parts.append(count(setup.players, "player"))
    if setup.skill and match.play.landed:
        skills = setup.skill if len(set(setup.skill)) > 1 else setup.skill[:1]
        parts.append(f"skill {', '.join(f'{skill:g}' for skill in skills)}")
    bots = match.bots
    parts.append(f"the {bots[0]} bot" if len(set(bots)) == 1 else f"bots {', '.join(bots)}")
    return "; ".join(parts + ["the kit's pieces only"] * bool(match.pack.whole))
