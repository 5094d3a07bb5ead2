"""Whom a step can be aimed at, and which cards may have a verb."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from delvekit.abilities import BEARER, SAME, Pool, Problem, Role, Selector, Subject, Verb, the_same
from delvekit.games.fighter.state import Hero, Monster
from delvekit.games.fighter.words.scene import Scene
from delvekit.games.fighter.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Noun, Pattern, Plural, a, phrase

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


def _beside(scene: Scene, step: int) -> list[Hero]:
    """The next conscious hero round from the bearer or, with none, from whoever's turn it is."""
    table = scene.table
    at = scene.bearer
    if at is None:
        at = scene.throw.hero if scene.throw else table.fight.turn
    others = [table.heroes[each] for each in table.awake(at) if each != at]
    return others[:1] if step > 0 else others[-1:]


def _neighbours(scene: Scene) -> list[Hero]:
    left, right = _beside(scene, 1), _beside(scene, -1)
    return left + [hero for hero in right if hero is not left[0]]


def _side(own: Pattern, other: Pattern) -> Callable[[Voice], Noun]:
    return lambda voice: Noun(other if voice.card.acts_alone else own)


def _pool(
    name: str, members: Callable[[Scene], list[Hero]], bare: Plural, needs: str = ""
) -> Pool[Scene, Voice]:
    def noun(voice: Voice, how: Selector) -> Noun:
        one = bare(1)
        if how == "each":
            return Noun(phrase("every {member}", member=one))
        some = phrase("another hero") if name == "ally" else a(one)
        if how == "choose":
            return Noun(phrase("{someone} of your choice", someone=some))
        return Noun(phrase("{someone} picked at random", someone=some))

    pool = Pool(name, "hero", members, noun, needs)
    pool.bare = bare
    return pool


def _allies(scene: Scene) -> list[Hero]:
    return [hero for at, hero in enumerate(scene.table.heroes) if at != scene.bearer]


def _fainted(scene: Scene) -> list[Hero]:
    return [hero for hero in scene.table.heroes if not (hero.hp or hero.eliminated)]


def _leader(scene: Scene) -> list[Hero]:
    return [scene.table.heroes[scene.table.leader]]


_LEFT = _side(Pattern("the hero on your left"), Pattern("the next hero"))
_RIGHT = _side(Pattern("the hero on your right"), Pattern("the previous hero"))
ROLES: list[Role[Scene, Voice]] = [
    Role("self", BEARER, _itself, lambda voice: voice.bearer),
    Role("thrower", "hero", _thrower, lambda voice: Noun(Pattern("the thrower")), "die"),
    Role("monster", "monster", _monster, lambda voice: voice.monster, "monster"),
    Role(SAME, "hero", the_same, lambda voice: Noun(_PICKED)),
    Role("leader", "hero", _leader, lambda voice: Noun(Pattern("the leader"))),
    Role("left", "hero", lambda scene: _beside(scene, 1), _LEFT),
    Role("right", "hero", lambda scene: _beside(scene, -1), _RIGHT),
]
POOLS: list[Pool[Scene, Voice]] = [
    Pool("hero", "hero", lambda scene: scene.table.heroes, lambda voice, how: _SELECTED[how]),
    _pool("ally", _allies, Plural("other hero", "other heroes"), "hero"),
    _pool("neighbour", _neighbours, Plural("neighbouring hero", "neighbouring heroes"), "hero"),
    _pool("fainted", _fainted, Plural("fainted hero", "fainted heroes")),
]


class FighterVerb(Verb[Scene, Voice]):
    bearers: ClassVar[tuple[str, ...]] = ("hero",)
    """Whose cards may have it. A room and a dungeon have a monster's verbs."""

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if (self.ability.holder.bearer or "monster") in self.bearers:
            return super().problems(pack)
        whose = "heroes and equipment" if "hero" in self.bearers else "monsters and bosses"
        return [Problem(self.field, "misplaced-verb", f"`{self.name}` is for {whose} only.")]
