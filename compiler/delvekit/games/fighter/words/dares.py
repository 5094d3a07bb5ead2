"""A special throw that a hero may take on, for a reward (F93)."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from delvekit import abilities
from delvekit.abilities import Acting, Problem, Voice, Words, Written
from delvekit.abilities.effects.granting import Grant
from delvekit.abilities.runtime.pieces import Lasting
from delvekit.engine import Decision, decide
from delvekit.games.fighter.pieces import throw_names
from delvekit.games.fighter.words.scene import Scene
from delvekit.games.fighter.words.voice import throw_text
from delvekit.pack import Pack
from delvekit.pack.markup import escape, plain
from delvekit.phrases import Noun, Said, any_of, phrase


class Dare(Grant):
    """Its reward is an ability that it grants. The effect's amounts hold the throw, which is at 1
    once the dare has been taken."""

    name: ClassVar[str] = "dare"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.throws: list[str] = self.value.get("throw", [])
        self.value = {"when": "hits", "do": self.value["do"]}
        self.until = "clean_up"

    def meant_for(self) -> Sequence[str]:
        return ("hero",)

    def act(self, scene: abilities.Scene) -> Acting:
        assert isinstance(scene, Scene)
        pack, (seat, name) = scene.moves.pack, scene.chooser()
        ids = self.throws or [each["id"] for each in pack.of("throws")]
        options = {id: plain(throw_text(pack, id)) if scene.log.is_read else "" for id in ids}
        prompt = scene.log.words("Which special throw does {name} name as a dare?", name=name)
        scene.named = yield from decide(Decision(seat, "dare throw", prompt, options))
        yield from super().act(scene) or ()

    def laid(self, scene: abilities.Scene) -> Lasting:
        assert isinstance(scene, Scene)
        return Lasting(self.key, self.until, 0, {scene.named: 0})

    def tell(self, who: Noun | None, voice: Voice) -> Said:
        assert who is not None
        names = [escape(voice.pack.piece("throws", id)["name"]) for id in self.throws]
        what = phrase("the {names} throw", names=any_of(names)) if names else ""
        return phrase(
            "dare {who} to use {what} on their next turn of this fight; if they do, that throw "
            "has {reward}",
            who=who.object,
            what=what or phrase("a special throw that you name"),
            reward=self._what(voice.pack),
        )

    def say(self, voice: Voice) -> Said:
        return self.tell(self.target.noun(voice) if self.target else None, voice)

    def note(self, lasting: Lasting, pack: Pack) -> str:
        names = escape(throw_names(pack, list(lasting.amounts)))
        return phrase("dared to use {names}, for {reward}", names=names, reward=self._what(pack))

    def for_how_long(self, said: str, times: int, who: Noun | None = None) -> str:
        return said

    def problems(self, pack: Pack) -> Iterable[Problem]:
        found = list(super().problems(pack))
        if self.kind != "hero":
            hint = "Write `to: {choose: hero}`."
            found.append(Problem(self.field, "misplaced-role", "Only heroes throw.", hint))
        if not pack.of("throws"):
            message, hint = "The set has no special throw to name.", "List one under `throws`."
            found.append(Problem(self.field, "misplaced-verb", message, hint))
        return found

    def worth(self, judge: abilities.Judge) -> float:
        """It is one hard throw, which may be refused."""
        return 0.3 * max(0.0, super().worth(judge)) / judge.occasions(self.until)


WORDS: Words = (Dare,)
