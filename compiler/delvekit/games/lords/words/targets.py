"""Whom a step can be aimed at (L85), and the verbs that are aimed."""

from delvekit import abilities
from delvekit.abilities import SAME, Amount, Pool, Role, Written, neighbours
from delvekit.engine import Flow
from delvekit.games.lords.state import Invader, seat_name
from delvekit.games.lords.words.scene import Scene
from delvekit.games.lords.words.voice import ONE_OF_CLASS, Voice
from delvekit.phrases import Noun, Pattern, any_of, phrase

_SELECTED = {
    "each": Noun(Pattern("every adventurer")),
    "choose": Noun(Pattern("any adventurer")),
    "random": Noun(Pattern("a random adventurer")),
}
_SPARED = {"front": Pattern("the front one"), **ONE_OF_CLASS}


def _position(name: str, places: slice, noun: Pattern) -> Role[Scene, Voice]:
    """Nobody, where it is empty (L86)."""
    return Role(name, "adventurer", lambda scene: scene.lord.party[places], lambda _: Noun(noun))


def _same(scene: Scene) -> list[Invader]:
    return [each for each in scene.lord.party if each is scene.chosen]


def _seat_names(scene: Scene) -> list[str]:
    return [seat_name(seat) for seat in range(len(scene.moves.lords))]


ROLES: list[Role[Scene, Voice]] = [
    _position("front", slice(1), Pattern("the front adventurer")),
    _position("second", slice(1, 2), Pattern("the second adventurer")),
    _position("rear", slice(-1, None), Pattern("the rear adventurer")),
    Role(SAME, "adventurer", _same, lambda _: Noun(Pattern("the same one"))),
    *neighbours(_seat_names),
]
POOLS: list[Pool[Scene, Voice]] = [
    Pool("adventurer", "adventurer", lambda scene: scene.lord.party, lambda _, how: _SELECTED[how])
]


class Aimed(abilities.Aimed[Scene, Voice, Invader]):
    """A verb that does so much to adventurers, and may spare some of them with `except`."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.spared: list[str] = written.data.get("except", [])
        self.is_lethal = self.value == "remaining"
        self.amount = Amount(0 if self.is_lethal else self.value, self.field, written.reader)
        self.parts = self.amount.parts

    def admits(self, scene: Scene, who: Invader) -> bool:
        spared = self.spared
        return not spared or not (
            who.role in spared or ("front" in spared and who is scene.lord.party[0])
        )

    def suits(self, scene: Scene, who: Invader) -> bool:
        return (
            self.target.name != "choose" and not self.target.ranks
        ) or who.key not in scene.battle.immune

    def candidates(self, scene: Scene, for_later: bool = False) -> list[Invader]:
        battle = scene.battle
        if battle.won:
            return []
        if battle.taunted and scene.creature:
            return [front for front in scene.lord.party[:1] if self.admits(scene, front)]
        return super().candidates(scene, for_later)

    def targets(self, scene: Scene, blow: int | None) -> Flow[list[Invader]]:
        """Whoever is alone in being hit is `same` from now on, picked or not."""
        scene.blow = blow
        aimed = (yield from self.aim(scene)) if self.target.picks else self.candidates(scene)
        scene.chosen = aimed[0] if len(aimed) == 1 else None
        return aimed

    def singles_out(self) -> bool:
        return self.target.name not in ("each", SAME) and self.target.number == 1

    def matters(self, scene: Scene) -> bool:
        """A step on `same` is no reason to act: the step that singles them out must be."""
        return bool(self.candidates(scene))

    def is_whole(self, scene: Scene) -> bool:
        return self.awaits_pick(scene) or self.matters(scene)

    def whom(self, voice: Voice) -> str:
        who = self.target.noun(voice)
        if not self.spared:
            return str(who)
        spared = any_of([_SPARED[word] for word in self.spared])
        if self.target.selector == "random":
            return phrase("{who} other than {spared}", who=who, spared=spared)
        if self.target.selector:
            return phrase("{who} but {spared}", who=who, spared=spared)
        return phrase("{who} unless that is {spared}", who=who, spared=spared)
