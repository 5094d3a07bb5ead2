"""Paying, gaining and losing whatever a game declares as its resources."""

from collections.abc import Sequence
from typing import ClassVar

from mypy_extensions import mypyc_attr

from delvekit.abilities.core.amounts import Amount
from delvekit.abilities.language.declarations import AnyResource
from delvekit.abilities.language.words import Acting, Cost, Verb, Word, Words, Written
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.diagnostics import FieldPath
from delvekit.phrases import Said, merged


class Payment(Cost[Scene, Voice]):
    """`pay: {gold: 2}`, for any of the game's resources."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.resource = written.reader.game.resources[written.key]
        self.number: int = self.value

    def moments(self) -> Sequence[str] | None:
        return self.resource.triggers

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return [(self.field, role) for role in self.resource.roles]

    def affordable(self, scene: Scene) -> bool:
        return self.resource.can_pay(scene, self.number)

    def act(self, scene: Scene) -> Acting | None:
        return self.resource.pay(scene, self.number)

    def say(self, voice: Voice) -> Said:
        return self.resource.paid(voice, self.resource.amount(self.number))


class Goods(Word[Scene, Voice]):
    """So much of one resource, or `half` of what is held, rounded down."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.resource: AnyResource = written.reader.game.resources[written.key]
        self.amount: Amount | None = None
        if self.value != "half":
            self.amount = Amount(self.value, self.field, written.reader)
        self.parts = self.amount.parts if self.amount else ()

    def moments(self) -> Sequence[str] | None:
        return self.resource.triggers

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return [(self.field, role) for role in self.resource.roles]

    def of(self, scene: Scene) -> int:
        return self.amount.of(scene) if self.amount else self.resource.held(scene) // 2

    def can_be_lost(self, scene: Scene) -> bool:
        return self.amount is None or self.resource.can_lose(scene, self.of(scene))

    def say(self, voice: Voice) -> str:
        if self.amount is None:
            return self.resource.half()
        return self.amount.say(self.resource.amount, voice)


@mypyc_attr(allow_interpreted_subclasses=True)
class Transfer(Verb[Scene, Voice]):
    """A step that names an amount of each of some resources. Its game weighs it for bots."""

    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        # An older spelling names its one resource in the verb itself.
        is_older = self.field[-1] != written.key
        goods = [
            Goods(
                Written(
                    self.value, key, self.field if is_older else (*self.field, key), written.reader
                )
            )
            for key in self.value
        ]
        self.goods = sorted(goods, key=lambda each: each.amount is None)
        self.parts = self.goods


@mypyc_attr(allow_interpreted_subclasses=True)
class Gain(Transfer):
    name: ClassVar[str] = "gain"

    def act(self, scene: Scene) -> Acting:
        for each in self.goods:
            gaining = each.resource.gain(scene, each.of(scene))
            if gaining is not None:
                yield from gaining

    def matters(self, scene: Scene) -> bool:
        return any(each.resource.can_gain(scene, each.of(scene)) for each in self.goods)

    def say(self, voice: Voice) -> Said:
        return merged([each.resource.gained(voice, each.say(voice)) for each in self.goods])


@mypyc_attr(allow_interpreted_subclasses=True)
class Lose(Transfer):
    name: ClassVar[str] = "lose"

    def act(self, scene: Scene) -> Acting:
        for each in self.goods:
            losing = each.resource.lose(scene, each.of(scene))
            if losing is not None:
                yield from losing

    def matters(self, scene: Scene) -> bool:
        return any(each.can_be_lost(scene) for each in self.goods)

    def is_whole(self, scene: Scene) -> bool:
        return all(each.can_be_lost(scene) for each in self.goods)

    def say(self, voice: Voice) -> Said:
        return merged([each.resource.lost(voice, each.say(voice)) for each in self.goods])


WORDS: Words = (Gain, Lose)
