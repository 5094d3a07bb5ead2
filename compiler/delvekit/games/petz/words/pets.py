"""The pets that a step can be aimed at, what it can do to them, and what it can ask of them."""

from delvekit.abilities import SAME, AimedAmount, OfSomeone, Pool, Role, Selector, Words
from delvekit.diagnostics import several
from delvekit.games.petz.state import Pet
from delvekit.games.petz.words.nouns import DIET_NAMES
from delvekit.games.petz.words.scene import Scene
from delvekit.games.petz.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Noun, Pattern, Plural, Said, a, any_of, phrase

_PICKED = Pattern("that pet")
_SELECTED: dict[Selector, Noun] = {
    "each": Noun(Pattern("each of your pets")),
    "choose": Noun(Pattern("a pet of yours that you choose"), known_as=_PICKED),
    "random": Noun(Pattern("a pet of yours picked at random"), known_as=_PICKED),
}
_OTHERS: dict[Selector, Noun] = {
    "each": Noun(Pattern("each of your other pets")),
    "choose": Noun(Pattern("another pet of yours that you choose"), known_as=_PICKED),
    "random": Noun(Pattern("another pet of yours picked at random"), known_as=_PICKED),
}
_NEIGHBOURS: dict[Selector, Noun] = {
    "each": Noun(Pattern("each neighbouring pet")),
    "choose": Noun(Pattern("a neighbouring pet that you choose"), known_as=_PICKED),
    "random": Noun(Pattern("a neighbouring pet picked at random"), known_as=_PICKED),
}


def _others(scene: Scene) -> list[Pet]:
    return [pet for pet in scene.player.pets if pet is not scene.occasion.pet]


def _neighbours(scene: Scene) -> list[Pet]:
    """Those on plots that share a side with its own."""
    columns, home = scene.moves.pack.figures["plots"]["columns"], scene.pet.plot

    def apart(one: int, other: int) -> int:
        (y, x), (v, u) = divmod(one, columns), divmod(other, columns)
        return int(abs(y - v) + abs(x - u))

    housed = [(pet, pet.plot) for pet in scene.player.pets if pet.plot is not None]
    return [pet for pet, at in housed if home is not None and apart(home, at) == 1]


def _if_kept(scene: Scene, wanted: object) -> list[Pet]:
    """An earlier step may have lost it."""
    return [pet for pet in scene.player.pets if pet is wanted]


def _itself(scene: Scene) -> list[Pet]:
    return [scene.pet] if scene.pet.is_vacancy else _if_kept(scene, scene.pet)


ROLES: list[Role[Scene, Voice]] = [
    Role("self", "pet", _itself, lambda voice: voice.pet, "pet"),
    Role(SAME, "pet", lambda scene: _if_kept(scene, scene.chosen), lambda _: Noun(_PICKED)),
]
POOLS: list[Pool[Scene, Voice]] = [
    Pool("pet", "pet", lambda scene: scene.player.pets, lambda _, how: _SELECTED[how]),
    Pool("other_pet", "pet", _others, lambda _, how: _OTHERS[how], "pet"),
    Pool("neighbour", "pet", _neighbours, lambda _, how: _NEIGHBOURS[how], "pet"),
]
POOLS[0].whole, POOLS[1].whole = Pattern("your pets"), Pattern("your other pets")
POOLS[1].bare = Plural("other pet of yours", "other pets of yours")
POOLS[0].foremost = Plural("your {extreme} pet", "your {n} {extreme} pets")
POOLS[1].foremost = Plural("your {extreme} other pet", "your {n} {extreme} other pets")
POOLS[2].foremost = Plural("the {extreme} neighbouring pet", "the {n} {extreme} neighbouring pets")
POOLS[2].bare = Plural("neighbouring pet", "neighbouring pets")


class OnAPet(AimedAmount[Scene, Voice, Pet]):
    """Z103, Z109."""

    kinds = ("pet",)

    def suits(self, scene: Scene, who: Pet) -> bool:
        return self.amount.of(scene) > 0 and scene.player.keeps(who)

    def could_follow(self, scene: Scene, who: Pet) -> bool:
        return True


class OfSuffering(OnAPet):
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


_MUTATIONS = Plural("{n} [mutation] mutation", "{n} [mutation] mutations")
_MANURE = Plural("{n} [manure] manure", "{n} [manure] manure")
_SIZES = Plural("{n} size", "{n} sizes")


class Mutate(OnAPet):
    name = "mutate"

    def apply(self, scene: Scene, who: Pet) -> None:
        scene.moves.mutate(scene.player, who, self.amount.of(scene))

    def tell(self, who: Noun, voice: Voice) -> Said:
        what = self.amount.say(_MUTATIONS, voice)
        return who.does("{who} gains {what}", "{who} gain {what}", what=what)


class Cure(OnAPet):
    name = "cure"

    def suits(self, scene: Scene, who: Pet) -> bool:
        return who.mutations > 0 and super().suits(scene, who)

    def apply(self, scene: Scene, who: Pet) -> None:
        n, name = min(who.mutations, self.amount.of(scene)), self.ability.holder.name
        who.mutations -= n
        lost = several(n, "mutation")
        scene.log("cured", "{pet} loses {n}: {name}.", pet=who.name, n=lost, name=name)

    def tell(self, who: Noun, voice: Voice) -> Said:
        what = self.amount.say(_MUTATIONS, voice)
        return who.does("{who} loses {what}", "{who} lose {what}", what=what)


class Grow(OnAPet):
    name = "grow"

    def suits(self, scene: Scene, who: Pet) -> bool:
        return who.size < scene.moves.pack.figures["sizes"]["full"] and super().suits(scene, who)

    def apply(self, scene: Scene, who: Pet) -> None:
        scene.moves.grow(scene.player, who, self.amount.of(scene))

    def tell(self, who: Noun, voice: Voice) -> Said:
        what = self.amount.say(_SIZES, voice)
        return who.does("{who} grows {what}", "{who} grow {what}", what=what)


class Soil(OnAPet):
    name = "soil"

    def suits(self, scene: Scene, who: Pet) -> bool:
        return who.plot is not None and super().suits(scene, who)

    def apply(self, scene: Scene, who: Pet) -> None:
        scene.moves.soil(scene.player, who, self.amount.of(scene))

    def tell(self, who: Noun, voice: Voice) -> Said:
        what = self.amount.say(_MANURE, voice)
        return who.does("{who} makes {what}", "{who} make {what}", what=what)


class Scrub(Soil):
    name = "scrub"

    def suits(self, scene: Scene, who: Pet) -> bool:
        is_there = self.amount.of(scene) > 0 if who.is_vacancy else super().suits(scene, who)
        return is_there and scene.player.plot_of(who).manure > 0

    def apply(self, scene: Scene, who: Pet) -> None:
        plot, name = scene.player.plot_of(who), self.ability.holder.name
        n = min(plot.manure, self.amount.of(scene))
        plot.manure -= n
        scene.log("cleaned", "{pet}'s cage loses {n} manure: {name}.", pet=who.name, n=n, name=name)

    def tell(self, who: Noun, voice: Voice) -> Said:
        what = self.amount.say(_MANURE, voice)
        if who is voice.pet and voice.is_on_a_cage:
            return phrase("clear {what} from this cage", what=what)
        return phrase("clear {what} from the cage of {pet}", what=what, pet=who.object)


class OfPet(OfSomeone[Scene, Voice]):
    def pet(self, scene: Scene) -> Pet:
        return scene.candidate if isinstance(scene.candidate, Pet) else scene.pet


class Diet(OfPet):
    name = "diet"
    roles = ("pet",)

    def holds(self, scene: Scene) -> bool:
        return scene.moves.diet(self.pet(scene)) in self.value

    def say(self, voice: Voice, negated: bool) -> str:
        eater = a(any_of([DIET_NAMES[diet] for diet in self.value]))
        if negated:
            return phrase("{pet} is not {eater}", pet=self.noun(voice.pet), eater=eater)
        return phrase("{pet} is {eater}", pet=self.noun(voice.pet), eater=eater)

    def never(self, pack: Pack) -> str | None:
        typical = pack.figures["typical"]["pets"]["diet"]
        diets = {pet.get("diet", typical) for pet in pack.of("pets")}
        return "no pet has that diet" if diets and diets.isdisjoint(self.value) else None


class Mutated(OfPet):
    name = "mutated"
    roles = ("pet",)

    def holds(self, scene: Scene) -> bool:
        return bool(self.pet(scene).mutations) is self.value

    def say(self, voice: Voice, negated: bool) -> str:
        if self.value == negated:
            return phrase("{pet} is not mutated", pet=self.noun(voice.pet))
        return phrase("{pet} is mutated", pet=self.noun(voice.pet))


WORDS: Words = (Suffer, Soothe, Mutate, Cure, Grow, Soil, Scrub, Diet, Mutated)
