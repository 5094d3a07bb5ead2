"""The pets that a step can be aimed at, what it can do to them, and what it can ask of them."""

from delvekit.abilities import SAME, AimedAmount, OfSomeone, Pool, Role, Selector, Words
from delvekit.games.petz.state import Pet
from delvekit.games.petz.words.nouns import DIET_NAMES
from delvekit.games.petz.words.scene import Scene
from delvekit.games.petz.words.voice import THE_PET, Voice
from delvekit.pack import Pack
from delvekit.phrases import Noun, Pattern, Said, a, any_of, phrase

_PICKED = Pattern("that pet")
_SELECTED: dict[Selector, Noun] = {
    "each": Noun(Pattern("each of your pets")),
    "choose": Noun(Pattern("a pet of yours that you choose"), known_as=_PICKED),
    "random": Noun(Pattern("a pet of yours picked at random"), known_as=_PICKED),
}


def _if_kept(scene: Scene, wanted: object) -> list[Pet]:
    """An earlier step may have lost it."""
    return [pet for pet in scene.player.pets if pet is wanted]


ROLES: list[Role[Scene, Voice]] = [
    Role("self", "pet", lambda scene: _if_kept(scene, scene.pet), lambda _: THE_PET, "pet"),
    Role(SAME, "pet", lambda scene: _if_kept(scene, scene.chosen), lambda _: Noun(_PICKED)),
]
POOLS: list[Pool[Scene, Voice]] = [
    Pool("pet", "pet", lambda scene: scene.player.pets, lambda _, how: _SELECTED[how])
]


class OfSuffering(AimedAmount[Scene, Voice, Pet]):
    """Z103."""

    def suits(self, scene: Scene, who: Pet) -> bool:
        return self.amount.of(scene) > 0

    def could_follow(self, scene: Scene, who: Pet) -> bool:
        return True

    def tokens(self, voice: Voice) -> str:
        one = self.amount.plural(
            "{n} [suffering] suffering",
            "{n} [suffering] suffering",
        )
        return self.amount.each(one, voice)


class Suffer(OfSuffering):
    name = "suffer"

    def apply(self, scene: Scene, who: Pet) -> None:
        scene.moves.suffer(scene.player, who, self.amount.of(scene), self.ability.holder.name)

    def tell(self, who: Noun, voice: Voice) -> Said:
        return who.does("{who} gains {what}", "{who} gain {what}", what=self.tokens(voice))


class Soothe(OfSuffering):
    name = "soothe"

    def suits(self, scene: Scene, who: Pet) -> bool:
        return who.suffering > 0 and super().suits(scene, who)

    def apply(self, scene: Scene, who: Pet) -> None:
        n, name = min(who.suffering, self.amount.of(scene)), self.ability.holder.name
        who.suffering -= n
        scene.log("soothed", "{pet} loses {n} suffering: {name}.", pet=who.name, n=n, name=name)

    def tell(self, who: Noun, voice: Voice) -> Said:
        return who.does("{who} loses {what}", "{who} lose {what}", what=self.tokens(voice))


class OfPet(OfSomeone[Scene, Voice]):
    def pet(self, scene: Scene) -> Pet:
        return scene.candidate if isinstance(scene.candidate, Pet) else scene.pet


class Diet(OfPet):
    name, roles = "diet", ("pet",)

    def holds(self, scene: Scene) -> bool:
        return scene.moves.diet(self.pet(scene)) in self.value

    def say(self, voice: Voice, negated: bool) -> str:
        eater = a(any_of([DIET_NAMES[diet] for diet in self.value]))
        if negated:
            return phrase("{pet} is not {eater}", pet=self.noun(THE_PET), eater=eater)
        return phrase("{pet} is {eater}", pet=self.noun(THE_PET), eater=eater)

    def never(self, pack: Pack) -> str | None:
        typical = pack.figures["typical"]["pets"]["diet"]
        diets = {pet.get("diet", typical) for pet in pack.of("pets")}
        return "no pet has that diet" if diets and diets.isdisjoint(self.value) else None


class Mutated(OfPet):
    name, roles = "mutated", ("pet",)

    def holds(self, scene: Scene) -> bool:
        return bool(self.pet(scene).mutations) is self.value

    def say(self, voice: Voice, negated: bool) -> str:
        if self.value == negated:
            return phrase("{pet} is not mutated", pet=self.noun(THE_PET))
        return phrase("{pet} is mutated", pet=self.noun(THE_PET))


WORDS: Words = (Suffer, Soothe, Diet, Mutated)
