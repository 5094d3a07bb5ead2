"""Dungeon Party's vocabulary: what it declares to the shared words, and its own."""

from functools import lru_cache

from delvekit.abilities import Ability, Declarations, Spellings, compared
from delvekit.games.party.pieces import Coasters
from delvekit.games.party.words import conditions, daring, fighting, plights, summoning, trophies
from delvekit.games.party.words.contents import Contents
from delvekit.games.party.words.delving import (
    ahead,
    borrowing,
    bounces,
    cursing,
    encounters,
    gems,
    getting,
    meddling,
    parting,
    pools,
)
from delvekit.games.party.words.effects import HOSTING, Vocabulary
from delvekit.games.party.words.quantities import QUANTITIES, RESOURCES
from delvekit.games.party.words.targets import POOLS, ROLES
from delvekit.games.party.words.triggers import SUPPLIES, TRIGGERS
from delvekit.pack import Pack

_OLDER = Spellings(
    tests={
        "hp_at_most": compared("hp", "at_most"),
        "monster_hp_at_most": compared("hp", "at_most", of="monster"),
        "counter_at_least": lambda least: [{"counter": k, "at_least": n} for k, n in least.items()],
    },
    targets={"chosen": "same"},
    examples={"counter_at_least": {"wax": 2}},
)
_DELVING = [
    *gems.WORDS, *getting.WORDS, *parting.WORDS, *cursing.WORDS, *bounces.WORDS, *encounters.WORDS,
    *ahead.WORDS, *meddling.WORDS, *borrowing.WORDS,
]  # fmt: skip
VOCABULARY = Vocabulary(
    Declarations(
        TRIGGERS,
        SUPPLIES,
        [*ROLES, *pools.ROLES],
        [*POOLS, *pools.POOLS],
        [*QUANTITIES, gems.QUANTITY, meddling.WORTH],
        [*RESOURCES, gems.RESOURCE],
        _OLDER,
        contents=Contents(),
    ),
    [
        *conditions.WORDS,
        *fighting.WORDS,
        *plights.WORDS,
        *summoning.WORDS,
        *_DELVING,
        *daring.WORDS,
        *trophies.WORDS,
    ],
    HOSTING,
)


@lru_cache(maxsize=1)
def coasters_of(pack: Pack) -> Coasters:
    """Shared by the lint and the faces, which go through one pack in turn."""
    return Coasters(pack, VOCABULARY)


def all_abilities(pack: Pack) -> list[Ability]:
    return list(_abilities(coasters_of(pack)))


@lru_cache(maxsize=1)
def _abilities(coasters: Coasters) -> tuple[Ability, ...]:
    return tuple(coasters.abilities())
