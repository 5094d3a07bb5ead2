"""What a piece is worth: each game in which it came up, played again without it.

In the replay one of its peers, picked at random, takes its place under its id. So piles keep
their size and order, and the two games are the same until the piece is first seen. That a game
is replayed therefore says nothing about how it goes on, as it would in a correlation: a treasure
that lies deep in a dungeon is held by winners without making any.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from random import Random

from delvekit.balance.measures.statistics import Estimate, mean, rate_change
from delvekit.balance.runner.batches import Runner
from delvekit.balance.runner.match import Match
from delvekit.balance.runner.tally import Tally, binned
from delvekit.engine import PieceRef
from delvekit.pack import Pack, Piece

FEWEST_PAIRS = 10
USUAL_MOST_PAIRS = 500
_ROUND = 40
Replay = tuple[str, int, float]
"""The peer's id, the game's number, and the merit of the game as it was."""


@dataclass(frozen=True)
class Worth:
    kind: str
    id: str
    name: str
    effect: Estimate
    """On the win rate, or on all the players' points, in the games in which it comes up."""
    stands_out: bool
    """The effect is more than noise, even allowing for how many pieces were weighed."""


@dataclass(frozen=True)
class Unweighed:
    kind: str
    id: str
    name: str
    why: str


def weigh(
    runner: Runner, match: Match, seed: int, tally: Tally, pairs: int | None, budget: int
) -> tuple[list[Worth], list[Unweighed]]:
    """The set's own pieces, or all if none came up. With `pairs` None they share the budget."""
    pack = match.pack
    seen = [
        (kind, piece)
        for kind, pieces in pack.pieces.items()
        for piece in pieces
        if kind != "dungeons" and (kind, piece["id"]) in tally.seen
    ]
    wanted = [(kind, piece) for kind, piece in seen if pack.is_own(piece)] or seen
    peers = {(kind, piece["id"]): _peers(match, kind, piece) for kind, piece in wanted}
    if pairs is None:
        pairs = _fair_share([len(tally.sightings[ref]) for ref in peers if peers[ref]], budget)
    plans, unweighed = {}, []
    for ref, others in peers.items():
        sightings = tally.sightings[ref][:pairs]
        if others and len(sightings) >= FEWEST_PAIRS:
            plans[ref] = _replays(seed, ref, others, sightings)
        else:
            why = (
                "too few games: ask for more with --worth"
                if others
                else "no other piece can take its place"
            )
            unweighed.append(Unweighed(*ref, pack.piece(*ref)["name"], why))
    differences = _play(runner, match, seed, plans)
    estimate = rate_change if match.play.cooperative else mean
    found = []
    for ref in plans:
        sample, name = differences[ref], pack.piece(*ref)["name"]
        if sample.total() < FEWEST_PAIRS:
            unweighed.append(Unweighed(*ref, name, "the run was stopped"))
            continue
        strict = estimate(sample, sample.total(), among=len(plans))
        found.append(Worth(*ref, name, estimate(sample, sample.total()), bool(strict.beyond(0))))
    # By what is sure first, so that a lucky few games do not top the list.
    found.sort(key=lambda worth: (-worth.effect.beyond(0), -worth.effect.value))
    return found, unweighed


def _peers(match: Match, kind: str, piece: Piece) -> list[Piece]:
    group = partial(match.play.peers, kind)
    if (own := group(piece)) is None:
        return []
    present = (other for other in match.pack.of(kind) if other["count"])  # A kit lacks some.
    return [other for other in present if other is not piece and group(other) == own]


def _fair_share(available: list[int], budget: int) -> int:
    """The most pairs a piece that the budget allows, where rarer pieces need fewer."""
    for done, have in enumerate(sorted(available)):
        share = budget // (len(available) - done)
        if have > share:
            return share
        budget -= have
    return max(available, default=0)


def _replays(
    seed: int, ref: PieceRef, peers: list[Piece], sightings: list[tuple[int, float]]
) -> list[Replay]:
    copies = [peer["count"] for peer in peers]
    picked = Random(f"{seed}/{ref}").choices(peers, copies, k=len(sightings))
    return [(peer["id"], *game) for peer, game in zip(picked, sightings, strict=True)]


def _play(
    runner: Runner, match: Match, seed: int, plans: dict[PieceRef, list[Replay]]
) -> dict[PieceRef, Counter[float]]:
    longest = max(map(len, plans.values()), default=0)
    # Round by round, so that a run which is stopped has weighed every piece a little.
    tasks = (
        (len(part), partial(replay_batch, match, seed, ref, replays[part.start : part.stop]))
        for at in range(0, longest, _ROUND)
        for ref, replays in plans.items()
        for part in runner.cut(range(at, min(at + _ROUND, len(replays))))
    )
    differences: dict[PieceRef, Counter[float]] = {ref: Counter() for ref in plans}
    done, total = 0, sum(map(len, plans.values()))
    for ref, sample in runner.results(tasks):
        differences[ref].update(sample)
        done += sample.total()
        runner.tell("Weighing pieces", done, total)
    return differences


def replay_batch(
    match: Match, seed: int, ref: PieceRef, replays: Sequence[Replay]
) -> tuple[PieceRef, Counter[float]]:
    differences: Counter[float] = Counter()
    for peer, games in groupby(sorted(replays), key=lambda replay: replay[0]):
        without = Match(swapped(match.pack, ref, peer), match.setup, match.bots)
        for _, number, merit in games:
            differences[binned(merit - match.merit(without.game(seed, number).outcome))] += 1
    return ref, differences


def swapped(pack: Pack, ref: PieceRef, peer: str) -> Pack:
    kind, old = ref[0], pack.piece(*ref)
    new = pack.piece(kind, peer) | {key: old[key] for key in ("id", "name", "count", "origin")}
    pieces = [new if piece is old else piece for piece in pack.of(kind)]
    return replace(pack, pieces={**pack.pieces, kind: pieces})
