"""Steps that would be printed, and would do nothing where they are written."""

from typing import Any

from delvekit.dialect import Count, Word
from delvekit.games.onedeck.words.pool import Discard
from delvekit.games.onedeck.words.triggers import DeckAbility, foe_of

_NO_TIME = "time does not pass in the boss fight"


def why_idle(word: Word[Any, Any], ability: DeckAbility) -> tuple[str, str] | None:
    """The reason, and what to write instead."""
    foe, name = foe_of(ability), word.name
    if isinstance(word, Count):
        if foe in ("card", "floor") and name in ("wound", "uncovered_skull"):
            return "only the boss fight has any", "Count `uncovered_box` or `floor`."
        if foe == "boss" and name == "open_door":
            return "the boss fight has no doors", "Count `wound` or `level`."
    elif foe == "boss" and name in ("spend_time", "add_time"):
        return _NO_TIME, f"Use `{'damage' if name == 'spend_time' else 'add_hearts'}`."
    elif foe == "boss" and name == "prevent" and "time" in word.value:
        return _NO_TIME, "Prevent `hearts`."
    elif foe == "card" and name == "doors":
        return "a foe's rule ends before the party explores again", "Put it on a floor."
    elif name == "add_door" and ability.when == "explores":
        return "exploring has just filled every place", "Make room with `doors`, on a floor."
    elif name == "add_door" and ability.when == "descends":
        return "the doors are shuffled away as the party descends", "Use `when: floor_starts`."
    elif isinstance(word, Discard) and (word.value, word.to) == ("it", "partner"):
        return "the die just rolled is not the partner's", "Use `discard: 1`."
    return None
