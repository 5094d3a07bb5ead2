"""A tally broken down by ending, seat, piece and ability."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import fsum

from delvekit.abilities import Ability
from delvekit.balance.measures.statistics import Estimate, mean, rate
from delvekit.balance.runner.tally import Tally
from delvekit.engine import PieceRef
from delvekit.games import get_game
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import plain


@dataclass(frozen=True)
class Ending:
    where: str
    share: Estimate
    """Of all games, those that were lost here."""


@dataclass(frozen=True)
class Danger:
    """Both figures are of the games in which the piece came up."""

    kind: str
    id: str
    name: str
    last_blow: Estimate
    harm: Estimate


@dataclass(frozen=True)
class Seat:
    bot: str
    wins: Estimate
    score: Estimate
    edge: int
    """1 or -1 if it wins more or less than its share, allowing for the number of seats; else 0."""


@dataclass(frozen=True)
class Points:
    reason: str
    points: Estimate
    """For one player in one game."""


@dataclass(frozen=True)
class IdleAbility:
    kind: str
    id: str
    name: str
    ability: str
    fires: Estimate
    """Of the games in which its piece came up."""


@dataclass(frozen=True)
class Pick:
    kind: str
    id: str
    name: str
    chosen: Estimate
    """Of the games in which it was offered."""


def endings(tally: Tally) -> list[Ending]:
    """In the order of play, as far as the lengths of the games show it."""
    stages = sorted(tally.defeats.items(), key=lambda item: (mean(item[1]).value, item[0]))
    return [Ending(where, rate(lengths.total(), tally.games)) for where, lengths in stages]


def dangers(pack: Pack, tally: Tally) -> list[Danger]:
    """The surely deadliest first, so that one unlucky meeting does not top the list."""
    found = [
        Danger(*ref, piece["name"], rate(tally.last_blows[ref], n), mean(tally.harm[ref], n))
        for ref, piece in _pieces(pack)
        if ref in tally.harm and (n := tally.seen[ref])
    ]
    return sorted(found, key=lambda each: (-each.last_blow.beyond(0), -each.harm.value))


def seats(tally: Tally, bots: tuple[str, ...]) -> list[Seat]:
    wins = [fsum(s * n for s, n in tally.shares[seat].items()) for seat in range(len(bots))]
    fair = fsum(wins) / tally.games / len(bots)
    found = []
    for seat, bot in enumerate(bots):
        # Two seats' shares mirror each other, so they make one comparison.
        off = rate(wins[seat], tally.games, len(bots) if len(bots) > 2 else 1).beyond(fair)
        score = mean(tally.scores[seat], tally.games)
        found.append(Seat(bot, rate(wins[seat], tally.games), score, (off > 0) - (off < 0)))
    return found


def points(tally: Tally) -> list[Points]:
    found = [Points(reason, mean(sample, tally.games)) for reason, sample in tally.points.items()]
    return sorted(found, key=lambda each: (-each.points.value, each.reason))


def idle_abilities(pack: Pack, tally: Tally) -> list[IdleAbility]:
    """Those that never fired though their piece came up: the set's own, most often met, first."""
    found = []
    for ability in get_game(pack.game).abilities(pack):
        kind, id, _ = ability.source
        seen = tally.seen[kind, id]
        if seen and not tally.fired[ability.source] and not _is_only_manual(ability):
            name = pack.piece(kind, id)["name"]
            found.append(IdleAbility(kind, id, name, _label(ability), rate(0, seen)))
    return sorted(found, key=lambda each: (_is_used(pack, each.kind, each.id), -each.fires.n))


def _is_only_manual(ability: Ability) -> bool:
    return bool(ability.manual) and not ability.steps.verbs


def _label(ability: Ability) -> str:
    if "name" in ability.data:
        return str(ability.data["name"])
    steps = (str(step + 1) if isinstance(step, int) else step for step in ability.source.field)
    place = " ".join(steps).replace("abilities", "ability").replace("_", " ")
    return f"{place} (when: {ability.when})" if "when" in ability.data else place


def picks(pack: Pack, tally: Tally) -> list[Pick]:
    """Every piece that was offered, the least wanted first."""
    found = [
        Pick(*ref, piece["name"], rate(tally.chosen[ref], tally.offered[ref]))
        for ref, piece in _pieces(pack)
        if tally.offered[ref]
    ]
    return sorted(
        found,
        key=lambda each: (each.chosen.value, _is_used(pack, each.kind, each.id), -each.chosen.n),
    )


def unsimulated(pack: Pack, tally: Tally) -> list[str]:
    """The manual rules that came up, or that stand on a piece which did."""
    found = set(tally.manual)
    for ability in get_game(pack.game).abilities(pack):
        kind, id, _ = ability.source
        if ability.manual and tally.seen[kind, id]:
            name, text = pack.piece(kind, id)["name"], plain(ability.manual)
            if not any(name in rule and rule.endswith(text) for rule in tally.manual):
                found.add(f"{name}: {text}")
    return sorted(found)


def _is_used(pack: Pack, kind: str, id: str) -> bool:
    return not pack.is_own(pack.piece(kind, id))


def _pieces(pack: Pack) -> Iterator[tuple[PieceRef, Piece]]:
    for kind, pieces in pack.pieces.items():
        for piece in pieces:
            yield (kind, piece["id"]), piece
