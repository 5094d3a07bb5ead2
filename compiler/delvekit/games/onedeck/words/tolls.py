"""Verbs that change what an encounter's uncovered boxes cost."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from delvekit.diagnostics import FieldPath, series
from delvekit.games.onedeck.words.triggers import (
    VOCABULARY,
    WITH_DICE,
    Counted,
    DeckVerb,
    DeckVocabulary,
    Voice,
)

if TYPE_CHECKING:
    from delvekit.games.onedeck.scene import Scene

_BEFOREHAND = ("faced", "before_roll", *WITH_DICE)


@VOCABULARY.word
class Prevent(DeckVerb):
    name = "prevent"
    triggers = _BEFOREHAND

    def act(self, scene: Scene) -> None:
        scene.referee.bout.prevented_hearts += self.value.get("hearts", 0)
        scene.referee.bout.prevented_time += self.value.get("time", 0)

    def say(self, voice: Voice) -> str:
        icons = {"hearts": "[heart]", "time": "[time]"}
        parts = [f"{self.value[key]} {icon}" for key, icon in icons.items() if key in self.value]
        return f"prevent {series(parts)}"


@VOCABULARY.word
class DamageToTime(DeckVerb):
    name = "damage_to_time"
    triggers = _BEFOREHAND

    def __init__(self, data: Mapping[str, Any], field: FieldPath, vocabulary: DeckVocabulary):
        super().__init__(data, field, vocabulary)
        self.each: int = data["time_each"]

    def act(self, scene: Scene) -> None:
        scene.referee.bout.conversions += [self.each] * self.value

    def say(self, voice: Voice) -> str:
        if self.value == 1:
            return f"turn 1 [heart] into {self.each} [time]"
        return f"turn up to {self.value} [heart] into {self.each} [time] each"


@VOCABULARY.word
class AddHearts(Counted):
    name = "add_hearts"
    triggers = ("consequences",)

    def act(self, scene: Scene) -> None:
        scene.event.toll.hearts += self.amount.of(scene)

    def say(self, voice: Voice) -> str:
        return f"take {self.much(voice, 'more [heart]')}"


@VOCABULARY.word
class AddTime(Counted):
    name = "add_time"
    triggers = ("consequences",)

    def act(self, scene: Scene) -> None:
        scene.event.toll.time += self.amount.of(scene)

    def say(self, voice: Voice) -> str:
        return f"spend {self.much(voice, 'more [time]')}"


@VOCABULARY.word
class NoLoot(DeckVerb):
    name = "no_loot"
    triggers = ("consequences",)

    def act(self, scene: Scene) -> None:
        scene.event.toll.loot = False

    def say(self, voice: Voice) -> str:
        return "there is no loot"


@VOCABULARY.word
class HealBoss(Counted):
    name = "heal_boss"
    triggers = ("consequences",)

    def act(self, scene: Scene) -> None:
        scene.event.toll.boss_heals += self.amount.of(scene)

    def say(self, voice: Voice) -> str:
        return f"it heals {self.much(voice, 'wound' if self.amount.times == 1 else 'wounds')}"
