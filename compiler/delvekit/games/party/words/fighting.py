"""Verbs that change a hit, a strike, or someone's health."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from delvekit.abilities import Amount, Problem, Verb, Word
from delvekit.abilities.english import several, signed
from delvekit.diagnostics import FieldPath
from delvekit.engine import Flow
from delvekit.games.party.state import Character, Monster
from delvekit.games.party.words.targets import Aimed, Fighter, Measured
from delvekit.games.party.words.triggers import VOCABULARY, PartyAbility, PartyVocabulary
from delvekit.games.party.words.voice import YOU, Noun, Voice
from delvekit.pack import Pack
from delvekit.pack.markup import escape

if TYPE_CHECKING:
    from delvekit.games.party.scene import Scene

_AMOUNT_OPEN = ("before_bounce", "would_hit", "would_strike")


def _dealer(voice: Voice) -> Noun:
    return voice.monster if voice.when == "would_strike" else voice.character


@VOCABULARY.word
class AddDamage(Verb["Scene", Voice]):
    name = "add_damage"
    triggers = _AMOUNT_OPEN

    def __init__(
        self, data: Mapping[str, Any], field: FieldPath, vocabulary: PartyVocabulary
    ) -> None:
        super().__init__(data, field, vocabulary)
        self.amount = Amount(self.value, self.field, vocabulary)

    def parts(self) -> Iterable[Word[Scene, Voice]]:
        return self.amount.parts()

    def act(self, scene: Scene) -> None:
        scene.tally.extra += self.amount.of(scene)

    def matters(self, scene: Scene) -> bool:
        return bool(self.amount.of(scene))

    def say(self, voice: Voice) -> str:
        n, each = self.amount.times, self.amount.each(voice)
        if voice.when == "before_bounce" and _dealer(voice) is YOU and n > 0:
            return f"add {n} to your damage{each}"
        return _dealer(voice).does("deal", f"{f'{-n} less' if n < 0 else signed(n)} damage{each}")


@VOCABULARY.word
class MultiplyDamage(Verb["Scene", Voice]):
    name = "multiply_damage"
    triggers = _AMOUNT_OPEN

    def act(self, scene: Scene) -> None:
        scene.tally.factor *= self.value

    def say(self, voice: Voice) -> str:
        damage = f"{_dealer(voice).possessive} Damage"
        word = {2: "double", 3: "triple"}.get(self.value)
        if _dealer(voice) is YOU:
            return f"{word} {damage}" if word else f"multiply {damage} by {self.value}"
        return f"{damage} is {word}d" if word else f"{damage} is multiplied by {self.value}"


@VOCABULARY.word
class Prevent(Verb["Scene", Voice]):
    name = "prevent"
    triggers = ("would_hit", "would_strike")

    def act(self, scene: Scene) -> None:
        if self.value == "all":
            scene.tally.cancelled = True
        else:
            scene.tally.prevented += self.value

    def matters(self, scene: Scene) -> bool:
        return not scene.tally.cancelled

    def say(self, voice: Voice) -> str:
        amount = "the damage" if self.value == "all" else f"{self.value} damage"
        return f"prevent {amount}" if voice.bearer is YOU else f"{amount} is prevented"


@VOCABULARY.word
class Redirect(Aimed):
    name = "redirect"
    triggers = ("would_strike",)
    aimed_by_value = True

    def apply(self, scene: Scene, who: Character) -> None:
        scene.current.victim = who
        scene.referee.log("redirect", "The strike falls on {name}.", name=who.name)

    def matters(self, scene: Scene) -> bool:
        able = self.target.candidates(scene, self.suits)
        return not scene.tally.cancelled and any(who is not scene.current.victim for who in able)

    def tell(self, who: Noun, voice: Voice) -> str:
        return who.does("take", "the strike instead")

    def problems(self, ability: PartyAbility, pack: Pack) -> Iterable[Problem]:
        yield from super().problems(ability, pack)
        if self.target.role == "each":
            hint = "Name one, as in `{choose: ally}`; to hurt everyone, use `damage`."
            yield Problem(self.field, "misplaced-role", "A strike falls on one character.", hint)


@VOCABULARY.word
class BounceAgain(Verb["Scene", Voice]):
    name = "bounce_again"
    triggers = ("misses",)
    causes = ("misses",)

    def act(self, scene: Scene) -> None:
        scene.current.again = True

    def matters(self, scene: Scene) -> bool:
        return not scene.current.again and scene.current.attacker.stands

    def say(self, voice: Voice) -> str:
        return voice.character.does("bounce", "again instead")


@VOCABULARY.word
class ExtraAttack(Verb["Scene", Voice]):
    name = "extra_attack"
    roles = ("attacker",)
    causes = ("before_bounce", "turn_ends")

    def act(self, scene: Scene) -> None:
        scene.current.extra_attacks += 1

    def matters(self, scene: Scene) -> bool:
        return scene.current.attacker.stands and bool(scene.referee.monster.hp)

    def say(self, voice: Voice) -> str:
        later = "a second time this turn" if voice.when == "before_bounce" else "again"
        return voice.attacker.does("attack", later)


@VOCABULARY.word
class Damage(Measured):
    name = "damage"
    on_monsters = True

    def apply(self, scene: Scene, who: Fighter) -> Flow[None]:
        amount = self.amount.of(scene)
        if isinstance(who, Monster):
            scene.referee.wound(amount, scene.bearer)  # P54
        else:
            yield from scene.referee.hurt(who, amount, scene.listener.coaster, scene.attack)

    def tell(self, who: Noun, voice: Voice) -> str:
        return who.does("take", f"{self.amount.times} damage{self.amount.each(voice)}")


@VOCABULARY.word
class Heal(Measured):
    name = "heal"
    rescues = True
    on_monsters = True

    def suits(self, who: Character) -> bool:
        return who.stands and who.hp < who.full_hp

    def apply(self, scene: Scene, who: Fighter) -> None:
        scene.referee.heal(who, self.amount.of(scene))

    def matters(self, scene: Scene) -> bool:
        able = self.target.candidates(scene, self.suits, self.rescues)
        if not able:
            return self.target.role == "chosen" and bool(self.amount.of(scene))
        # Characters are candidates only when hurt; the monster always is.
        return able[0].hp < able[0].full_hp and bool(self.amount.of(scene))

    def tell(self, who: Noun, voice: Voice) -> str:
        alive = voice.if_it_survives if self.target.is_monster(voice.ability) else ""
        return who.does("heal", f"{self.amount.times} HP{self.amount.each(voice)}{alive}")


@VOCABULARY.word
class Revive(Measured):
    name = "revive"
    causes = ("knocked_out",)

    def suits(self, who: Character) -> bool:
        return not who.hp

    def apply(self, scene: Scene, who: Character) -> None:
        who.hp = min(who.full_hp, self.amount.of(scene))
        if who.hp:
            scene.referee.log("revive", "{name} gets up with {hp} HP.", name=who.name, hp=who.hp)

    def tell(self, who: Noun, voice: Voice) -> str:
        if self.target.role in ("each", "choose"):
            fallen = who.subject.replace("character", "knocked-out character", 1)
            who = Noun.named(fallen, who.fresh)
        return who.does("get", f"back up with {self.amount.times} HP{self.amount.each(voice)}")


@VOCABULARY.word
class AddDefense(Measured):
    name = "add_defense"

    def apply(self, scene: Scene, who: Character) -> None:
        amount = self.amount.of(scene)
        who.extra_defense += amount
        scene.afflict(who, "defense", amount)

    def tell(self, who: Noun, voice: Voice) -> str:
        amount = f"{signed(self.amount.times)} Defense{self.amount.each(voice)}"
        return who.does("get", f"{amount} {voice.for_battle}")


@VOCABULARY.word
class AddTrapAttempts(Aimed):
    name = "add_trap_attempts"
    triggers = ("room_entered", "battle_ends")

    def apply(self, scene: Scene, who: Character) -> None:
        who.trap_attempts += self.value
        scene.afflict(who, "trap_attempts", self.value)

    def tell(self, who: Noun, voice: Voice) -> str:
        return who.does("get", f"{several(self.value, 'extra attempt')} at traps this encounter")


@VOCABULARY.word
class Become(Verb["Scene", Voice]):
    name = "become"
    triggers = (
        "battle_starts", "before_bounce", "hits", "misses", "strikes", "turn_ends", "dies",
    )  # fmt: skip

    def act(self, scene: Scene) -> Flow[None]:
        if self.matters(scene):
            yield from scene.referee.change_form(self.value)

    def matters(self, scene: Scene) -> bool:
        """Only its own death lets a monster at 0 HP change, and only once."""
        return bool(scene.referee.monster.hp) != (scene.when == "dies")

    def say(self, voice: Voice) -> str:
        name = escape(voice.pack.piece("monsters", self.value)["name"])
        return voice.monster.does("become", f"**{name}**{voice.if_it_survives}")
