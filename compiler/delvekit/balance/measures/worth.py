"""What a piece is worth: games in which it came up, played again from there without it.

In the replay one of its peers, picked at random, takes its place under its id. So piles keep
their size and order, and the two games are the same until the piece is first seen. That a game
is replayed therefore says nothing about how it goes on, as it would in a correlation: a treasure
that lies deep in a dungeon is held by winners without making any.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from operator import itemgetter
from random import Random

from delvekit.balance.measures.statistics import Estimate, mean, rate_change
from delvekit.balance.runner.batches import Runner
from delvekit.balance.runner.match import Match
from delvekit.balance.runner.replays import Sighting, replayed
from delvekit.balance.runner.tally import Tally, Watch, binned
from delvekit.engine import PieceRef
from delvekit.pack import Pack, Piece

FEWEST_PAIRS = 10
USUAL_MOST_PAIRS = 500
USUAL_FEWEST_PAIRS = 12
_USUAL_MARGIN = 0.03
_FEWEST_TO_STOP = 100
_ROUND = 50
Replay = tuple[str, Sighting]
"""The peer's id, and the game as it was."""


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


def watch_for(match: Match, pairs: int | None) -> Watch:
    """What the main run must keep for `weigh`. Only so many games are marked, to bound memory."""
    if pairs == 0:
        return Watch()
    pack = match.pack
    pieces = [
        (kind, piece) for kind in pack.pieces if kind != "dungeons" for piece in pack.of(kind)
    ]
    own = [(kind, piece) for kind, piece in pieces if pack.is_own(piece)]
    marked = frozenset((kind, piece["id"]) for kind, piece in own or pieces)
    return Watch(pairs or USUAL_MOST_PAIRS, marked, match.play.usual_games)


def weigh(
    runner: Runner, match: Match, seed: int, tally: Tally, pairs: int | None, budget: int
) -> tuple[list[Worth], list[Unweighed]]:
    """The set's own pieces, or all if none came up.

    With `pairs` None they share the budget, and each stops once its worth is known well enough.
    """
    pack, margin = match.pack, 0.0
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
        if tally.games >= match.play.usual_games:
            pairs = max(pairs, USUAL_FEWEST_PAIRS)
        margin = _USUAL_MARGIN if match.play.cooperative else 0.0
    plans, unweighed = {}, []
    for ref, others in peers.items():
        sightings = tally.sightings[ref][:pairs]
        if others and len(sightings) >= FEWEST_PAIRS:
            plans[ref] = _replays(seed, ref, others, sightings)
        else:
            why = "no other piece can take its place"
            if others:
                flag = "--games" if tally.seen[ref] < FEWEST_PAIRS else "--worth"
                why = f"too few games: ask for more with {flag}"
            unweighed.append(Unweighed(*ref, pack.piece(*ref)["name"], why))
    differences = _play(runner, match, seed, plans, margin)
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
    seed: int, ref: PieceRef, peers: list[Piece], sightings: list[Sighting]
) -> list[Replay]:
    copies = [peer["count"] for peer in peers]
    picked = Random(f"{seed}/{ref}").choices(peers, copies, k=len(sightings))
    return [(peer["id"], game) for peer, game in zip(picked, sightings, strict=True)]


def _play(
    runner: Runner, match: Match, seed: int, plans: dict[PieceRef, list[Replay]], margin: float
) -> dict[PieceRef, Counter[float]]:
    """Round by round, so that a run which is stopped has weighed every piece a little."""
    differences: dict[PieceRef, Counter[float]] = {ref: Counter() for ref in plans}
    done, at = 0, 0
    while not runner.stopped:
        left = {ref: plans[ref][at:] for ref in plans if not _is_known(differences[ref], margin)}
        # By peer, since the rules with each peer in place take as long to make as a game to play.
        now = {ref: sorted(rest[:_ROUND], key=itemgetter(0)) for ref, rest in left.items() if rest}
        if not now:
            break
        total, so_far = done + sum(map(len, left.values())), Counter[float]()
        for ref, sample in runner.results(
            (len(part), partial(replay_batch, match, seed, ref, replays[part.start : part.stop]))
            for ref, replays in now.items()
            for part in runner.cut(range(len(replays)))
        ):
            so_far.update(sample)
            if so_far.total() == len(now[ref]):  # A part would hold only some of its peers.
                differences[ref].update(so_far)
                so_far.clear()
            done += sample.total()
            runner.tell("Weighing pieces", done, total)
        at += _ROUND
    _without.cache_clear()
    return differences


def _is_known(sample: Counter[float], margin: float) -> bool:
    pairs = sample.total()
    return bool(margin) and pairs >= _FEWEST_TO_STOP and rate_change(sample, pairs).margin <= margin


def replay_batch(
    match: Match, seed: int, ref: PieceRef, replays: Sequence[Replay]
) -> tuple[PieceRef, Counter[float]]:
    return ref, Counter(
        binned(game.merit - replayed(_without(match, ref, peer), seed, game))
        for peer, game in replays
    )


@lru_cache(maxsize=100)
def _without(match: Match, ref: PieceRef, peer: str) -> Match:
    other = Match(swapped(match.pack, ref, peer), match.setup, match.bots)
    other.rules.borrow_from(match.rules)
    return other


def swapped(pack: Pack, ref: PieceRef, peer: str) -> Pack:
    kind, old = ref[0], pack.piece(*ref)
    new = pack.piece(kind, peer) | {key: old[key] for key in ("id", "name", "count", "origin")}
    pieces = [new if piece is old else piece for piece in pack.of(kind)]
    return replace(pack, pieces={**pack.pieces, kind: pieces})
