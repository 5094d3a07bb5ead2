"""One Deck Dungeon's vocabulary. Importing a module adds its words."""

from delvekit.games.onedeck.words import conditions, costs, pool, standing, tolls, troubles
from delvekit.games.onedeck.words.triggers import VOCABULARY, DeckAbility, Voice

__all__ = [
    "VOCABULARY", "DeckAbility", "Voice", "conditions", "costs", "pool", "standing", "tolls",
    "troubles",
]  # fmt: skip
