"""The coin toss."""

from typing import ClassVar, Final

from delvekit.abilities.language.words import Acting, Words, Written
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.abilities.worth import GeneralVerb, Judge
from delvekit.engine import Chance, Flow, Log
from delvekit.phrases import phrase

_FACES: Final = {"heads": "Heads", "tails": "Tails"}


def coin(log: Log, prompt: str, stream: str, seat: int) -> Flow[str]:
    face = yield Chance("coin", prompt, _FACES, None, stream, seat)
    log("coin", "The coin shows {face}.", face=face)
    return face


class Toss(GeneralVerb):
    name: ClassVar[str] = "toss"
    branches: ClassVar[bool] = True
    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.heads = written.reader.steps(self.value.get("heads", ()), (*self.field, "heads"))
        self.tails = written.reader.steps(self.value.get("tails", ()), (*self.field, "tails"))
        self.parts = [*self.heads.verbs, *self.tails.verbs]

    def act(self, scene: Scene) -> Acting:
        who = scene.chooser()
        prompt = scene.log.words("{name} tosses a coin.", name=who.name)
        face = yield from coin(scene.log, prompt, scene.stream("toss"), who.seat)
        yield from (self.heads if face == "heads" else self.tails).run(scene)

    def matters(self, scene: Scene) -> bool:
        return self.heads.matters(scene) or self.tails.matters(scene)

    def say(self, voice: Voice) -> str:
        heads, tails = self.heads.say_within(voice), self.tails.say_within(voice)
        if not tails:
            return phrase("toss a coin: on heads, {heads}", heads=heads)
        if not heads:
            return phrase("toss a coin: on tails, {tails}", tails=tails)
        return phrase("toss a coin: on heads, {heads}; on tails, {tails}", heads=heads, tails=tails)

    def worth(self, judge: Judge) -> float:
        return (judge.steps(self.heads) + judge.steps(self.tails)) / 2


WORDS: Words = (Toss,)
