"""The moments at which abilities resolve, and how a rule speaks of them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from delvekit.diagnostics import FieldPath
from delvekit.dialect import Ability, Amount, Trigger, Verb, Vocabulary, Word

if TYPE_CHECKING:
    from delvekit.games.onedeck.scene import Scene


@dataclass(frozen=True)
class Voice:
    has_hero: bool
    """Whether one hero is in question, to be called "you"."""
    optional: bool = False
    """The rule is a hero's own, so that a number of dice means up to that many."""


DeckAbility: TypeAlias = Ability["Scene", Voice]
DeckVocabulary: TypeAlias = Vocabulary["Scene", Voice]
DeckVerb: TypeAlias = Verb["Scene", Voice]

_HERO, _CARD = frozenset({"hero"}), frozenset({"card"})
_ROLL = _HERO | _CARD

VOCABULARY: DeckVocabulary = Vocabulary(
    [
        Trigger("always", "A standing rule, read as each turn and each encounter begins."),
        Trigger("floor_starts", "A floor begins, the first one included."),
        Trigger("turn_starts", "A turn's opening time has been spent."),
        Trigger("explores", "The party has dealt doors."),
        Trigger("door_opens", "A closed door is turned over.", _CARD),
        Trigger("flees", "The party flees a door that it has just opened.", _CARD),
        Trigger("faced", "An encounter or a boss round begins, before any feat.", _CARD),
        Trigger("before_roll", "A hero is about to roll: the time for feats.", _ROLL),
        Trigger("rolled", "One die has been rolled or rerolled.", _ROLL | {"die"}),
        Trigger("after_roll", "A hero has rolled all their dice, and used no skill yet.", _ROLL),
        Trigger("placing", "A skill or a potion is used, while dice are being placed.", _ROLL),
        Trigger("skill_used", "A hero has used a skill.", _HERO),
        Trigger("consequences", "The uncovered boxes are added up, less prevention.", _CARD),
        Trigger("damaged", "A hero has taken damage.", _HERO),
        Trigger("descends", "The party takes the stairs."),
    ],
    {"hero": "one hero in question", "die": "die just rolled", "card": "encounter card"},
)

RECKONED = ("always", "consequences")
"""Abilities at these triggers only adjust numbers, so that they can be tried out beforehand."""
EVENTS = tuple(name for name in VOCABULARY.triggers if name not in RECKONED)
BETWEEN_ENCOUNTERS = ("floor_starts", "turn_starts", "explores", "door_opens", "flees", "descends")
WITH_DICE = ("rolled", "after_roll", "placing")

OPENINGS = {
    "floor_starts": "as each floor begins",
    "turn_starts": "each turn",
    "explores": "when you explore",
    "door_opens": "when you open a door",
    "flees": "when you flee",
    "faced": "at the start",
    "before_roll": "before rolling",
    "rolled": "for each die rolled",
    "after_roll": "after rolling",
    "skill_used": "for each skill used",
    "damaged": "when you take damage",
    "descends": "when you descend",
}


def foe_of(ability: DeckAbility) -> Literal["card", "floor", "boss"] | None:
    """What the ability is written on. None if it is a feat, a skill or a potion."""
    kind, _, field = ability.source
    if kind == "dungeons":
        return "boss" if "boss" in field else "floor"
    return "card" if kind == "encounters" and field[0] == "abilities" else None


class Aimed(DeckVerb):
    """A verb that is done to a hero, whom `to` names."""

    triggers = EVENTS

    def __init__(self, data: Mapping[str, Any], field: FieldPath, vocabulary: DeckVocabulary):
        super().__init__(data, field, vocabulary)
        self.data = data
        self.to: str | None = data.get("to")

    def needs(self) -> Iterable[tuple[FieldPath, str]]:
        return [((*self.field[:-1], "to"), "hero")] * (self.to in ("self", "partner"))

    def whom(self, voice: Voice) -> str:
        return self.to or ("self" if voice.has_hero else "any")

    def does(self, voice: Voice, verb: str, rest: str) -> str:
        """`roll 1 die`, or `your partner rolls 1 die`."""
        subjects = {"partner": "your partner", "any": "one hero", "each": "each hero"}
        subject = subjects.get(self.whom(voice))
        return f"{subject} {verb}s {rest}" if subject else f"{verb} {rest}"


class Counted(DeckVerb):
    """A verb whose value is an amount."""

    def __init__(self, data: Mapping[str, Any], field: FieldPath, vocabulary: DeckVocabulary):
        super().__init__(data, field, vocabulary)
        self.amount = Amount(self.value, self.field, vocabulary)

    def parts(self) -> Iterable[Word[Scene, Voice]]:
        return self.amount.parts()

    def much(self, voice: Voice, noun: str) -> str:
        return f"{self.amount.times} {noun}{self.amount.each(voice)}"
