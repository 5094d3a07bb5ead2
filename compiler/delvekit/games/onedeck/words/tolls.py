"""Verbs that change what an encounter's uncovered boxes cost."""

from collections.abc import Iterable
from typing import Final

from delvekit.abilities import Amount, Measured, Problem, Verb, Words, Written
from delvekit.games.onedeck.pieces import foe_of
from delvekit.games.onedeck.words.nouns import HEARTS, TIME
from delvekit.games.onedeck.words.scene import Scene
from delvekit.games.onedeck.words.triggers import WITH_DICE
from delvekit.games.onedeck.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import all_of, phrase, plural

_BEFOREHAND: Final = ("faced", "before_roll", *WITH_DICE)


class Prevent(Verb[Scene, Voice]):
    name = "prevent"
    triggers = _BEFOREHAND

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.hearts, self.time = (
            Amount(self.value.get(key, 0), (*self.field, key), written.reader)
            for key in ("hearts", "time")
        )
        self.parts = [*self.hearts.parts, *self.time.parts]

    def matters(self, scene: Scene) -> bool:
        return scene.moves.has_dice_out

    def act(self, scene: Scene) -> None:
        if scene.moves.has_dice_out:
            scene.moves.bout.prevented_hearts += self.hearts.of(scene)
            scene.moves.bout.prevented_time += self.time.of(scene)

    def say(self, voice: Voice) -> str:
        parts = (self.hearts, HEARTS), (self.time, TIME)
        toll = all_of([n.say(noun, voice) for n, noun in parts if n.times])
        return phrase("prevent {toll}", toll=toll)


class DamageToTime(Measured[Scene, Voice]):
    name = "damage_to_time"
    triggers = _BEFOREHAND

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.each: int = written.data["time_each"]

    def matters(self, scene: Scene) -> bool:
        return scene.moves.has_dice_out

    def act(self, scene: Scene) -> None:
        if scene.moves.has_dice_out:
            scene.moves.bout.conversions += [self.each] * self.amount.of(scene)

    def say(self, voice: Voice) -> str:
        n = self.amount.lead
        said = plural(
            "turn {hearts} into {time}",
            "turn up to {hearts} into {time} each",
            n,
            hearts=HEARTS(n, n=self.amount.shown),
            time=TIME(self.each),
        )
        return self.amount.each(said, voice)


class AddHearts(Measured[Scene, Voice]):
    name = "add_hearts"
    triggers = ("consequences",)

    def act(self, scene: Scene) -> None:
        scene.event.toll.hearts += self.amount.of(scene)

    def say(self, voice: Voice) -> str:
        return self.amount.each(phrase("take {n} more [heart]", n=self.amount.shown), voice)


class AddTime(Measured[Scene, Voice]):
    name = "add_time"
    triggers = ("consequences",)

    def act(self, scene: Scene) -> None:
        scene.event.toll.time += self.amount.of(scene)

    def say(self, voice: Voice) -> str:
        return self.amount.each(phrase("spend {n} more [time]", n=self.amount.shown), voice)


class NoLoot(Verb[Scene, Voice]):
    name = "no_loot"
    triggers = ("consequences",)

    def act(self, scene: Scene) -> None:
        scene.event.toll.loot = False

    def say(self, voice: Voice) -> str:
        return phrase("there is no loot")


class AddXp(Measured[Scene, Voice]):
    name = "add_xp"
    triggers = ("consequences",)

    def act(self, scene: Scene) -> None:
        scene.event.toll.xp += self.amount.of(scene)

    def say(self, voice: Voice) -> str:
        card = voice.piece if voice.foe == "card" else phrase("the card")
        said = phrase("{card} is worth {n} more XP", card=card, n=self.amount.shown)
        return self.amount.each(said, voice)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if foe_of(self.ability.source) != "boss":
            return []
        return [Problem(self.field, "misplaced-verb", "The boss has no XP.", "Remove it.")]


class HealBoss(Measured[Scene, Voice]):
    name = "heal_boss"
    triggers = ("consequences",)

    def act(self, scene: Scene) -> None:
        scene.event.toll.boss_heals += self.amount.of(scene)

    def say(self, voice: Voice) -> str:
        said = self.amount.plural(
            "it heals {n} wound",
            "it heals {n} wounds",
        )
        return self.amount.each(said, voice)


WORDS: Words = (Prevent, DamageToTime, AddHearts, AddTime, NoLoot, AddXp, HealBoss)
