"""Verbs that change a throw, or what it costs."""

from collections.abc import Iterable

from delvekit.dialect import Problem
from delvekit.games.fighter.scene import ALL, Scene
from delvekit.games.fighter.words.triggers import (
    HEROES,
    IN_A_FIGHT,
    MONSTERS,
    THROWN,
    VOCABULARY,
    FighterAbility,
    FighterVerb,
    Voice,
)
from delvekit.pack import Pack


class OnTheThrow(FighterVerb):
    """A verb whose work is lost if the die is thrown anew."""

    def problems(self, ability: FighterAbility, pack: Pack) -> Iterable[Problem]:
        yield from super().problems(ability, pack)
        if any(isinstance(verb, Rethrow) for verb in ability.steps.verbs):
            message = f"`{self.name}` does nothing here: `rethrow` sets this throw aside."
            hint = "Give it an ability of its own, or hurt the monster with `damage`."
            yield Problem(self.field, "does-nothing", message, hint, "warning")


@VOCABULARY.word
class AddDamage(OnTheThrow):
    name = "add_damage"
    triggers = THROWN
    holders = HEROES + MONSTERS

    def problems(self, ability: FighterAbility, pack: Pack) -> Iterable[Problem]:
        yield from super().problems(ability, pack)
        if ability.source.kind in MONSTERS and ability.when == "misses":
            message = "`add_damage` does nothing here: a monster acts after a miss's damage."
            hint = "Use `when: hits` for the damage that it takes, or `strike_everyone`."
            yield Problem(self.field, "does-nothing", message, hint, "warning")

    def act(self, scene: Scene) -> None:
        scene.thrown.flat += self.value

    def matters(self, scene: Scene) -> bool:
        return bool(self.value)

    def say(self, voice: Voice) -> str:
        amount = f"{abs(self.value)} {'less' if self.value < 0 else 'more'} damage"
        if voice.when == "misses" and self.value > 0 and not voice.of_monster:
            return f"deal {self.value} damage anyway"
        return f"it takes {amount}" if voice.of_monster else f"deal {amount}"


@VOCABULARY.word
class MultiplyDamage(OnTheThrow):
    name = "multiply_damage"
    triggers = ("hits",)
    holders = HEROES + MONSTERS

    def act(self, scene: Scene) -> None:
        scene.thrown.multiplier *= self.value

    def say(self, voice: Voice) -> str:
        times = {2: "double", 3: "triple"}.get(self.value)
        return f"{times} the section" if times else f"multiply the section by {self.value}"


@VOCABULARY.word
class SetSection(OnTheThrow):
    name = "set_section"
    triggers = ("hits",)

    def act(self, scene: Scene) -> None:
        scene.thrown.section = max(scene.thrown.section, self.value)

    def matters(self, scene: Scene) -> bool:
        return bool(scene.thrown.section < self.value)

    def say(self, voice: Voice) -> str:
        return f"count a lower section as {self.value}"


@VOCABULARY.word
class ThrowAgain(OnTheThrow):
    name = "throw_again"
    triggers = ("hits",)

    def act(self, scene: Scene) -> None:
        scene.thrown.again = True

    def matters(self, scene: Scene) -> bool:
        return not scene.thrown.again

    def say(self, voice: Voice) -> str:
        return "throw once more and add the two sections"


@VOCABULARY.word
class Rethrow(FighterVerb):
    name = "rethrow"
    triggers = THROWN

    def act(self, scene: Scene) -> None:
        scene.thrown.void = True

    def say(self, voice: Voice) -> str:
        return "rethrow the die"


@VOCABULARY.word
class Prevent(OnTheThrow):
    name = "prevent"
    triggers = ("throws", "misses", "struck")

    def act(self, scene: Scene) -> None:
        scene.struck.prevented += ALL if self.value == "all" else self.value

    def matters(self, scene: Scene) -> bool:
        return scene.threat() > 0

    def say(self, voice: Voice) -> str:
        what = "a miss's damage" if voice.when == "throws" else "the damage"
        return f"prevent {what}" if self.value == "all" else f"prevent {self.value} of {what}"


@VOCABULARY.word
class Reflect(OnTheThrow):
    name = "reflect"
    triggers = ("throws", "misses", "struck")

    def act(self, scene: Scene) -> None:
        scene.struck.reflected += ALL if self.value == "all" else self.value

    def matters(self, scene: Scene) -> bool:
        return scene.threat() > scene.struck.reflected

    def say(self, voice: Voice) -> str:
        most = "" if self.value == "all" else f", up to {self.value}"
        return f"deal the damage taken back to the monster{most}"


@VOCABULARY.word
class Damage(FighterVerb):
    name = "damage"
    triggers = IN_A_FIGHT

    def act(self, scene: Scene) -> None:
        scene.referee.wound_monster(self.value)

    def matters(self, scene: Scene) -> bool:
        return scene.table.foe is not None

    def say(self, voice: Voice) -> str:
        return f"deal {self.value} damage to the monster"
