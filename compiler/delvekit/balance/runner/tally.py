"""Counts of what happened in many games. They do not grow with the number of games."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, fields
from typing import Any

from delvekit.engine import Outcome, PieceRef, Played
from delvekit.pack import Source

STALEMATES_KEPT = 5
_SEEN = frozenset(("met", "offered", "chosen", "harmed"))


def samples() -> defaultdict[Any, Counter[Any]]:
    return defaultdict(Counter)


@dataclass
class Tally:
    """Every count is of games, since those are what is independent."""

    games: int = 0
    decisions: int = 0
    results: Counter[str] = field(default_factory=Counter)
    lengths: Counter[float] = field(default_factory=Counter)
    defeats: defaultdict[str, Counter[float]] = field(default_factory=samples)
    """The lengths of the games that were lost, by the stage that they reached."""
    shares: defaultdict[int, Counter[float]] = field(default_factory=samples)
    """Each seat's share of a win: a half if two seats tied."""
    scores: defaultdict[int, Counter[float]] = field(default_factory=samples)
    mean_scores: Counter[float] = field(default_factory=Counter)
    spreads: Counter[float] = field(default_factory=Counter)
    margins: Counter[float] = field(default_factory=Counter)
    points: defaultdict[str, Counter[float]] = field(default_factory=samples)
    """A player's points in a game, on average over the seats, by reason."""
    seen: Counter[PieceRef] = field(default_factory=Counter)
    offered: Counter[PieceRef] = field(default_factory=Counter)
    chosen: Counter[PieceRef] = field(default_factory=Counter)
    harm: defaultdict[PieceRef, Counter[float]] = field(default_factory=samples)
    last_blows: Counter[PieceRef] = field(default_factory=Counter)
    fired: Counter[Source] = field(default_factory=Counter)
    manual: Counter[str] = field(default_factory=Counter)
    stand_ins: Counter[PieceRef] = field(default_factory=Counter)
    stalemates: list[int] = field(default_factory=list)
    """The numbers of the first few games that hit the length cap."""
    sightings: dict[PieceRef, list[tuple[int, float]]] = field(default_factory=dict)
    """The number and merit of the first games in which each piece came up."""

    def add(self, number: int, played: Played, merit: float) -> None:
        outcome = played.outcome
        self.games += 1
        self.decisions += played.decisions
        self._add_outcome(outcome)
        if outcome.result == "stalemate":
            self.stalemates.append(number)
        sighting = number, merit
        for piece in self._add_events(played):
            self.seen[piece] += 1
            self.sightings.setdefault(piece, []).append(sighting)

    def _add_outcome(self, outcome: Outcome) -> None:
        self.results[outcome.result] += 1
        self.lengths[outcome.length] += 1
        if outcome.result == "lost":
            self.defeats[outcome.where][outcome.length] += 1
        for seat in outcome.winners:
            self.shares[seat][1 / len(outcome.winners)] += 1
        if not outcome.scores:
            return
        for seat, score in enumerate(outcome.scores):
            self.scores[seat][binned(score)] += 1
        best, *others = sorted(outcome.scores, reverse=True)
        self.mean_scores[binned(sum(outcome.scores) / len(outcome.scores))] += 1
        if others:
            self.margins[binned(best - others[0])] += 1
            self.spreads[binned(best - others[-1])] += 1

    def _add_events(self, played: Played) -> set[PieceRef]:
        pieces: defaultdict[str, set[PieceRef]] = defaultdict(set)
        harm: Counter[PieceRef] = Counter()
        points: Counter[str] = Counter()
        fired, manual, last_blow = set(), set(), None
        for event in played.events:
            kind, data = event.kind, event.data
            if kind in _SEEN or kind == "stood_in":
                pieces[kind].add(data["piece"])
                if kind == "harmed" and data["amount"] > 0:
                    last_blow = data["piece"]
                    harm[last_blow] += data["amount"]
            elif kind == "fired":
                fired.add(data["source"])
            elif kind == "manual":
                manual.add(event.text)
            elif kind == "scored":
                points[data["reason"]] += data["points"]
        self.offered.update(pieces["offered"] | pieces["chosen"])
        self.chosen.update(pieces["chosen"])
        self.stand_ins.update(pieces["stood_in"])
        self.fired.update(fired)
        self.manual.update(manual)
        for piece, amount in harm.items():
            self.harm[piece][amount] += 1
        if last_blow and played.outcome.result == "lost":
            self.last_blows[last_blow] += 1
        for reason, total in points.items():
            self.points[reason][binned(total / max(1, len(played.outcome.scores)))] += 1
        return set().union(*(pieces[kind] for kind in _SEEN))

    def merge(self, later: "Tally", sightings: int = 0) -> None:
        """Take in the games that came next, keeping so many sightings of each piece."""
        self.games += later.games
        self.decisions += later.decisions
        for each in fields(self):
            mine, theirs = getattr(self, each.name), getattr(later, each.name)
            if isinstance(mine, Counter):
                mine.update(theirs)
            elif isinstance(mine, defaultdict):
                for key, sample in theirs.items():
                    mine[key].update(sample)
        self.stalemates = (self.stalemates + later.stalemates)[:STALEMATES_KEPT]
        for piece, found in later.sightings.items():
            kept = self.sightings.setdefault(piece, [])
            kept += found[: sightings - len(kept)]


def binned(value: float) -> float:
    """Rounded, so that a sample has only so many different values."""
    return round(value, 3)
