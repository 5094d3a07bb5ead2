"""The coasters that a kit needs beyond its stack: those that abilities name, and spares to draw."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple, TypeAlias

from delvekit.abilities import AnyWord
from delvekit.abilities.language.filters import Filter
from delvekit.engine import Pile
from delvekit.games.party.pieces import Coaster, Level
from delvekit.games.party.setup import STACKED, encounters_of, pile_of
from delvekit.games.party.words import coasters_of
from delvekit.games.party.words.delving.cursing import LayCurse
from delvekit.games.party.words.delving.encounters import (
    AddEncounter,
    AddTreasure,
    Calling,
    SwapMonster,
    level_from,
)
from delvekit.games.party.words.delving.getting import GainTreasure, Shop
from delvekit.pack import Pack, Piece

Copies: TypeAlias = Counter[tuple[str, str]]
_ONCE: Final = ("once_per_dungeon", "single_use")
_ONCE_AN_ENCOUNTER: Final = (
    None, "room_entered", "appears", "battle_starts", "dies", "battle_ends", "treasure_revealed",
    "between_encounters",
)  # fmt: skip
_OFTEN: Final = 3
"""How many times in one battle an ability that can repeat is provided for."""


class Need(NamedTuple):
    kind: str
    level: Level
    copies: int
    which: Filter | None = None


def beyond_the_stack(
    pack: Pack, dungeon: Piece, stacked: Copies, drawn: Copies, pool: bool
) -> tuple[Copies, Copies]:
    """Those to set aside by name, and the spares. Each may call for more in its turn."""
    named: Copies = Counter()
    spares: Copies = Counter()
    seen: set[tuple[str, str]] = set()
    levels = [each.level for each in encounters_of(dungeon)]
    party = sum([n for (kind, _), n in stacked.items() if kind == "characters"])
    while fresh := {k: n for k, n in (stacked + named + spares).items() if k not in seen}:
        seen.update(fresh)
        for ref, copies in fresh.items():
            coaster = coasters_of(pack).get(*ref)
            for word in [word for each in coaster.abilities() for word in each.words()]:
                named |= _named(pack, word)
                for here, times in _occasions(coaster, word, levels).items():
                    for need in _needs(word, here, times * copies, party):
                        spares += spares_for(pack, dungeon, need, drawn + spares, pool)
    return named, spares


def _named(pack: Pack, word: AnyWord) -> Copies:
    if isinstance(word, Calling) and word.named:
        return Counter([("monsters", word.named)])
    if isinstance(word, AddEncounter):
        return Counter(word.named.items())
    if isinstance(word, GainTreasure) and word.named:
        return Counter({("treasures", word.named): pack.piece("treasures", word.named)["count"]})
    return Counter([("rooms", word.value)] if isinstance(word, LayCurse) else [])


def _occasions(coaster: Coaster, word: AnyWord, levels: list[Level]) -> Mapping[Level, int]:
    """How often the word is likely to be carried out, at each level."""
    ability = word.ability
    is_once = ability.limit != "always" or ability.when in _ONCE_AN_ENCOUNTER
    times = 1 if is_once else _OFTEN
    if coaster.level is not None:
        return {coaster.level: times}
    comes_once = ability.when in (None, "game_ends") or ability.limit in _ONCE
    if comes_once or any(power.ability is ability for power in coaster.greets):
        is_by_level = isinstance(word, Calling | AddEncounter) and isinstance(word.level, str)
        return dict.fromkeys(levels if is_by_level else levels[:1], 1)
    return {level: n * times for level, n in Counter(levels).items()}


def _needs(word: AnyWord, here: Level, times: int, party: int) -> Iterator[Need]:
    if isinstance(word, Calling) and not word.named:
        yield Need("monsters", level_from(word.level, here), times)
        if isinstance(word, SwapMonster) and word.is_ahead:  # It may be on the level below.
            yield Need("monsters", level_from(word.level, level_from("higher", here)), times)
    elif isinstance(word, AddEncounter) and here != "boss":
        for kind, part in STACKED.items():
            if kind not in word.named and part not in word.skips:
                yield Need(kind, level_from(word.level, here), times)
    elif isinstance(word, AddTreasure):
        yield Need("treasures", 0, times * word.amount.guess())
    elif isinstance(word, Shop):
        yield Need("treasures", 0, times * word.value, word.which)
    elif isinstance(word, GainTreasure) and not word.named:
        takers = party if word.target.name == "each" else 1
        yield Need("treasures", 0, times * takers * word.amount.guess(), word.which)


def spares_for(pack: Pack, dungeon: Piece, need: Need, taken: Copies, pool: bool) -> Copies:
    """From what the kit does not hold yet, the set's own first."""
    kind, which = need.kind, need.which
    whole = pile_of(pack, dungeon, kind, need.level)
    first, rest = (
        {
            id: n - taken[kind, id]
            for id, n in part.items()
            if n > taken[kind, id] and (which is None or which.matches(kind, pack.piece(kind, id)))
        }
        for part in (whole.first, whole.rest)
    )
    picked = Counter(first | rest) if pool else Pile(first, rest, need.copies).least()
    return Counter({(kind, id): n for id, n in picked.items()})
