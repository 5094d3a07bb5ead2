"""Verbs that change a throw, or what it costs."""

from collections.abc import Iterable

from delvekit.abilities import Acting, AimedAmount, Amount, Measured, Problem, Words, Written
from delvekit.games.fighter.state import Hero, Monster
from delvekit.games.fighter.words.moves import ALL
from delvekit.games.fighter.words.scene import Asking, Scene
from delvekit.games.fighter.words.targets import FighterVerb
from delvekit.games.fighter.words.triggers import IN_A_FIGHT, THROWN
from delvekit.games.fighter.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Noun, Pattern, Said, phrase


class OnTheThrow(FighterVerb):
    """A verb whose work is lost if the die is thrown anew."""

    def problems(self, pack: Pack) -> Iterable[Problem]:
        yield from super().problems(pack)
        if any(isinstance(verb, Rethrow) for verb in self.ability.steps.verbs):
            message = f"`{self.name}` does nothing here: `rethrow` sets this throw aside."
            hint = "Give it an ability of its own, or hurt the monster with `damage`."
            yield Problem(self.field, "does-nothing", message, hint, "warning")


class AddDamage(OnTheThrow, Measured[Scene, Voice]):
    name = "add_damage"
    triggers = THROWN
    bearers = ("hero", "monster")

    def problems(self, pack: Pack) -> Iterable[Problem]:
        yield from super().problems(pack)
        if self.ability.holder.bearer != "hero" and self.ability.when == "misses":
            message = "`add_damage` does nothing here: a monster acts after a miss's damage."
            hint = "Use `when: hits` for the damage that it takes, or `strike_everyone`."
            yield Problem(self.field, "does-nothing", message, hint, "warning")

    def act(self, scene: Scene) -> None:
        scene.thrown.flat += self.amount.of(scene)
        if scene.stage and scene.bearer is not None:
            scene.thrown.helpers += ((scene.card.kind, scene.card.id),)

    def matters(self, scene: Scene) -> bool:
        return bool(self.amount.of(scene))

    def say(self, voice: Voice) -> str:
        n, is_less, each = self.amount.shown, self.amount.lead < 0, self.amount.each
        more = phrase("{n} less damage", n=n) if is_less else phrase("{n} more damage", n=n)
        if voice.card.acts_alone:
            return phrase("{who} takes {damage}", who=voice.monster, damage=each(more, voice))
        if voice.when == "misses" and self.amount.lead > 0:
            return each(phrase("deal {n} damage anyway", n=n), voice)
        return phrase("deal {damage}", damage=each(more, voice))


class Numbered(FighterVerb):
    """A verb whose amount is a setting, which may be 0 and which no listener changes."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.number = Amount(self.value, self.field, written.reader)
        self.parts = self.number.parts

    def worded(self, pattern: Pattern, voice: Voice, **places: object) -> str:
        return self.number.each(pattern(n=self.number.shown, **places), voice)


class SetDamage(OnTheThrow, Numbered):
    name = "set_damage"
    triggers = ("throws", "hits", "misses")
    bearers = ("hero", "monster")

    def problems(self, pack: Pack) -> Iterable[Problem]:
        yield from super().problems(pack)
        if self.ability.holder.bearer != "hero" and self.ability.when == "misses":
            message = "`set_damage` does not work here: a monster acts after a miss's damage."
            yield Problem(self.field, "misplaced-verb", message, "Use `when: hits`.")

    def act(self, scene: Scene) -> None:
        n, fixed = self.number.of(scene), scene.thrown.fixed
        scene.thrown.fixed = n if fixed is None else min(n, fixed)

    def matters(self, scene: Scene) -> bool:
        return scene.thrown.fixed is None or self.number.of(scene) < scene.thrown.fixed

    def say(self, voice: Voice) -> str:
        if self.value == 0:
            return phrase("the throw deals no damage")
        return self.worded(Pattern("the throw deals exactly {n} damage"), voice)


class MultiplyDamage(OnTheThrow, Numbered):
    name = "multiply_damage"
    triggers = ("hits",)
    bearers = ("hero", "monster")

    def act(self, scene: Scene) -> None:
        scene.thrown.multiplier *= self.number.of(scene)

    def say(self, voice: Voice) -> str:
        if self.value == 2:
            return phrase("double the section")
        if self.value == 3:
            return phrase("triple the section")
        return self.worded(Pattern("multiply the section by {n}"), voice)


class SetSection(OnTheThrow, Numbered):
    name = "set_section"
    triggers = ("hits",)

    def act(self, scene: Scene) -> None:
        scene.thrown.section = max(scene.thrown.section, self.number.of(scene))

    def matters(self, scene: Scene) -> bool:
        return scene.thrown.section < self.number.of(scene)

    def say(self, voice: Voice) -> str:
        return self.worded(Pattern("count a lower section as {n}"), voice)


class ThrowAgain(OnTheThrow):
    name = "throw_again"
    triggers = ("hits",)

    def act(self, scene: Scene) -> None:
        scene.thrown.again = True

    def matters(self, scene: Scene) -> bool:
        return not scene.thrown.again

    def say(self, voice: Voice) -> str:
        return phrase("throw once more and add the two sections")


class Rethrow(FighterVerb):
    name = "rethrow"
    triggers = THROWN

    def act(self, scene: Scene) -> None:
        scene.thrown.void = True

    def say(self, voice: Voice) -> str:
        return phrase("rethrow the die")


class OnTheBlow(OnTheThrow):
    """A verb for so much of a miss's damage, or `all` of it."""

    triggers = ("throws", "misses", "struck")

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.is_all = self.value == "all"
        self.amount = Amount(ALL if self.is_all else self.value, self.field, written.reader)
        self.parts = self.amount.parts


class Prevent(OnTheBlow):
    name = "prevent"

    def act(self, scene: Scene) -> None:
        scene.struck.prevented += self.amount.of(scene)

    def matters(self, scene: Scene) -> bool:
        return scene.threat() > 0 and self.amount.of(scene) > 0

    def say(self, voice: Voice) -> str:
        damage = phrase("a miss's damage") if voice.when == "throws" else phrase("the damage")
        if self.is_all:
            return phrase("prevent {damage}", damage=damage)
        said = phrase("prevent {n} of {damage}", n=self.amount.shown, damage=damage)
        return self.amount.each(said, voice)


class Reflect(OnTheBlow):
    name = "reflect"

    def act(self, scene: Scene) -> None:
        scene.struck.reflected += self.amount.of(scene)
        scene.struck.reflectors += ((scene.card.kind, scene.card.id),)

    def matters(self, scene: Scene) -> bool:
        return scene.threat() > scene.struck.reflected and self.amount.of(scene) > 0

    def say(self, voice: Voice) -> str:
        if self.is_all:
            return phrase("deal the damage taken back to the monster")
        most = self.amount.each(self.amount.shown, voice)
        return phrase("deal the damage taken back to the monster, up to {most}", most=most)


class Damage(FighterVerb, AimedAmount[Scene, Voice, Hero | Monster], Asking):
    name = "damage"
    triggers = (*IN_A_FIGHT, "dies")
    bearers = ("hero", "monster")

    def usual_target(self) -> object:
        """A keyword's or a granted ability's damage falls on its bearer."""
        is_given = "keyword" in self.ability.data or self.ability.holder.is_granted
        return "self" if is_given else "monster"

    def problems(self, pack: Pack) -> Iterable[Problem]:
        yield from super().problems(pack)
        is_unsaid = self.target.field == self.field and self.target.name == "monster"
        if is_unsaid and self.ability.holder.bearer == "monster":
            message, hint = "`damage` is for heroes and equipment only.", "Or say whom, with `to`."
            yield Problem(self.field, "misplaced-verb", message, hint)
        elif self.ability.when == "dies" and self.target.kind != "hero":
            message, hint = "A dead monster takes no damage.", "Write `to: {each: hero}`."
            yield Problem(self.field, "misplaced-role", message, hint)

    def suits(self, scene: Scene, who: Hero | Monster) -> bool:
        return who.hp > 0 and (scene.table.foe is not None or self.ability.when == "dies")

    def apply(self, scene: Scene, who: Hero | Monster) -> Acting:
        return scene.moves.harm(scene.causes("damage", who, self.amount.of(scene)), scene.card)

    def matters(self, scene: Scene) -> bool:
        return self.amount.of(scene) > 0 and super().matters(scene)

    def question(self, scene: Scene) -> str:
        return f"Who takes {self.amount.of(scene)} damage?"

    def tell(self, who: Noun, voice: Voice) -> Said:
        damage = phrase("{n} damage", n=self.amount.shown)
        if self.target.name == "monster" and not voice.card.acts_alone:
            said = phrase("deal {n} damage to the monster", n=self.amount.shown)
            return self.amount.each(said, voice)
        what = self.amount.each(damage, voice)
        return who.does("{who} takes {what}", "{who} take {what}", what=what)


WORDS: Words = (
    AddDamage, SetDamage, MultiplyDamage, SetSection, ThrowAgain, Rethrow, Prevent, Reflect, Damage,
)  # fmt: skip
