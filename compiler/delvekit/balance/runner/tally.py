"""Counts of what happened in many games. They do not grow with the number of games."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, fields
from typing import Any

from delvekit.balance.runner.match import Match
from delvekit.balance.runner.replays import SIGHTS, Sighting, Trail
from delvekit.engine import Event, Outcome, PieceRef, Played
from delvekit.pack import Source

STALEMATES_KEPT = 5
_CHARTED = frozenset(("stage", "setback", "scored"))
StageKey = tuple[tuple[int, ...], str]
"""A stage's place in the order of play, and its name."""


@dataclass(frozen=True)
class Watch:
    """What the main run of a report keeps beyond its counts and its curve."""

    sightings: int = 0
    """How many games to remember of those in which each piece comes up."""
    marked: frozenset[PieceRef] = frozenset()
    until: int = 0
    """In the games before this one, the place where each `marked` piece appears is kept too."""

    def after(self, tally: "Tally") -> "Watch":
        """For the games that follow these, which need not mark a piece that has all it can keep."""
        full = [piece for piece, kept in tally.sightings.items() if len(kept) >= self.sightings]
        return Watch(self.sightings, self.marked.difference(full), self.until)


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
    sightings: dict[PieceRef, list[Sighting]] = field(default_factory=dict)
    """The first games in which each piece came up."""
    losses: defaultdict[StageKey, Counter[float]] = field(default_factory=samples)
    """What was lost at each stage: by the party, or on average by a player."""
    falls: Counter[StageKey] = field(default_factory=Counter)
    lows: defaultdict[StageKey, Counter[float]] = field(default_factory=samples)
    """The least share of health at each stage, in the games that came through it."""
    gains: defaultdict[StageKey, Counter[float]] = field(default_factory=samples)
    leads: defaultdict[StageKey, Counter[float]] = field(default_factory=samples)
    """The share of those who led after each stage that went on to win."""

    def play(self, match: Match, seed: int, number: int, watch: Watch | None = None) -> Outcome:
        """Play one game and count it. With no `watch` it is not charted."""
        marked: dict[PieceRef, Sighting] = {}
        if watch and watch.marked and number < watch.until:
            trail = Trail(match, seed, number)
            played, marked = trail.played, trail.sightings(watch.marked)
        else:
            played = match.game(seed, number, is_charted=watch is not None)
        outcome = played.outcome
        self.games += 1
        self.decisions += played.decisions
        self._add_outcome(outcome)
        if outcome.result == "stalemate":
            self.stalemates.append(number)
        seen, charted = self._add_events(played)
        self.seen.update(seen)
        if watch:
            (self._add_stages if match.play.cooperative else self._add_rounds)(charted, outcome)
        if watch and watch.sightings:
            whole = Sighting(number, match.merit(outcome))
            for piece in seen:
                self.sightings.setdefault(piece, []).append(marked.get(piece, whole))
        return outcome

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

    def _add_events(self, played: Played) -> tuple[set[PieceRef], list[Event]]:
        """Gives the pieces that came up, and the events that bear on the curve."""
        pieces: dict[str, set[PieceRef]] = {kind: set() for kind in (*SIGHTS, "stood_in")}
        harm: dict[PieceRef, int] = {}
        points: dict[str, float] = {}
        fired, manual, last_blow, charted = set(), set(), None, []
        for event in played.events:
            kind, data = event.kind, event.data
            if kind in pieces:
                pieces[kind].add(data["piece"])
                if kind == "harmed" and data["amount"] > 0:
                    last_blow = data["piece"]
                    harm[last_blow] = harm.get(last_blow, 0) + data["amount"]
            elif kind == "fired":
                fired.add(data["source"])
            elif kind == "manual":
                manual.add(event.text)
            elif kind in _CHARTED:
                charted.append(event)
                if kind == "scored":
                    points[data["reason"]] = points.get(data["reason"], 0) + data["points"]
        self.offered.update(pieces["offered"] | pieces["chosen"])
        self.chosen.update(pieces["chosen"])
        self.stand_ins.update(pieces.pop("stood_in"))
        self.fired.update(fired)
        self.manual.update(manual)
        for piece, amount in harm.items():
            self.harm[piece][amount] += 1
        if last_blow and played.outcome.result == "lost":
            self.last_blows[last_blow] += 1
        for reason, total in points.items():
            self.points[reason][binned(total / max(1, len(played.outcome.scores)))] += 1
        return set().union(*pieces.values()), charted

    def _add_stages(self, events: list[Event], outcome: Outcome) -> None:
        lost: dict[StageKey, int] = {}
        lowest: dict[StageKey, float] = {}
        stage = None
        for event in events:
            data = event.data
            stage = data.get("stage", stage)
            if stage and "health" in data:
                lost[stage] = lost.get(stage, 0) + data.get("amount", 0)
                lowest[stage] = min(lowest.get(stage, 1.0), data["health"])
        if stage and outcome.result != "won":
            del lowest[stage]
            self.falls[stage] += outcome.result == "lost"
        for stage, amount in lost.items():
            self.losses[stage][amount] += 1
        for stage, health in lowest.items():
            self.lows[stage][round(health, 2)] += 1

    def _add_rounds(self, events: list[Event], outcome: Outcome) -> None:
        seats = len(outcome.scores) or 1
        lost: dict[StageKey, int] = {}
        standings: dict[StageKey, list[float]] = {}
        stage, scores = None, [0.0] * seats
        for event in events:
            data = event.data
            if event.kind == "stage":
                stage = data["stage"]
                standings[stage] = scores = list(scores)
                lost.setdefault(stage, 0)
            elif event.kind == "scored":
                scores[data["seat"]] += data["points"]
            elif stage:
                lost[stage] += data["amount"]
        before = 0.0
        for stage, scores in standings.items():
            leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
            self.losses[stage][binned(lost[stage] / seats)] += 1
            self.gains[stage][binned((sum(scores) - before) / seats)] += 1
            self.leads[stage][sum(s in outcome.winners for s in leaders) / len(leaders)] += 1
            before = sum(scores)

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
