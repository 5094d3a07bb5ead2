"""Looking at, skipping and reordering the encounters to come (P122, P123)."""

from collections.abc import Iterable
from typing import ClassVar

from delvekit import abilities
from delvekit.abilities import Acting, Problem, Subject, Words
from delvekit.games.party.words.delving.encounters import DURING_PLAY
from delvekit.games.party.words.delving.pools import Ahead
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Noun, Said, phrase


class Picking(abilities.Aimed[Scene, Voice, Subject]):
    """A verb for things that are not fighters. `same` goes on meaning the last fighter picked."""

    aimed_by_value: ClassVar[bool] = True
    changes_table: ClassVar[bool] = True

    def singles_out(self) -> bool:
        return False

    def act(self, scene: Scene) -> Acting:
        chosen = scene.chosen
        acting = super().act(scene)
        if acting is not None:
            yield from acting
        scene.chosen = chosen


class OnEncounters(Picking):
    kinds: ClassVar[tuple[str, ...]] = ("encounter",)
    triggers: ClassVar[tuple[str, ...] | None] = DURING_PLAY

    def act(self, scene: Scene) -> Acting:
        """An encounter hears nothing, so the event is the bearer's."""
        stage, acting = scene.moves.stage, super().act(scene)
        if stage is None:
            return acting
        return stage.happen(stage.event(self.name, scene, stage.bearer(scene)), lambda n: acting)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if self.target.kind == "encounter":
            return super().problems(pack)
        hint = f"Write `{self.name}: next_encounter`, or `{self.name}: {{choose: encounter}}`."
        return [Problem(self.field, "misplaced-role", f"`{self.name}` is for encounters.", hint)]


def _ahead(who: Subject) -> Ahead:
    assert isinstance(who, Ahead)
    return who


class LookAt(OnEncounters):
    name: ClassVar[str] = "look_at"

    def suits(self, scene: Scene, who: Subject) -> bool:
        return not _ahead(who).stop.is_known

    def apply(self, scene: Scene, who: Subject) -> Acting:
        return scene.moves.look_at(_ahead(who).stop)

    def tell(self, who: Noun, voice: Voice) -> Said:
        return phrase("the party looks at {encounter}", encounter=who)


class SkipEncounter(OnEncounters):
    name: ClassVar[str] = "skip_encounter"

    def suits(self, scene: Scene, who: Subject) -> bool:
        return _ahead(who).stop.level != "boss"

    def apply(self, scene: Scene, who: Subject) -> None:
        scene.moves.course().remove(_ahead(who).stop)
        scene.log("skipped", "{name} is taken out of the stack.", name=who.name)

    def tell(self, who: Noun, voice: Voice) -> Said:
        return phrase("the party skips {encounter} (never the Boss)", encounter=who)


class PutNext(OnEncounters):
    name: ClassVar[str] = "put_next"

    def suits(self, scene: Scene, who: Subject) -> bool:
        return _ahead(who).stop.level != "boss"

    def matters(self, scene: Scene) -> bool:
        following = scene.moves.course()[scene.table.encounter + 1 :]
        return any(_ahead(who).stop is not following[0] for who in self.candidates(scene))

    def apply(self, scene: Scene, who: Subject) -> None:
        course, stop = scene.moves.course(), _ahead(who).stop
        course.remove(stop)
        course.insert(scene.table.encounter + 1, stop)
        scene.log("moved", "{name} comes next.", name=who.name)

    def tell(self, who: Noun, voice: Voice) -> Said:
        return phrase("{encounter} (never the Boss) moves to the top of the stack", encounter=who)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        message, hint = "The next encounter comes next already.", "Write `{choose: encounter}`."
        idle = Problem(self.field, "does-nothing", message, hint, "warning")
        return [*super().problems(pack), *[idle] * (self.target.name == "next_encounter")]


WORDS: Words = (LookAt, SkipEncounter, PutNext)
