"""Verbs that change a hit, a strike, or someone's health."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final

from delvekit.abilities import HP, Acting, Amount, Measured, Problem, Verb, Words, Written
from delvekit.engine import Flow
from delvekit.games.party.state import Character, Fighter, Monster
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.targets import Aimed, AimedAmount, a_character
from delvekit.games.party.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import YOU, Noun, Plural, Said, phrase

_AMOUNT_OPEN: Final = ("before_bounce", "would_hit", "would_strike")
_DAMAGE: Final = Plural("{n} damage", "{n} damage")


def _dealer(voice: Voice) -> Noun:
    return voice.monster if voice.when == "would_strike" else voice.character


class AddDamage(Measured[Scene, Voice]):
    name: ClassVar[str] = "add_damage"
    triggers: ClassVar[tuple[str, ...] | None] = _AMOUNT_OPEN

    def act(self, scene: Scene) -> None:
        scene.blow.extra += self.amount.of(scene)
        scene.add_to_blow()

    def matters(self, scene: Scene) -> bool:
        return bool(self.amount.of(scene))

    def say(self, voice: Voice) -> Said:
        n, dealer = self.amount.lead, _dealer(voice)
        if voice.when == "before_bounce" and dealer is YOU and n > 0:
            return self.amount.each(phrase("add {n} to your damage", n=self.amount.shown), voice)
        less = self.amount.plural("{n} less damage", "{n} less damage")
        more = self.amount.plural("+{n} damage", "+{n} damage")
        amount = self.amount.each(less if n < 0 else more, voice)
        return dealer.does("{who} deals {amount}", "{who} deal {amount}", amount=amount)


class MultiplyDamage(Measured[Scene, Voice]):
    name: ClassVar[str] = "multiply_damage"
    triggers: ClassVar[tuple[str, ...] | None] = _AMOUNT_OPEN

    def event(self) -> str:
        """An event of 0 does not happen, and a factor of 0 must."""
        return self.name if self.amount.is_fixed and self.value else ""

    def act(self, scene: Scene) -> None:
        scene.blow.factor *= max(0, self.amount.of(scene))
        scene.add_to_blow()

    def say(self, voice: Voice) -> Said:
        n, whose = self.value, _dealer(voice).possessive
        if not self.amount.is_fixed:
            said = phrase("{whose} Damage is multiplied by {n}", whose=whose, n=self.amount.shown)
            return self.amount.each(said, voice)
        if _dealer(voice) is YOU:
            words = {2: phrase("double your Damage"), 3: phrase("triple your Damage")}
            return words.get(n, phrase("multiply your Damage by {n}", n=n))
        if n == 2:
            return phrase("{whose} Damage is doubled", whose=whose)
        if n == 3:
            return phrase("{whose} Damage is tripled", whose=whose)
        return phrase("{whose} Damage is multiplied by {n}", whose=whose, n=n)


class Prevent(Verb[Scene, Voice]):
    name: ClassVar[str] = "prevent"
    triggers: ClassVar[tuple[str, ...] | None] = ("would_hit", "would_strike")

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.amount = (
            None if self.value == "all" else Amount(self.value, self.field, written.reader)
        )
        self.parts = self.amount.parts if self.amount else ()

    def act(self, scene: Scene) -> None:
        if self.amount is None:
            scene.blow.cancelled = True
        else:
            scene.blow.prevented += self.amount.of(scene)

    def matters(self, scene: Scene) -> bool:
        return not scene.blow.cancelled

    def say(self, voice: Voice) -> Said:
        amount = phrase("the damage") if self.amount is None else self.amount.say(_DAMAGE, voice)
        if voice.bearer is YOU:
            return phrase("prevent {amount}", amount=amount)
        return phrase("{amount} is prevented", amount=amount)


class Redirect(Aimed):
    name: ClassVar[str] = "redirect"
    triggers: ClassVar[tuple[str, ...] | None] = ("would_strike", "would_hit")
    kinds: ClassVar[tuple[str, ...]] = ("character", "monster")
    aimed_by_value: ClassVar[bool] = True

    def moments(self) -> Sequence[str]:
        """A hit falls on another monster, and a strike on another character."""
        is_hit = self.aimed_kind() == "monster" and self.ability.when != "would_strike"
        return ("would_hit",) if is_hit else ("would_strike",)

    def apply(self, scene: Scene, who: Fighter) -> None:
        if isinstance(who, Monster):
            scene.current.target, scene.table.target = who, who.key
            said = "The hit falls on {name}."
        else:
            scene.current.victim = who
            said = "The strike falls on {name}."
        if scene.log.is_read:
            scene.log("redirect", said, name=who.name)

    def matters(self, scene: Scene) -> bool:
        attack = scene.current
        for who in [] if scene.blow.cancelled else self.candidates(scene):
            if who is not attack.victim and who is not attack.target:
                return True
        return False

    def tell(self, who: Noun, voice: Voice) -> Said:
        if voice.when == "would_hit":
            return who.does("{who} takes the hit instead", "{who} take the hit instead")
        return who.does("{who} takes the strike instead", "{who} take the strike instead")

    def problems(self, pack: Pack) -> Iterable[Problem]:
        hint = "Name one, as in `{choose: ally}`; to hurt everyone, use `damage`."
        several = Problem(self.field, "misplaced-role", "A strike falls on one character.", hint)
        is_at_monster = self.aimed_kind() == "monster"
        if is_at_monster and self.ability.when == "would_strike":
            hint = "For a monster that takes another's hit, use `when: would_hit`."
            message = "At `would_strike`, `redirect` is only for characters."
            return [Problem(self.field, "misplaced-role", message, hint)]
        if is_at_monster:
            hint = "Name one, as in `{choose: underling}`."
            several = several._replace(message="A hit falls on one monster.", hint=hint)
        return [*super().problems(pack), *[several] * self.target.is_several]


class BounceAgain(Verb[Scene, Voice]):
    name: ClassVar[str] = "bounce_again"
    triggers: ClassVar[tuple[str, ...] | None] = ("misses",)
    causes: ClassVar[tuple[str, ...]] = ("misses",)

    def act(self, scene: Scene) -> None:
        scene.current.again = True

    def matters(self, scene: Scene) -> bool:
        attack = scene.current
        return not attack.again and attack.attacker.stands

    def say(self, voice: Voice) -> Said:
        return voice.character.does("{who} bounces again instead", "{who} bounce again instead")


class ExtraAttack(Verb[Scene, Voice]):
    name: ClassVar[str] = "extra_attack"
    roles: ClassVar[tuple[str, ...]] = ("attacker",)
    causes: ClassVar[tuple[str, ...]] = ("before_bounce", "turn_ends")

    def act(self, scene: Scene) -> None:
        scene.current.extra_attacks += 1

    def matters(self, scene: Scene) -> bool:
        return scene.current.attacker.stands and any(each.hp for each in scene.table.monsters())

    def say(self, voice: Voice) -> Said:
        if voice.when != "before_bounce":
            return voice.attacker().does("{who} attacks again", "{who} attack again")
        return voice.attacker().does(
            "{who} attacks a second time this turn", "{who} attack a second time this turn"
        )


class Damage(AimedAmount):
    name: ClassVar[str] = "damage"
    kinds: ClassVar[tuple[str, ...]] = ("character", "monster")

    def apply(self, scene: Scene, who: Fighter) -> Acting | None:
        amount, moves, by = self.amount.of(scene), scene.moves, scene.listener.coaster
        if moves.stage is None:
            return moves.harm(who, amount, by, scene.bearer, scene.attack)

        def do(n: int) -> Flow[int | None]:
            lost = min(n, who.hp)
            yield from moves.harm(who, n, by, scene.dealer, scene.attack)
            return lost

        return moves.stage.happen(moves.stage.event("damage", scene, who, max(0, amount)), do)

    def tell(self, who: Noun, voice: Voice) -> Said:
        amount = self.amount.say(_DAMAGE, voice)
        return who.does("{who} takes {amount}", "{who} take {amount}", amount=amount)


class Heal(AimedAmount):
    name: ClassVar[str] = "heal"
    kinds: ClassVar[tuple[str, ...]] = ("character", "monster")
    rescues: ClassVar[bool] = True

    def suits(self, scene: Scene, who: Fighter) -> bool:
        most = scene.moves.coasters.max_hp_of(who, scene.table)
        return who.hp < most and Aimed.suits(self, scene, who)

    def apply(self, scene: Scene, who: Fighter) -> Acting | None:
        amount, moves = self.amount.of(scene), scene.moves
        if moves.stage is None:
            moves.heal(who, amount)
            return None
        event = moves.stage.event("heal", scene, who, max(0, amount))
        return moves.stage.simply(event, lambda n: moves.heal(who, n))

    def tell(self, who: Noun, voice: Voice) -> Said:
        amount = self.amount.say(HP, voice)
        if self.target.role and who is voice.monster and voice.must_say_survival():
            return who.does(
                "{who} heals {amount} if it survives",
                "{who} heal {amount} if they survive",
                amount=amount,
            )
        return who.does("{who} heals {amount}", "{who} heal {amount}", amount=amount)


class Revive(AimedAmount):
    name: ClassVar[str] = "revive"
    causes: ClassVar[tuple[str, ...]] = ("knocked_out",)

    def fits(self, who: Character) -> bool:
        return not who.hp

    def apply(self, scene: Scene, who: Fighter) -> None:
        who.hp = min(scene.moves.max_hp_of(who), self.amount.of(scene))
        if who.hp:
            scene.log("revive", "{name} gets up with {hp} HP.", name=who.name, hp=who.hp)

    def plain_noun(self) -> str:
        pool = self.target.pool
        is_said = pool is not None and pool.name == "fallen"
        return super().plain_noun() or ("" if is_said else phrase("knocked-out character"))

    def tell(self, who: Noun, voice: Voice) -> Said:
        amount = self.amount.say(HP, voice)
        return who.does(
            "{who} gets back up with {amount}", "{who} get back up with {amount}", amount=amount
        )


class AddDefense(AimedAmount):
    name: ClassVar[str] = "add_defense"
    kinds: ClassVar[tuple[str, ...]] = ("character", "monster")

    def apply(self, scene: Scene, who: Fighter) -> None:
        amount = self.amount.of(scene)
        who.extra_defense += amount
        scene.afflict(who, "defense", amount)

    def tell(self, who: Noun, voice: Voice) -> Said:
        amount = self.amount.each(phrase("{n} Defense", n=self.amount.signed), voice)
        return who.does(
            "{who} gets {amount} {battle}",
            "{who} get {amount} {battle}",
            amount=amount,
            battle=voice.battle(),
        )


class AddTrapAttempts(AimedAmount):
    name: ClassVar[str] = "add_trap_attempts"
    triggers: ClassVar[tuple[str, ...] | None] = ("room_entered", "battle_ends")

    def apply(self, scene: Scene, who: Fighter) -> None:
        amount = self.amount.of(scene)
        a_character(who).trap_attempts += amount
        scene.afflict(who, "trap_attempts", amount)

    def tell(self, who: Noun, voice: Voice) -> Said:
        return who.does(
            "{who} gets {attempts} at traps this encounter",
            "{who} get {attempts} at traps this encounter",
            attempts=self.amount.say(Plural("{n} extra attempt", "{n} extra attempts"), voice),
        )


WORDS: Words = (
    AddDamage, MultiplyDamage, Prevent, Redirect, BounceAgain, ExtraAttack, Damage, Heal, Revive,
    AddDefense, AddTrapAttempts,
)  # fmt: skip
