"""Steps that are done several times."""

from collections.abc import Iterable
from typing import ClassVar, Final

from delvekit.abilities.core.amounts import Amount
from delvekit.abilities.language.words import Acting, AnyWord, Problem, Words, Written
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.outlines import Outline, branch, lines, outline
from delvekit.abilities.text.voice import Voice
from delvekit.abilities.worth import GeneralVerb, Judge
from delvekit.pack import Pack
from delvekit.pack.forms import BULLET
from delvekit.phrases import Plural, phrase

MOST_REPEATS: Final = 100
"""For one repeat, together with all those within it."""
_TIMES: Final = Plural("once", "{n} times")


class Repeat(GeneralVerb):
    """`{repeat: AMOUNT, do: STEPS}`. The amount is read once, before the first time."""

    name: ClassVar[str] = "repeat"
    branches: ClassVar[bool] = True
    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.amount = Amount(self.value, self.field, written.reader)
        self.steps = written.reader.steps(written.data["do"], written.beside("do"))
        self.parts = [*self.amount.parts, *self.steps.verbs]

    def act(self, scene: Scene) -> Acting:
        is_outermost = scene.repeats is None
        try:
            for _ in range(self.amount.of(scene)):
                done = scene.repeats or 0
                scene.repeats = done + 1
                if done == MOST_REPEATS:
                    said = "{piece} stops repeating here, at the limit of {n}."
                    scene.log("chain", said, piece=self.ability.holder.name, n=MOST_REPEATS)
                if done >= MOST_REPEATS:
                    return
                yield from self.steps.run(scene)
        finally:
            if is_outermost:
                scene.repeats = None

    def matters(self, scene: Scene) -> bool:
        return self.steps.matters(scene)

    def _how_often(self, voice: Voice) -> str:
        return phrase("do this {times}", times=self.amount.say(_TIMES, voice))

    def say(self, voice: Voice) -> str:
        steps = self.steps.say_within(voice)
        return phrase("{heading}: {body}", heading=self._how_often(voice), body=steps)

    def has_colon(self) -> bool:
        return True

    def wants_lines(self) -> bool:
        return branch(self.steps.verbs)

    def outline(self, voice: Voice) -> Outline:
        return Outline(self._how_often(voice), lines(BULLET, outline(self.steps, voice)))

    def sure_passes(self) -> int:
        """Counting only what is written as a number."""
        times = self.value if isinstance(self.value, int) else 1
        return times * (1 + _passes(self.steps.verbs))

    def problems(self, pack: Pack) -> Iterable[Problem]:
        within = _passes(self.steps.verbs)
        if self.sure_passes() <= MOST_REPEATS or within > MOST_REPEATS:
            return []
        counted = ", counting the repeats within it" * bool(within)
        message = (
            f"This repeats {self.sure_passes():,} times{counted}. The limit is {MOST_REPEATS}."
        )
        return [Problem(self.field, "too-many-repeats", message, "Use larger amounts instead.")]

    def worth(self, judge: Judge) -> float:
        return min(MOST_REPEATS, self.amount.guess()) * judge.steps(self.steps)


def _passes(words: Iterable[AnyWord]) -> int:
    total = 0
    for word in words:
        if isinstance(word, Repeat):
            total += word.sure_passes()
        else:  # Of a word's branches, only one may be taken.
            total += max([_passes([part]) for part in word.parts], default=0)
    return total


WORDS: Words = (Repeat,)
