"""The vocabulary of Dungeon Lords. Importing a module adds its words."""

from delvekit.games.lords.words import counts, fighting, goods, spells, works
from delvekit.games.lords.words.counts import Tally
from delvekit.games.lords.words.triggers import VOCABULARY, Effect

__all__ = ["VOCABULARY", "Effect", "Tally", "counts", "fighting", "goods", "spells", "works"]
