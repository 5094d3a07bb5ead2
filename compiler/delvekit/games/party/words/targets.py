"""Whom a step can be aimed at, and the verbs that are aimed."""

from collections.abc import Sequence
from typing import ClassVar, Final

from delvekit import abilities
from delvekit.abilities import (
    BEARER,
    SAME,
    Amount,
    Pool,
    Role,
    Selector,
    Written,
    any_kind,
    the_same,
)
from delvekit.games.party.state import Character, Fighter, Monster
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.voice import THE_HERO, Voice
from delvekit.phrases import YOU, Noun, Pattern, Said, a, phrase

_PICKED: Final = Pattern("that character")


def _monster(scene: Scene) -> list[Monster]:
    return [scene.table.monster] if scene.table.monster else []


def _itself(scene: Scene) -> Sequence[Fighter]:
    return [scene.bearer] if scene.bearer else _monster(scene)


def _character(scene: Scene) -> list[Character]:
    return [scene.character] if scene.character else []


def _attacker(scene: Scene) -> list[Character]:
    return [scene.attack.attacker] if scene.attack else []


def _leftwards(scene: Scene) -> list[Character]:
    return scene.table.clockwise(scene.character or scene.user)[1:]


def _everyone(scene: Scene) -> list[Character]:
    return scene.table.clockwise(scene.user)


def _weakest_first(scene: Scene) -> list[Character]:
    """A tie goes to the first clockwise, and nobody is asked."""
    return sorted(_everyone(scene), key=lambda who: who.hp)


def _to_the_left(voice: Voice) -> Noun:
    return Noun(phrase("the character to {whose} left", whose=voice.character.possessive))


def selected(voice: Voice, selector: Selector, other: bool, noun: str = "") -> Noun:
    """`each other Elf`, `a character of your choice`."""
    noun = noun or phrase("character")
    if selector == "each":
        return Noun(
            phrase("each other {noun}", noun=noun) if other else phrase("each {noun}", noun=noun)
        )
    some = phrase("another {noun}", noun=noun) if other else a(noun)
    if selector == "random":
        return Noun(phrase("{someone} picked at random", someone=some), known_as=_PICKED)
    if voice.bearer is YOU:
        return Noun(phrase("{someone} of your choice", someone=some), known_as=_PICKED)
    return Noun(phrase("{someone} of the party's choice", someone=some), known_as=_PICKED)


ROLES: Final[list[Role[Scene, Voice]]] = [
    Role("self", BEARER, _itself, lambda voice: voice.itself(), "self"),
    Role("character", "character", _character, lambda voice: voice.character, "character"),
    Role("attacker", "character", _attacker, lambda voice: voice.attacker(), "attacker"),
    Role("monster", "monster", _monster, lambda voice: voice.monster, "monster"),
    Role("hero", "character", lambda scene: [scene.table.the_hero()], lambda voice: THE_HERO),
    Role("left", "character", _leftwards, _to_the_left, "character"),
    Role(
        "weakest",
        "character",
        _weakest_first,
        lambda _: Noun(phrase("the character with the least HP")),
    ),
    Role(SAME, "character", the_same, lambda voice: Noun(_PICKED)),
]
POOLS: Final[list[Pool[Scene, Voice]]] = [
    Pool("character", "character", _everyone, lambda voice, how: selected(voice, how, False)),
    Pool(
        "ally",
        "character",
        lambda scene: _everyone(scene)[1:],
        lambda voice, how: selected(voice, how, True),
        "character",
    ),
]


class Aimed(abilities.Aimed[Scene, Voice, Fighter]):
    """A verb that is done to a character, and perhaps to the monster."""

    kinds: ClassVar[tuple[str, ...]] = ("character",)
    rescues: ClassVar[bool] = False
    """Whether it works on the one whose fall it answers (P79)."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.only: list[str] = self.target.data.get("only", [])

    def fits(self, who: Character) -> bool:
        """Whether it would do anything to this character."""
        return who.stands

    def admits(self, scene: Scene, who: Fighter) -> bool:
        return not self.only or scene.moves.coaster(who.coaster).is_any_of(self.only)

    def suits(self, scene: Scene, who: Fighter) -> bool:
        when = self.ability.when
        if isinstance(who, Monster):
            return who.hp > 0 or (self.rescues and when == "dies")
        if self.rescues and when == "knocked_out" and who is scene.character and not who.hp:
            return who.away is None and self.target.name in ("self", "character", "hero")
        return self.fits(who)

    def could_follow(self, scene: Scene, who: Fighter) -> bool:
        return isinstance(who, Character) and who.stands

    def plain_noun(self) -> str:
        """What a selector picks, where that is not just a character."""
        return any_kind(self.only)

    def say(self, voice: Voice) -> Said:
        target, selector = self.target, self.target.selector
        if selector is None or target.pool is None:
            return self.tell(target.noun(voice), voice)
        who = selected(voice, selector, target.pool.name == "ally", self.plain_noun())
        return self.tell(who, voice)


class AimedAmount(Aimed):
    """An aimed verb whose value is an amount."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.amount = Amount(self.value, self.field, written.reader)
        self.parts = self.amount.parts

    def matters(self, scene: Scene) -> bool:
        return bool(self.amount.of(scene)) and super().matters(scene)


def a_character(who: Fighter) -> Character:
    """For verbs that the lint keeps away from the monster."""
    assert isinstance(who, Character)
    return who
