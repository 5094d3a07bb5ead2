"""Verbs that change a throw, or what it costs."""

from delvekit.games.fighter.scene import ALL, Scene
from delvekit.games.fighter.words.triggers import (
    HEROES,
    IN_A_FIGHT,
    MONSTERS,
    THROWN,
    VOCABULARY,
    FighterVerb,
    Voice,
)


@VOCABULARY.word
class AddDamage(FighterVerb):
    name = "add_damage"
    triggers = THROWN
    holders = HEROES + MONSTERS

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
class MultiplyDamage(FighterVerb):
    name = "multiply_damage"
    triggers = ("hits",)
    holders = HEROES + MONSTERS

    def act(self, scene: Scene) -> None:
        scene.thrown.multiplier *= self.value

    def say(self, voice: Voice) -> str:
        times = {2: "double", 3: "triple"}.get(self.value)
        return f"{times} the section" if times else f"multiply the section by {self.value}"


@VOCABULARY.word
class SetSection(FighterVerb):
    name = "set_section"
    triggers = ("hits",)

    def act(self, scene: Scene) -> None:
        scene.thrown.section = max(scene.thrown.section, self.value)

    def matters(self, scene: Scene) -> bool:
        return bool(scene.thrown.section < self.value)

    def say(self, voice: Voice) -> str:
        return f"count a lower section as {self.value}"


@VOCABULARY.word
class ThrowAgain(FighterVerb):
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
class Prevent(FighterVerb):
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
class Reflect(FighterVerb):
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
