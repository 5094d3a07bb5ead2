"""What cages, add-ons and artifacts can do (Z83, Z92–Z98), each verb beside its wording."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar, TypeAlias

from delvekit.diagnostics import series
from delvekit.dialect import Ability, Acting, Condition, Cost, Problem, Trigger, Verb, Vocabulary
from delvekit.dialect.english import a, several
from delvekit.games.petz.formulas import number
from delvekit.games.petz.state import EATS
from delvekit.pack import Pack

if TYPE_CHECKING:
    from delvekit.games.petz.referee import Scene

PetzAbility: TypeAlias = "Ability[Scene, None]"
_PET = frozenset({"pet"})
CAGE_TRIGGERS = [
    Trigger(need, f"The pet in the cage has {need} needs to resolve.", _PET)
    for need in ("hunger", "poop", "play", "anger", "magic")
]
ARTIFACT_TRIGGERS = [
    Trigger("acquired", "The artifact is taken from the market."),
    Trigger("before_draw", "Each round, before its owner draws needs."),
    Trigger("care", "Each round, as its owner reveals their needs."),
    Trigger("exhibition", "Its owner is scored in an exhibition that is not final."),
    Trigger("ageing", "Each round, before food spoils."),
]
OPENINGS = {
    **{each.name: (f"at {each.name}",) * 2 for each in CAGE_TRIGGERS},
    "acquired": ("when you take this", "when you take this"),
    "before_draw": ("each round, before you draw needs", "before you draw needs"),
    "care": ("each round", "for one round"),
    "exhibition": ("in each exhibition but the final ones", "in an exhibition that is not final"),
    "ageing": ("before food spoils", "before food spoils"),
}
"""How each moment is said: of an ability that always works, and of one that works once."""
VOCABULARY: Vocabulary[Scene, None] = Vocabulary(
    [*CAGE_TRIGGERS, *ARTIFACT_TRIGGERS], {"pet": "pet in a cage"}
)


def one_food(food: str) -> str:
    return "vegetable" if food == "vegetables" else food


class Meeting(Verb["Scene", None]):
    """Takes care of some of the need that is being resolved."""

    wording: ClassVar[str]

    def act(self, scene: Scene) -> None:
        scene.unmet = max(0, scene.unmet - self.value)

    def matters(self, scene: Scene) -> bool:
        return scene.unmet > 0

    def say(self, voice: None) -> str:
        return self.wording.format(self.value)


@VOCABULARY.word
class AddStrength(Meeting):
    name, triggers, wording = "add_strength", ("anger",), "+{} [strength] strength"


@VOCABULARY.word
class AddAntimagic(Meeting):
    name, triggers, wording = "add_antimagic", ("magic",), "+{} [antimagic] antimagic"


@VOCABULARY.word
class Amuse(Meeting):
    name, triggers, wording = "amuse", ("play",), "meets {} [play] play"


@VOCABULARY.word
class Absorb(Meeting):
    name, triggers, wording = "absorb", ("poop",), "absorbs {} new [manure] manure"


@VOCABULARY.word
class Feed(Verb["Scene", None]):
    name, triggers = "feed", ("hunger",)

    def act(self, scene: Scene) -> None:
        scene.unmet -= self.matters(scene)

    def matters(self, scene: Scene) -> bool:
        return scene.unmet > 0 and self.value in EATS[scene.diet]

    def say(self, voice: None) -> str:
        return f"meets 1 [hunger] hunger with [{self.value}] {self.value}"


@VOCABULARY.word
class ExtraCard(Verb["Scene", None]):
    """A hand keeps its size from round to round, so one more card is one more for good."""

    name, triggers = "extra_card", ("acquired",)

    def act(self, scene: Scene) -> Acting:
        return scene.referee.draw_needs(scene.player, [self.value])

    def say(self, voice: None) -> str:
        return f"draw an extra [{self.value}] {self.value} card for good"


@VOCABULARY.word
class Hold(Verb["Scene", None]):
    name, triggers = "hold", ("acquired",)

    def act(self, scene: Scene) -> None:
        scene.tile.food = self.value

    def problems(self, ability: PetzAbility, pack: Pack) -> Iterable[Problem]:
        holds = [verb for verb in ability.steps.verbs if isinstance(verb, Hold)]
        if self in holds[:-1]:
            message = "`hold` does nothing here: an artifact holds one food, and a later one wins."
            hint = "Offer the foods with `one_of`."
            yield Problem(self.field, "does-nothing", message, hint, "warning")

    def say(self, voice: None) -> str:
        return f"put 1 unspoiling [{self.value}] {one_food(self.value)} on it"


@VOCABULARY.word
class Preserve(Verb["Scene", None]):
    name, triggers = "preserve", ("ageing",)

    def act(self, scene: Scene) -> Acting | None:
        return scene.preserve() if self.matters(scene) else None

    def matters(self, scene: Scene) -> bool:
        return not scene.tile.food and any(map(any, scene.player.food.values()))

    def say(self, voice: None) -> str:
        return "you may move 1 food on to this if it is empty; there it never spoils"


@VOCABULARY.word
class Redraw(Verb["Scene", None]):
    name, triggers = "redraw", ("before_draw",)

    def act(self, scene: Scene) -> Acting:
        return scene.redraw(self.value)

    def matters(self, scene: Scene) -> bool:
        return bool(scene.player.hand)

    def say(self, voice: None) -> str:
        return f"you may exchange up to {several(self.value, 'need card')}, each within its colour"


@VOCABULARY.word
class Clean(Verb["Scene", None]):
    name, triggers = "clean", ("care",)

    def act(self, scene: Scene) -> None:
        scene.player.shovels.append(self.value)

    def say(self, voice: None) -> str:
        return (
            f"one idle [imp] imp may clear up to {self.value} [manure] manure at any moments of "
            "care and exhibition, from occupied cages too"
        )


@VOCABULARY.word
class Guard(Verb["Scene", None]):
    name, triggers = "guard", ("care",)

    def act(self, scene: Scene) -> None:
        scene.player.guards += self.value

    def say(self, voice: None) -> str:
        who = (
            f"up to {self.value} idle [imp] imps may each" if self.value > 1 else "an idle imp may"
        )
        return f"{who} add 1 [strength] strength or 1 [antimagic] antimagic to a cage, unhurt"


@VOCABULARY.word
class DoubleImp(Verb["Scene", None]):
    name, triggers = "double_imp", ("care",)

    def act(self, scene: Scene) -> None:
        scene.player.doubles += self.value

    def say(self, voice: None) -> str:
        who = f"{self.value} [imp] imps count" if self.value > 1 else "one [imp] imp counts"
        return f"{who} twice at cleaning, playing, catching or guarding, but never at earning"


@VOCABULARY.word
class Influence(Verb["Scene", None]):
    name, triggers = "influence", ("exhibition",)

    def act(self, scene: Scene) -> None:
        scene.bonuses.append(
            (scene.referee.pieces.gear("artifacts", scene.tile.id).name, self.value)
        )

    def say(self, voice: None) -> str:
        return f"score {number(self.value, True)}"


@VOCABULARY.word
class Diet(Condition["Scene", None]):
    name, roles = "diet", ("pet",)

    def holds(self, scene: Scene) -> bool:
        return scene.diet in self.value

    def say(self, voice: None, negated: bool = False) -> str:
        return f"the pet is {'not ' * negated}{a(series(self.value, 'or'))}"

    def never(self, ability: PetzAbility, pack: Pack) -> str | None:
        typical = pack.figures["typical"]["pets"]["diet"]
        diets = {pet.get("diet", typical) for pet in pack.of("pets")}
        return "no pet has that diet" if diets and diets.isdisjoint(self.value) else None


@VOCABULARY.word
class SizeAtLeast(Condition["Scene", None]):
    name, roles = "size_at_least", ("pet",)

    def holds(self, scene: Scene) -> bool:
        return scene.pet is not None and scene.pet.size >= self.value

    def say(self, voice: None, negated: bool = False) -> str:
        return f"the pet is {'below size {}' if negated else 'size {} or more'}".format(self.value)

    def never(self, ability: PetzAbility, pack: Pack) -> str | None:
        full = pack.figures["sizes"]["full"]
        return f"pets stop growing at size {full}" if self.value > full else None


@VOCABULARY.word
class Mutated(Condition["Scene", None]):
    name, roles = "mutated", ("pet",)

    def holds(self, scene: Scene) -> bool:
        return bool(scene.pet and scene.pet.mutations) is self.value

    def say(self, voice: None, negated: bool = False) -> str:
        return f"the pet is {'not ' * (self.value == negated)}mutated"


@VOCABULARY.word
class Gold(Cost["Scene", None]):
    name = "gold"

    def affordable(self, scene: Scene) -> bool:
        return bool(scene.player.gold - sum(g.gold for g in scene.player.groups) >= self.value)

    def act(self, scene: Scene) -> None:
        scene.player.gold = max(0, scene.player.gold - self.value)

    def say(self, voice: None) -> str:
        return f"you may pay {self.value} [gold] gold"
