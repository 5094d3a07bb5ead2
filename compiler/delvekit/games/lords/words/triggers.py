"""When abilities resolve. Only a room says when: every other piece has one moment."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, TypeAlias

from delvekit.diagnostics import FieldPath
from delvekit.dialect import Ability, Amount, Trigger, Verb, Vocabulary, Word
from delvekit.games.lords.scene import Scene, Voice

Effect: TypeAlias = Ability[Scene, Voice]
Words: TypeAlias = Vocabulary[Scene, Voice]

_PARTY = frozenset({"party"})
VOCABULARY: Words = Vocabulary(
    [
        Trigger("order", "A minion uses an order space."),
        Trigger("production", "The owner runs a room."),
        Trigger("event", "A special event strikes each player in turn."),
        Trigger("battle", "A battle starts in this room.", _PARTY),
        Trigger("trap", "A trap springs.", _PARTY),
        Trigger("spell", "The invaders cast the combat card's spell.", _PARTY),
        Trigger("attack", "A creature uses one of its modes.", _PARTY),
        Trigger("scoring", "The game ends with this room unconquered.", frozenset({"titles"})),
    ],
    {"party": "invading party", "titles": "award of titles"},
)

IN_SEASON = ("order", "production", "event")
DEFENDING = ("battle", "trap", "attack")
IN_BATTLE = (*DEFENDING, "spell")
IN_PLAY = (*IN_SEASON, *IN_BATTLE)


class Step(Verb[Scene, Voice]):
    fast: ClassVar[bool] = False
    """It alters the creature step, so a spell that has it is fast (L99)."""


class Measured(Step):
    """A step whose value is an amount."""

    def __init__(self, data: Mapping[str, Any], field: FieldPath, vocabulary: Words) -> None:
        super().__init__(data, field, vocabulary)
        self.amount = Amount(self.value, self.field, vocabulary)

    def parts(self) -> Iterable[Word[Scene, Voice]]:
        return self.amount.parts()
