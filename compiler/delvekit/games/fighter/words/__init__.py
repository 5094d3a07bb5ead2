"""Dungeon Fighter's vocabulary: what it declares to the shared words, and its own."""

from functools import lru_cache

from delvekit.abilities import Ability, Declarations, Spellings, Vocabulary, compared
from delvekit.games.fighter.pieces import Cards
from delvekit.games.fighter.words import aid, attack, conditions, dares, monsters, throws, turns
from delvekit.games.fighter.words.contents import Contents
from delvekit.games.fighter.words.effects import HOSTING
from delvekit.games.fighter.words.quantities import QUANTITIES, RESOURCES
from delvekit.games.fighter.words.targets import POOLS, ROLES
from delvekit.games.fighter.words.triggers import SUPPLIES, TRIGGERS
from delvekit.games.fighter.words.voice import Voice
from delvekit.pack import Pack

_OLDER = Spellings(
    verbs={
        "gain_gold": lambda n: {"gain": {"gold": n}},
        "gain_white_dice": lambda n: {"gain": {"white_dice": n}},
        "gain_equipment": lambda n: {"gain": {"equipment": n}},
        "take_gold": lambda n: {"lose": {"gold": n}},
    },
    tests={
        "section_at_least": compared("section", "at_least"),
        "hp_at_most": compared("hp", "at_most"),
    },
    targets={"chosen": {"choose": "hero"}, "everyone": {"each": "hero"}},
    limits={"once_per_fight": "once_per_encounter"},
)
VOCABULARY = Vocabulary(
    Declarations(
        TRIGGERS, SUPPLIES, ROLES, POOLS, QUANTITIES, RESOURCES, _OLDER, contents=Contents()
    ),
    [
        *conditions.WORDS,
        *attack.WORDS,
        *aid.WORDS,
        *monsters.WORDS,
        *throws.WORDS,
        *turns.WORDS,
        *dares.WORDS,
    ],
    HOSTING,
)


@lru_cache(maxsize=1)
def cards_of(pack: Pack) -> Cards:
    """Shared by the lint and the faces, which go through one pack in turn."""
    return Cards(pack, VOCABULARY)


def all_abilities(pack: Pack) -> list[Ability]:
    return [ability for card in cards_of(pack).every() for ability in card.abilities.values()]


def voice_of(pack: Pack, ability: Ability) -> Voice:
    return Voice(pack, cards_of(pack).holding(ability.source), ability)
