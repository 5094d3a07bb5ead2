"""One Deck Dungeon's vocabulary: what it declares to the shared words, and its own."""

from functools import lru_cache

from delvekit.abilities import Ability, Declarations, Spellings, Vocabulary, compared
from delvekit.games.onedeck.pieces import Power, all_powers, granted_power
from delvekit.games.onedeck.words import (
    aside,
    boxes,
    conditions,
    dice,
    health_and_time,
    standing,
    tolls,
)
from delvekit.games.onedeck.words.contents import Contents
from delvekit.games.onedeck.words.costs import RESOURCES
from delvekit.games.onedeck.words.effects import HOSTING
from delvekit.games.onedeck.words.quantities import QUANTITIES, EventAmount
from delvekit.games.onedeck.words.targets import POOLS, ROLES
from delvekit.games.onedeck.words.triggers import SUPPLIES, TRIGGERS
from delvekit.games.onedeck.words.voice import Voice
from delvekit.pack import Pack, Source

_UNCOVERED = {"box": "uncovered_box", "armor": "uncovered_armor"}
_OLDER = Spellings(
    tests={
        "xp_at_least": compared("xp", "at_least"),
        "open_doors_at_least": compared("open_door", "at_least"),
        "damage_at_least": compared("damage", "at_least"),
        "uncovered": lambda what: [{_UNCOVERED[what]: {"at_least": 1}}],
        "hearts_at_least": compared("hearts", "at_least"),
        "time_at_least": compared("time", "at_least"),
    },
    targets={"any": {"choose": "hero"}, "each": {"each": "hero"}},
    quantities={"damage_taken": "amount"},
    examples={"uncovered": "armor"},
)
VOCABULARY = Vocabulary(
    Declarations(
        TRIGGERS, SUPPLIES, ROLES, POOLS, QUANTITIES, RESOURCES, _OLDER, contents=Contents()
    ),
    [
        *conditions.WORDS,
        *dice.WORDS,
        *aside.WORDS,
        *standing.WORDS,
        *tolls.WORDS,
        *health_and_time.WORDS,
        *boxes.WORDS,
    ],
    HOSTING,
)
VOCABULARY.game.quantities["amount"] = EventAmount(VOCABULARY.game.quantities["amount"])


def all_abilities(pack: Pack) -> list[Ability]:
    return [power.ability for power in all_powers(pack, VOCABULARY)]


@lru_cache(maxsize=4)
def _powers(pack: Pack) -> dict[Source, Power]:
    return {power.ability.source: power for power in reversed(all_powers(pack, VOCABULARY))}


def voice_of(pack: Pack, ability: Ability) -> Voice:
    if ability.holder.is_granted:
        return Voice(pack, granted_power(ability))
    return Voice(pack, _powers(pack)[ability.source])
