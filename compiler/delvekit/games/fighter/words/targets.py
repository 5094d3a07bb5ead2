"""Whom a step can be aimed at, and which cards may have a verb."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from delvekit.abilities import BEARER, SAME, Pool, Problem, Role, Selector, Subject, Verb, the_same
from delvekit.games.fighter.state import Hero, Monster
from delvekit.games.fighter.words.scene import Scene
from delvekit.games.fighter.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Noun, Pattern

_PICKED = Pattern("that hero")
_SELECTED: dict[Selector, Noun] = {
    "each": Noun(Pattern("every hero")),
    "choose": Noun(Pattern("a hero of your choice")),
    "random": Noun(Pattern("a hero picked at random")),
}


def _monster(scene: Scene) -> list[Monster]:
    return [scene.table.monster] if scene.table.monster else []


def _itself(scene: Scene) -> Sequence[Subject]:
    return _monster(scene) if scene.bearer is None else [scene.table.heroes[scene.bearer]]


def _thrower(scene: Scene) -> list[Hero]:
    return [scene.table.heroes[scene.throw.hero]] if scene.throw else []


ROLES: list[Role[Scene, Voice]] = [
    Role("self", BEARER, _itself, lambda voice: voice.bearer),
    Role("thrower", "hero", _thrower, lambda voice: Noun(Pattern("the thrower")), "die"),
    Role("monster", "monster", _monster, lambda voice: voice.monster, "monster"),
    Role(SAME, "hero", the_same, lambda voice: Noun(_PICKED)),
]
POOLS: list[Pool[Scene, Voice]] = [
    Pool("hero", "hero", lambda scene: scene.table.heroes, lambda voice, how: _SELECTED[how])
]


class FighterVerb(Verb[Scene, Voice]):
    bearers: ClassVar[tuple[str, ...]] = ("hero",)
    """Whose cards may have it."""

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if self.ability.holder.bearer in self.bearers:
            return super().problems(pack)
        whose = "heroes and equipment" if "hero" in self.bearers else "monsters and bosses"
        return [Problem(self.field, "misplaced-verb", f"`{self.name}` is for {whose} only.")]
