"""What a revision changed: both packs played on the same seeds."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from delvekit.balance.measures.statistics import Estimate, mean, rate, rate_change
from delvekit.balance.runner.match import Match
from delvekit.balance.runner.tally import Tally, Watch, binned, samples
from delvekit.engine import Outcome
from delvekit.pack import Pack
from delvekit.schemas import game_schema

Measure = tuple[Literal["rate", "mean"], str]
_LOOKS = ("origin", "icon", "art", "focus", "art_zoom", "flavor", "story", "layout", "expect")


@dataclass(frozen=True)
class Shift:
    figure: str
    is_rate: bool
    before: Estimate
    after: Estimate
    change: Estimate
    beyond_noise: bool
    """For any figure but the first, this allows for how many were compared."""


@dataclass(frozen=True)
class Revision:
    name: str
    """Of the pack that it is compared with."""
    edits: list[str]
    pairs: int
    pairs_that_differ: int
    shifts: list[Shift]


@dataclass
class Pairs:
    """Each measure's values before and after, game by game."""

    games: int = 0
    differing: int = 0
    values: defaultdict[Measure, Counter[tuple[float, float]]] = field(default_factory=samples)

    def merge(self, later: "Pairs") -> None:
        self.games += later.games
        self.differing += later.differing
        for measure, sample in later.values.items():
            self.values[measure].update(sample)


def play_pairs(
    new: Match, old: Match, seed: int, numbers: range, watch: Watch
) -> tuple[Tally, Pairs]:
    tally, pairs = Tally(), Pairs(len(numbers))
    for number in numbers:
        after = _measures(new, tally.play(new, seed, number, watch))
        before = _measures(old, old.game(seed, number).outcome)
        pairs.differing += before != after
        for measure in after | before:
            pairs.values[measure][before.get(measure, 0), after.get(measure, 0)] += 1
    return tally, pairs


def _measures(match: Match, outcome: Outcome) -> dict[Measure, float]:
    found: dict[Measure, float] = {}
    if match.play.cooperative:
        found["rate", "Win rate"] = outcome.result == "won"
    else:
        scores = outcome.scores or (0,)
        found["mean", "Mean score"] = binned(sum(scores) / len(scores))
        found["mean", "First to last"] = binned(max(scores) - min(scores))
        for seat in range(len(match.bots)):
            share = 1 / len(outcome.winners) if seat in outcome.winners else 0
            found["rate", f"Seat {seat + 1}'s wins"] = share
    found["mean", f"Length in {match.rules.length_unit}"] = outcome.length
    if outcome.result == "lost":
        found["rate", f"Lost at {outcome.where}" if outcome.where else "Lost"] = 1
    elif outcome.result == "stalemate":
        found["rate", "Stalemates"] = 1
    return found


def revision(new: Pack, old: Pack, pairs: Pairs) -> Revision:
    shifts = []
    first, *others = pairs.values
    for measure in [first, *sorted(others)]:
        sides: list[Counter[float]] = [Counter(), Counter(), Counter()]
        for (before, after), times in pairs.values[measure].items():
            for side, value in zip(sides, (before, after, after - before), strict=True):
                side[value] += times
        is_rate, n = measure[0] == "rate", pairs.games
        was, now = (mean(side, n) for side in sides[:2])
        if is_rate:
            was, now = (rate(round(each.value * n, 6), n) for each in (was, now))
        estimate = rate_change if is_rate else mean
        strict = estimate(sides[2], n, among=1 if measure == first else len(others))
        change = estimate(sides[2], n)
        shifts.append(Shift(measure[1], is_rate, was, now, change, bool(strict.beyond(0))))
    name = f"{old.name} {old.version}".strip()
    return Revision(name, list(_edits(new, old)), pairs.games, pairs.differing, shifts)


def _edits(new: Pack, old: Pack) -> Iterator[str]:
    """How the content differs, in what bears on play."""
    for kind, noun in game_schema(new.game).kinds.items():
        before = {piece["id"]: piece for piece in old.of(kind)}
        for piece in new.of(kind):
            was = before.pop(piece["id"], None)
            if was is None:
                yield f"Added the {noun} {piece['name']}."
            elif fields := _differences(piece, was, _LOOKS):
                yield f"{piece['name']}: {', '.join(fields)}."
        yield from (f"Removed the {noun} {piece['name']}." for piece in before.values())
    for part, now, then in (
        ("Figures", new.figures, old.figures),
        ("Options", new.options, old.options),
    ):
        if fields := _differences(now, then, ()):
            yield f"{part}: {', '.join(fields)}."


def _differences(
    new: Mapping[str, Any], old: Mapping[str, Any], ignored: tuple[str, ...]
) -> list[str]:
    found = []
    for key in {**new, **old}:
        now, was = new.get(key), old.get(key)
        if key not in ignored and now != was:
            is_short = all(isinstance(each, int | float | str) for each in (now, was))
            found.append(f"{key} from {was} to {now}" if is_short else f"{key} changed")
    return found
