"""Dungeon Fighter's vocabulary. Importing a module of words adds them to it."""

from delvekit.games.fighter.words import attack, conditions, monsters, party
from delvekit.games.fighter.words.triggers import VOCABULARY, FighterAbility

__all__ = ["VOCABULARY", "FighterAbility", "attack", "conditions", "monsters", "party"]
