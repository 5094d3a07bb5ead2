"""Dungeon Lords' vocabulary: what it declares to the shared words, and its own."""

from functools import lru_cache

from delvekit.abilities import Ability, Data, Declarations, Spellings, Vocabulary, compared
from delvekit.games.lords.pieces import Box
from delvekit.games.lords.words import (
    dues,
    fighting,
    goods,
    labour,
    party,
    quantities,
    rivalry,
    spells,
    staff,
)
from delvekit.games.lords.words.contents import CONTENTS, THE_PLAYER
from delvekit.games.lords.words.effects import HOSTING
from delvekit.games.lords.words.targets import POOLS, ROLES
from delvekit.games.lords.words.triggers import SUPPLIES, TRIGGERS
from delvekit.pack import Pack


def _has(wanted: str | Data) -> list[Data]:
    """`has: {gold: 2}` is the released spelling. Anything else is a filter."""
    if isinstance(wanted, str) or wanted.keys().isdisjoint(quantities.HOLDINGS):
        return [{"has": wanted}]
    return [{what: {"at_least": n}} for what, n in wanted.items()]


_OLDER = Spellings(
    tests={
        "has": _has,
        "players_at_least": compared("players", "at_least"),
    },
    targets={"all": {"each": "adventurer"}, "chosen": {"choose": "adventurer"}},
    examples={"has": {"gold": 2}},
)
VOCABULARY = Vocabulary(
    Declarations(
        TRIGGERS,
        SUPPLIES,
        [*ROLES, THE_PLAYER],
        POOLS,
        [*quantities.QUANTITIES, *party.TRAITS, staff.WAGE],
        goods.RESOURCES,
        _OLDER,
        contents=CONTENTS,
    ),
    [
        *goods.WORDS,
        *dues.WORDS,
        *labour.WORDS,
        *fighting.WORDS,
        *spells.WORDS,
        *quantities.WORDS,
        *party.WORDS,
        *staff.WORDS,
        *rivalry.WORDS,
    ],
    HOSTING,
)


@lru_cache(maxsize=16)
def box_of(pack: Pack) -> Box:
    return Box(pack, VOCABULARY)


def all_abilities(pack: Pack) -> list[Ability]:
    return box_of(pack).abilities
