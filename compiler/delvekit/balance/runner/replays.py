"""Playing a game again from where a piece first appears in it, and no further than it matters.

A game is the same with any piece in another's place until that piece appears. So a replay starts
at the last boundary before then. Once the piece has gone for good, a replay that comes to the
same state with the same luck ahead has rejoined the first game, and must end as that did.
"""

import re
import zlib
from bisect import bisect_right
from functools import lru_cache
from hashlib import blake2b
from random import Random
from typing import Any, NamedTuple

import msgspec

from delvekit.balance.runner.match import Match, game_seed
from delvekit.engine import Event, Log, Luck, Outcome, PieceRef, Played
from delvekit.engine.bots import UNSEEDED, bot_seed, looks_at, play_phase, uses_random
from delvekit.engine.codec import decode

SIGHTS = frozenset(("met", "offered", "chosen", "harmed"))
"""The events that show that a piece has come up."""
_MOST_JOINS = 3


class Mark(NamedTuple):
    """A game at a boundary between phases. Many are kept, so they are packed small."""

    state: bytes
    luck: bytes
    draws: tuple[int, ...]
    """How much of its own randomness each bot has used."""
    surplus: dict[str, float] | None = None
    """That of its `Luck`, where it is kept."""


class Join(NamedTuple):
    """A boundary after which a piece plays no part."""

    digest: bytes
    luck: bytes
    """How far along each stream the game is, of those that it goes on to use."""


class Sighting(NamedTuple):
    """A game in which a piece came up."""

    number: int
    merit: float
    start: Mark | None = None
    """None to replay it from the beginning."""
    joins: tuple[Join, ...] = ()


class _Counted(Random):
    """Knows how far it has got, which is far less to keep than its state."""

    def __init__(self, seed: str, draws: int) -> None:
        super().__init__(seed)
        self.draws = 0
        self.getrandbits(32 * draws)

    def random(self) -> float:
        self.draws += 2
        return super().random()

    def getrandbits(self, k: int, /) -> int:
        self.draws += (k + 31) // 32
        return super().getrandbits(k)


class _Game:
    """Played a phase at a time. Bots are made anew at a mark, as they are after an undo."""

    def __init__(
        self,
        match: Match,
        seed: int,
        log: Log,
        start: Mark | None = None,
        keeps_surplus: bool = False,
    ) -> None:
        self.rules, self.log = match.rules, log
        if start:
            plain = msgspec.json.decode(zlib.decompress(start.state))
            self.state = decode(plain, self.rules.state_type)
        else:
            self.state = self.rules.begin()
        self.luck = Luck(seed, _unpacked(start.luck) if start else None)
        if keeps_surplus:
            self.luck.surplus = dict(start.surplus or {}) if start else {}
        makers = [match.play.bot(name) for name in match.bots]
        self.randoms = [
            _Counted(bot_seed(seed, seat), start.draws[seat] if start else 0)
            if uses_random(maker)
            else None
            for seat, maker in enumerate(makers)
        ]
        self.bots = [
            maker(self.rules.facts(), random or UNSEEDED)
            for maker, random in zip(makers, self.randoms, strict=True)
        ]
        self.looks = looks_at(self.rules, self.state, makers)

    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.state)

    def play_phase(self) -> int:
        return play_phase(self.rules.phase(self.state, self.log), self.bots, self.looks, self.luck)

    def draws(self) -> tuple[int, ...]:
        return tuple([random.draws if random else 0 for random in self.randoms])


class Trail:
    """One game played whole, and how it stood at each boundary."""

    def __init__(
        self,
        match: Match,
        seed: int,
        number: int,
        is_charted: bool = True,
        keeps_surplus: bool = False,
    ) -> None:
        game = _Game(match, game_seed(seed, number), Log(False, is_charted), None, keeps_surplus)
        self.luck = luck = game.luck
        self._stood: list[tuple[bytes, dict[str, int], tuple[int, ...]]] = []
        self._surpluses: list[dict[str, float] | None] = []
        self._told: list[int] = []
        decisions = 0
        while (outcome := game.outcome()) is None:
            self._stood.append((msgspec.json.encode(game.state), dict(luck.used), game.draws()))
            self._surpluses.append(dict(luck.surplus) if luck.surplus else None)
            self._told.append(len(game.log.events))
            decisions += game.play_phase()
        self.played = Played(outcome, game.log.events, decisions)
        self._number, self._merit, self._used = number, match.merit(outcome), luck.used
        self._rejoins = match.play.rejoins
        self._marks: dict[int, Mark] = {}
        self._joins: dict[int, Join] = {}

    def before(self, piece: PieceRef) -> Mark | None:
        """The last boundary up to which the piece played no part, even if it never came up."""
        events, first = self.played.events, len(self.played.events)
        for at, event in enumerate(events):
            if event.kind in SIGHTS and event.data["piece"] == piece:
                first = at
                break
        begins = self._beginning(piece[1], first)
        return self._mark(begins) if begins else None

    def sightings(self, wanted: frozenset[PieceRef]) -> dict[PieceRef, Sighting]:
        first: dict[PieceRef, int] = {}
        last: dict[PieceRef, int] = {}
        events: list[Event] = self.played.events
        for at, event in enumerate(events):
            if event.kind in SIGHTS and (piece := event.data["piece"]) in wanted:
                first.setdefault(piece, at)
                last[piece] = at
        return {piece: self._sighting(piece[1], at, last[piece]) for piece, at in first.items()}

    def _beginning(self, id: str, first: int) -> int:
        begins, drawn = bisect_right(self._told, first) - 1, _drawn(id)
        while begins and drawn.search(self._stood[begins][0]):
            begins -= 1
        return begins

    def _sighting(self, id: str, first: int, last: int) -> Sighting:
        begins, ends = self._beginning(id, first), bisect_right(self._told, last) - 1
        gone = len(self._stood)
        while self._rejoins and gone > ends + 1 and id.encode() not in self._stood[gone - 1][0]:
            gone -= 1
        joins = tuple(map(self._join, range(gone, len(self._stood))[:_MOST_JOINS]))
        return Sighting(self._number, self._merit, self._mark(begins) if begins else None, joins)

    def _mark(self, at: int) -> Mark:
        if at not in self._marks:
            state, used, draws = self._stood[at]
            self._marks[at] = Mark(
                zlib.compress(state, 1), _packed(used), draws, self._surpluses[at]
            )
        return self._marks[at]

    def _join(self, at: int) -> Join:
        if at not in self._joins:
            state, used, draws = self._stood[at]
            ahead = {s: used.get(s, 0) for s, end in self._used.items() if end > used.get(s, 0)}
            self._joins[at] = Join(_digest(state, draws), _packed(ahead))
        return self._joins[at]


def replayed(match: Match, seed: int, sighting: Sighting) -> float:
    """The merit of the game in this match, which has another piece in the seen one's place."""
    log = Log(is_read=False, is_counted=False)
    game = _Game(match, game_seed(seed, sighting.number), log, sighting.start)
    joins = dict(sighting.joins)
    while (outcome := game.outcome()) is None:
        game.play_phase()
        if joins and (ahead := joins.get(_digest(msgspec.json.encode(game.state), game.draws()))):
            used = game.luck.used
            if all(used.get(stream, 0) == place for stream, place in _unpacked(ahead).items()):
                return sighting.merit
    return match.merit(outcome)


def played_on(
    match: Match, seed: int, number: int, start: Mark | None, is_counted: bool
) -> tuple[Played, Luck]:
    """What is left of a game after a mark, and the luck of the whole of it."""
    log, decisions = Log(is_read=False, is_counted=is_counted), 0
    game = _Game(match, game_seed(seed, number), log, start, keeps_surplus=True)
    while (outcome := game.outcome()) is None:
        decisions += game.play_phase()
    return Played(outcome, log.events, decisions), game.luck


@lru_cache(maxsize=256)
def _drawn(id: str) -> re.Pattern[bytes]:
    """A piece may be drawn, and looked at, before it comes into play. In a pile it is a key."""
    return re.compile(re.escape(msgspec.json.encode(id)) + rb"(?!:)")


def _digest(state: bytes, draws: tuple[int, ...]) -> bytes:
    return blake2b(state + repr(draws).encode(), digest_size=12).digest()


def _packed(luck: dict[str, int]) -> bytes:
    return msgspec.json.encode(luck)


def _unpacked(luck: bytes) -> Any:
    return msgspec.json.decode(luck)
