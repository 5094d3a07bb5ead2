"""Dungeon Party's vocabulary. Importing a module of words adds them to it."""

from delvekit.games.party.words import conditions, counters, fighting, plights, tossing
from delvekit.games.party.words.triggers import VOCABULARY, PartyAbility

__all__ = ["VOCABULARY", "PartyAbility", "conditions", "counters", "fighting", "plights", "tossing"]
