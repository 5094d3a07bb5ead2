"""What a cage or an add-on does for the need that is being resolved (Z83)."""

from collections.abc import Iterable
from typing import ClassVar

from delvekit.abilities import Amount, Measured, Problem, Verb, Words, Written
from delvekit.diagnostics import suggest
from delvekit.games.petz.state import EATS, EITHER
from delvekit.games.petz.words.nouns import need_id, need_markup
from delvekit.games.petz.words.scene import Scene
from delvekit.games.petz.words.triggers import OWN_NEED
from delvekit.games.petz.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Pattern, Plural, phrase

_MEALS = {
    "vegetables": Pattern("meets 1 [hunger] hunger with [vegetables] vegetables"),
    "meat": Pattern("meets 1 [hunger] hunger with [meat] meat"),
    EITHER: Pattern("meets 1 [hunger] hunger with [food] food of either type"),
}


class Meeting(Measured[Scene, Voice]):
    """Takes care of so much of the need."""

    wording: ClassVar[Plural]

    def act(self, scene: Scene) -> None:
        scene.occasion.unmet = max(0, scene.occasion.unmet - self.amount.of(scene))

    def matters(self, scene: Scene) -> bool:
        return scene.occasion.unmet > 0 and self.amount.of(scene) > 0

    def say(self, voice: Voice) -> str:
        return self.amount.say(self.wording, voice)


class AddStrength(Meeting):
    name = "add_strength"
    triggers = ("anger",)
    wording = Plural("+{n} [strength] strength", "+{n} [strength] strength")


class AddAntimagic(Meeting):
    name = "add_antimagic"
    triggers = ("magic",)
    wording = Plural("+{n} [antimagic] antimagic", "+{n} [antimagic] antimagic")


class Amuse(Meeting):
    name = "amuse"
    triggers = ("play",)
    wording = Plural("meets {n} [play] play", "meets {n} [play] play")


class Absorb(Meeting):
    name = "absorb"
    triggers = ("poop",)
    wording = Plural("absorbs {n} new [manure] manure", "absorbs {n} new [manure] manure")


class Feed(Verb[Scene, Voice]):
    name = "feed"
    triggers = ("hunger",)

    def act(self, scene: Scene) -> None:
        scene.occasion.unmet -= self.matters(scene)

    def matters(self, scene: Scene) -> bool:
        eats = self.value == EITHER or self.value in EATS[scene.moves.diet(scene.pet)]
        return scene.occasion.unmet > 0 and eats

    def say(self, voice: Voice) -> str:
        return _MEALS[self.value]()


class Treat(Meeting):
    name = "treat"
    triggers = ("disease",)
    wording = Plural("treats {n} [disease] disease", "treats {n} [disease] disease")


class Meet(Verb[Scene, Voice]):
    """One of the set's own needs (Z119)."""

    name = "meet"
    triggers = (OWN_NEED,)

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.amount = Amount(written.data.get("times", 1), written.beside("times"), written.reader)
        self.parts = self.amount.parts

    def is_for(self, pack: Pack, need: str) -> bool:
        return need_id(pack, self.value) == need

    def act(self, scene: Scene) -> None:
        if self.matters(scene):
            scene.occasion.unmet = max(0, scene.occasion.unmet - self.amount.of(scene))

    def matters(self, scene: Scene) -> bool:
        is_due = self.is_for(scene.moves.pack, scene.occasion.need) and scene.occasion.unmet > 0
        return is_due and self.amount.of(scene) > 0

    def say(self, voice: Voice) -> str:
        need = need_markup(voice.pack, self.value)
        return self.amount.each(phrase("meets {n} {need}", n=self.amount.shown, need=need), voice)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        own = {each["id"]: each["name"] for each in pack.of("need_types")}
        if need_id(pack, self.value) not in own:
            hint = suggest(self.value, list(own.values())) or (
                "List it under `need_types`. The game's own needs have `feed`, `absorb`, "
                "`amuse`, `add_strength`, `add_antimagic` and `treat`."
            )
            message = f"The set has no need '{self.value}' of its own."
            yield Problem(self.field, "unknown-reference", message, hint)


WORDS: Words = (AddStrength, AddAntimagic, Amuse, Absorb, Feed, Treat, Meet)
