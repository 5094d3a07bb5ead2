"""What is known of a dungeon as it stands, and which dungeons a piece comes up in."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from delvekit.api.play import setup_for
from delvekit.balance.expectations import MEASURES, Expectation
from delvekit.balance.measures.statistics import Estimate, mean
from delvekit.balance.verdicts import verdict
from delvekit.diagnostics import Fault, UsageError
from delvekit.games import get_game
from delvekit.keyword_names import KEYWORDS
from delvekit.pack import Pack, Piece
from delvekit.pack.keywords import as_written, with_abilities
from delvekit.workshop.measuring.gauge import Gauge, Reading

BROKEN = "The games wait until the set's errors are mended."
_MOST_TRIED, _MOST_SHOWN = 12, 3


class Figures(NamedTuple):
    reading: Reading
    expected: list[tuple[Fault, bool]]
    """How it stands with each range that it expects, and whether that is stale."""
    is_busy: bool

    @property
    def state(self) -> str:
        reading = self.reading
        if reading.is_stale:
            return "stale"
        if reading.results is None and reading.verdicts is None:
            return "waiting"
        return "growing" if reading.is_busy else "fresh"

    @property
    def score(self) -> Estimate | None:
        """A player's, on average, where players compete."""
        results = self.reading.results
        if results is None or results.cooperative or not results.tally.mean_scores:
            return None
        return mean(results.tally.mean_scores, results.games)


def glance(gauge: Gauge, pack: Pack | None, id: str, of: Hashable = "") -> Figures:
    """`pack` is None while the set has errors. `of` tells a draft's figures from the set's."""
    if pack is None:
        return Figures(gauge.pause((of, id), BROKEN), [], False)
    try:
        reading = gauge.read((of, id), pack, setup_for(pack, dungeon=id))
    except UsageError as error:
        reading = gauge.pause((of, id), str(error))
    return Figures(reading, [], reading.is_busy)


def figures_of(gauge: Gauge, pack: Pack | None, id: str) -> Figures:
    """With its expectations, each of which may be for a table of its own."""
    reading, expected, is_busy = glance(gauge, pack, id)
    if pack is None or reading.fault:
        return Figures(reading, [], False)
    dungeon = pack.piece("dungeons", id)
    for place in range(len(dungeon.get("expect", ()))):
        expectation = Expectation(pack, dungeon, place)
        with suppress(UsageError):  # The check says why its table cannot be set.
            its = gauge.read(("expect", id, place), pack, expectation.setup())
            is_busy |= its.is_busy
            if results := its.results:
                expected += [
                    (verdict(expectation, measure, results.match, results.tally), its.is_stale)
                    for measure in MEASURES
                    if measure in expectation.stated
                ]
    return Figures(reading, expected, is_busy)


def with_draft(pack: Pack, kind: str, id: str | None, draft: Piece) -> Pack:
    """The set as it would play with a draft in the place of a piece, or as one more."""
    pieces = dict(as_written(pack.pieces))
    (piece,) = as_written({kind: [draft]})[kind]
    listed = list(pieces.get(kind, ()))
    ids = [each["id"] for each in listed]
    if id in ids:
        listed[ids.index(id)] = piece | {"id": id}
    elif piece["id"] not in ids:
        listed.insert(len(pack.own(kind)), piece)
    return replace(pack, pieces=with_abilities(pieces | {kind: listed}))


def dungeons_with(pack: Pack, kind: str, id: str) -> list[Piece]:
    """The first few in which a piece can come up: the set's own, or else those that it uses."""
    if get_game(pack.game).play is None:
        return []
    if kind == "dungeons":
        return [each for each in pack.of(kind) if each["id"] == id]
    tried = pack.own("dungeons") or pack.of("dungeons")
    tried = sorted(tried, key=lambda dungeon: id not in _words_in(dungeon))[:_MOST_TRIED]
    wanted = _bearers(pack, id) if kind == KEYWORDS else {(kind, id)}
    found = (each for each in tried if not wanted.isdisjoint(_met_in(pack, each["id"])))
    return list(islice(found, _MOST_SHOWN))


def _bearers(pack: Pack, keyword: str) -> set[tuple[str, str]]:
    return {
        (kind, piece["id"])
        for kind, pieces in pack.pieces.items()
        for piece in pieces
        if kind != KEYWORDS and keyword in _words_in(piece)
    }


@lru_cache(maxsize=2 * _MOST_TRIED)
def _met_in(pack: Pack, dungeon: str) -> set[tuple[str, str]]:
    try:
        setup = setup_for(pack, dungeon=dungeon)
        return set(get_game(pack.game).played().kit(pack, setup, True).copies())
    except UsageError:
        return set()


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _words_in(each)
