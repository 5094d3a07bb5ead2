"""Whom a step can be aimed at, and the verbs that are aimed."""

from typing import ClassVar, Final

from delvekit import abilities
from delvekit.abilities import SAME, Amount, Pool, Role, Written, the_same
from delvekit.games.onedeck.state import Hero
from delvekit.games.onedeck.words.effects import has_a_hero
from delvekit.games.onedeck.words.scene import Scene
from delvekit.games.onedeck.words.triggers import ABOUT_A_HERO, EVENTS
from delvekit.games.onedeck.words.voice import Voice
from delvekit.phrases import YOU, Noun, Pattern, phrase

_HEARD: Final = ("would", "after")
_PICKED: Final = {
    "each": Noun(Pattern("each hero")),
    "choose": Noun(Pattern("one hero")),
    "random": Noun(Pattern("a random hero")),
}


def _partner(scene: Scene) -> list[Hero]:
    return [hero for hero in scene.table.heroes if hero is not scene.hero]


def _you(voice: Voice) -> Noun:
    """A foe that hears of "anyone" goes on to speak of that hero."""
    return Noun(phrase("that hero")) if voice.foe and voice.when in _HEARD else YOU


ROLES: Final[list[Role[Scene, Voice]]] = [
    Role("self", "hero", lambda scene: [scene.owner], _you, "hero"),
    Role("partner", "hero", _partner, lambda voice: Noun(phrase("your partner")), "hero"),
    Role(SAME, "hero", the_same, lambda voice: Noun(phrase("that hero"))),
]
POOLS: Final[list[Pool[Scene, Voice]]] = [
    Pool("hero", "hero", lambda scene: scene.table.heroes, lambda voice, how: _PICKED[how])
]


class Aimed(abilities.Aimed[Scene, Voice, Hero]):
    """A verb that is done to a hero. A hero's rule reaches the partner only if it says so (O69)."""

    triggers: ClassVar[tuple[str, ...] | None] = EVENTS

    def usual_target(self) -> object:
        has_hero = "hero" in self.ability.holder.roles or self.ability.when in ABOUT_A_HERO
        has_hero = has_hero or (self.ability.when in _HEARD and has_a_hero(self.ability))
        return "self" if has_hero else {"choose": "hero"}

    def affects(self, scene: Scene, hero: Hero) -> bool:
        """Whether it would do anything to them. Once it is used, any hero may be picked."""
        return True

    def matters(self, scene: Scene) -> bool:
        heroes = self.candidates(scene)
        return any(self.affects(scene, hero) for hero in heroes) or self.awaits_pick(scene)

    def say(self, voice: Voice) -> str:
        # Every step names its hero anew, so that a bare verb is always for the reader.
        return str(super().say(voice))


class AimedAmount(Aimed):
    """An aimed verb whose value is an amount."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.amount = Amount(self.value, self.field, written.reader)
        self.parts = self.amount.parts
