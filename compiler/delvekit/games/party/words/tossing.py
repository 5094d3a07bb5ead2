"""The coin toss."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from delvekit.abilities import Branching, Word
from delvekit.diagnostics import FieldPath
from delvekit.engine import Flow
from delvekit.games.party.words.triggers import VOCABULARY, PartyVocabulary
from delvekit.games.party.words.voice import Voice

if TYPE_CHECKING:
    from delvekit.games.party.scene import Scene


@VOCABULARY.word
class Toss(Branching["Scene", Voice]):
    name = "toss"

    def __init__(
        self, data: Mapping[str, Any], field: FieldPath, vocabulary: PartyVocabulary
    ) -> None:
        super().__init__(data, field, vocabulary)
        self.faces = {
            face: vocabulary.steps(self.value[face], (*self.field, face))
            for face in ("heads", "tails")
            if face in self.value
        }

    def parts(self) -> Iterable[Word[Scene, Voice]]:
        return [verb for steps in self.faces.values() for verb in steps.verbs]

    def act(self, scene: Scene) -> Flow[None]:
        who = scene.chooser
        face = yield from scene.referee.coin(who, f"{who.name} tosses a coin.", "toss")
        if face in self.faces:
            yield from self.faces[face].run(scene)

    def matters(self, scene: Scene) -> bool:
        return any(steps.matters(scene) for steps in self.faces.values())

    def say(self, voice: Voice) -> str:
        said = [f"on {face}, {steps.say(voice)}" for face, steps in self.faces.items()]
        return f"toss a coin: {'; '.join(said)}"
