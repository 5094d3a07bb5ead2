"""Verbs that touch health, time, doors and items at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from delvekit.dialect import Acting
from delvekit.dialect.english import several
from delvekit.games.onedeck.words.triggers import (
    EVENTS,
    VOCABULARY,
    Aimed,
    Counted,
    DeckVerb,
    Voice,
)

if TYPE_CHECKING:
    from delvekit.games.onedeck.scene import Scene


@VOCABULARY.word
class Heal(Counted, Aimed):
    name = "heal"

    def matters(self, scene: Scene) -> bool:
        return any(hero.damage for hero in scene.candidates(self.to))

    def act(self, scene: Scene) -> Acting:
        for hero in (yield from scene.heroes(self)):
            scene.referee.heal(hero, self.amount.of(scene))

    def say(self, voice: Voice) -> str:
        return self.does(voice, "heal", self.much(voice, "[heart]"))


@VOCABULARY.word
class Damage(Counted, Aimed):
    name = "damage"
    causes = ("damaged",)

    def act(self, scene: Scene) -> Acting:
        amount, cause = self.amount.of(scene), scene.power.piece
        if self.to is None and scene.hero is None:
            yield from scene.referee.split_damage(amount, cause)
        else:
            heroes = yield from scene.heroes(self)
            yield from scene.referee.hurt([(hero, amount) for hero in heroes], cause)

    def say(self, voice: Voice) -> str:
        much = self.much(voice, "[heart]")
        return self.does(voice, "take", much) if self.to else f"take {much}"


@VOCABULARY.word
class SpendTime(Counted):
    name = "spend_time"
    triggers = EVENTS

    def act(self, scene: Scene) -> Acting:
        yield from scene.referee.spend_time(self.amount.of(scene))

    def say(self, voice: Voice) -> str:
        return f"spend {self.much(voice, '[time]')}"


@VOCABULARY.word
class AddDoor(DeckVerb):
    name = "add_door"
    triggers = EVENTS

    def matters(self, scene: Scene) -> bool:
        return scene.referee.vacancies() > 0

    def act(self, scene: Scene) -> None:
        scene.referee.deal_doors(self.value)

    def say(self, voice: Voice) -> str:
        return f"deal {several(self.value, 'more door')}"


@VOCABULARY.word
class ItemToXp(Aimed):
    name = "item_to_xp"

    def matters(self, scene: Scene) -> bool:
        return any(hero.items for hero in scene.candidates(self.to))

    def act(self, scene: Scene) -> Acting:
        referee = scene.referee
        for hero in (yield from scene.heroes(self, lambda hero: bool(hero.items))):
            id = yield from referee.pick_card(hero, "item", "Which item becomes XP?", hero.items)
            referee.to_xp(hero.items, id)
            yield from referee.survive()  # O75

    def say(self, voice: Voice) -> str:
        return self.does(voice, "turn", "an item into XP")


@VOCABULARY.word
class SkipToLoot(DeckVerb):
    name = "skip_to_loot"
    triggers = ("placing",)

    def matters(self, scene: Scene) -> bool:
        return scene.card is not None  # Never against the boss (O47).

    def act(self, scene: Scene) -> None:
        scene.event.skips = self.matters(scene)

    def say(self, voice: Voice) -> str:
        return "skip to the loot"
