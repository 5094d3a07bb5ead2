"""Verbs that help the party: healing, and the five powers that last for a fight."""

from collections.abc import Iterable
from functools import partial

from delvekit.abilities import (
    HP,
    SAME,
    Acting,
    Aimed,
    AimedAmount,
    Amount,
    Measured,
    Problem,
    Words,
    Written,
)
from delvekit.games.fighter.state import Hero, Monster
from delvekit.games.fighter.words.scene import Asking, Scene
from delvekit.games.fighter.words.targets import FighterVerb
from delvekit.games.fighter.words.triggers import IN_A_FIGHT
from delvekit.games.fighter.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Noun, Said, phrase


def rise(scene: Scene, who: Hero | Monster, hp: int) -> int:
    who.hp, who.owed = min(hp, who.full_hp), 0
    scene.log("heal", "{name} gets up with {hp} HP.", name=who.name, hp=who.hp)
    return who.hp


class Revive(FighterVerb, AimedAmount[Scene, Voice, Hero], Asking):
    name = "revive"
    triggers = IN_A_FIGHT
    kinds = ("hero",)

    def usual_target(self) -> object:
        return {"choose": "fainted"}

    def problems(self, pack: Pack) -> Iterable[Problem]:
        yield from super().problems(pack)
        pool = self.target.pool
        if self.target.name != SAME and not (pool and pool.name == "fainted"):
            hint = "Leave out `to`, or write `to: {each: fainted}`."
            yield Problem(self.target.field, "misplaced-role", "Only the fainted wake.", hint)

    def suits(self, scene: Scene, who: Hero) -> bool:
        return not (who.hp or who.eliminated) and self.amount.of(scene) > 0

    def apply(self, scene: Scene, who: Hero) -> None:
        rise(scene, who, self.amount.of(scene))

    def question(self, scene: Scene) -> str:
        return "Who wakes?"

    def tell(self, who: Noun, voice: Voice) -> Said:
        hp = self.amount.say(HP, voice)
        return who.states("{who} wakes with {hp}", "{who} wake with {hp}", hp=hp)


class Heal(Aimed[Scene, Voice, Hero | Monster], Asking):
    name = "heal"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.is_dealt = self.value == "dealt"
        self.amount = Amount(1 if self.is_dealt else self.value, self.field, written.reader)
        self.parts = self.amount.parts

    def problems(self, pack: Pack) -> Iterable[Problem]:
        when, is_for_it = self.ability.when, self.target.kind == "monster"
        if self.ability.holder.bearer == "hero":
            yield from super().problems(pack)
            if is_for_it:
                message = "Only a monster's own ability heals it."
                yield Problem(self.target.field, "misplaced-role", message, "Leave out `to`.")
            if self.is_dealt and when != "hits":
                message = "`heal: dealt` needs a hit."
                yield Problem(self.field, "misplaced-verb", message, "Use `when: hits`.")
        elif not (self.ability.holder.bearer or self.is_dealt):
            yield from super().problems(pack)
            if not self.target.kind:
                hint = "Write `to: {each: hero}` or `to: monster`."
                yield Problem(self.field, "misplaced-role", "Say who is healed.", hint)
        elif self.is_dealt or not is_for_it:
            message = "A monster heals only itself, and by a number."
            yield Problem(self.field, "misplaced-verb", message, "Write it like `heal: 1`.")
        elif when == "fight_starts":
            message = "A monster that has just been revealed has nothing to heal."
            yield Problem(self.field, "misplaced-verb", message, "Add `when: misses`.")

    def singles_out(self) -> bool:
        return super().singles_out() and not self.is_dealt

    def hp(self, scene: Scene) -> int:
        return scene.dealt if self.is_dealt else self.amount.of(scene)

    def suits(self, scene: Scene, who: Hero | Monster) -> bool:
        return isinstance(who, Monster) or 0 < who.hp < who.full_hp

    def could_follow(self, scene: Scene, who: Hero | Monster) -> bool:
        return who.hp > 0

    def matters(self, scene: Scene) -> bool:
        return self.amount.of(scene) > 0 and super().matters(scene)

    def act(self, scene: Scene) -> Acting | None:
        if not self.is_dealt:
            return self._heal(scene, self.hp(scene))
        chosen = scene.chosen

        def afterwards(dealt: int) -> Acting:
            scene.chosen, scene.dealt = chosen, dealt
            if dealt:
                yield from self._heal(scene, dealt)

        scene.moves.afterwards.append((scene.thrown, afterwards))
        return None

    def _heal(self, scene: Scene, hp: int) -> Acting:
        """The amount is settled first, since healing one hero may change what it counts."""
        for who in (yield from self.aim(scene)):
            if isinstance(who, Monster) and not who.hp and self.ability.when == "dies":
                yield from scene.moves.happen(
                    scene.causes("heal", who, hp), partial(rise, scene, who)
                )
                continue
            yield from scene.moves.mend(scene.causes("heal", who, hp))

    def question(self, scene: Scene) -> str:
        return f"Who heals {self.hp(scene)} HP?"

    def tell(self, who: Noun, voice: Voice) -> str:
        hp = self.amount.say(HP, voice)
        amount = phrase("as much as the throw deals") if self.is_dealt else hp
        return str(who.does("{who} heals {amount}", "{who} heal {amount}", amount=amount))


class Capture(FighterVerb):
    name = "capture"
    triggers = IN_A_FIGHT

    def act(self, scene: Scene) -> None:
        if scene.table.monster and self.matters(scene):
            scene.table.monster.captor = scene.owner

    def matters(self, scene: Scene) -> bool:
        foe = scene.table.foe
        return foe is not None and not foe.is_boss and foe.captor is None

    def say(self, voice: Voice) -> str:
        return phrase("capture the monster once it falls (discard it to add its damage to a throw)")


class PartyDamage(FighterVerb, Measured[Scene, Voice]):
    name = "party_damage"
    triggers = IN_A_FIGHT

    def act(self, scene: Scene) -> None:
        scene.table.fight.party_damage = max(scene.table.fight.party_damage, self.amount.of(scene))

    def matters(self, scene: Scene) -> bool:
        table = scene.table
        return table.foe is not None and table.fight.party_damage < self.amount.of(scene)

    def say(self, voice: Voice) -> str:
        more = phrase("{n} more damage", n=self.amount.shown)
        return _counted(
            phrase("all hits deal {damage} this fight", damage=more), self.amount, voice
        )


class Weaken(FighterVerb, Measured[Scene, Voice]):
    name = "weaken"
    triggers = IN_A_FIGHT

    def act(self, scene: Scene) -> None:
        scene.table.fight.weakened = max(scene.table.fight.weakened, self.amount.of(scene))

    def matters(self, scene: Scene) -> bool:
        table = scene.table
        is_more = table.fight.weakened < self.amount.of(scene)
        return bool(table.foe and table.miss_damage() and is_more)

    def say(self, voice: Voice) -> str:
        less = phrase("{n} less damage", n=self.amount.shown)
        said = phrase("the monster deals {damage} this fight", damage=less)
        return _counted(said, self.amount, voice)


def _counted(power: str, amount: Amount, voice: Voice) -> str:
    """A power that lasts is counted once, as it begins."""
    said = amount.each(power, voice)
    return phrase("{power} (counted now)", power=said) if amount.per else said


class Immune(FighterVerb, Aimed[Scene, Voice, Hero], Asking):
    name = "immune"
    triggers = IN_A_FIGHT
    aimed_by_value = True
    kinds = ("hero",)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        yield from super().problems(pack)
        if self.target.is_several:
            hint = "Write `immune: {choose: hero}`."
            yield Problem(self.field, "misplaced-role", "One hero at a time is immune.", hint)

    def suits(self, scene: Scene, who: Hero) -> bool:
        return who.conscious

    def candidates(self, scene: Scene, for_later: bool = False) -> list[Hero]:
        """Clockwise from the bearer."""
        able, table = super().candidates(scene, for_later), scene.table
        return [table.heroes[at] for at in table.awake(scene.owner) if table.heroes[at] in able]

    def apply(self, scene: Scene, who: Hero) -> None:
        scene.table.fight.immune = scene.table.place_of(who)
        scene.log("ability", "{name} is immune.", name=who.name)

    def matters(self, scene: Scene) -> bool:
        table, at = scene.table, scene.table.fight.immune
        has_it = (
            not self.target.picks and at is not None and table.heroes[at] in self.candidates(scene)
        )
        return table.foe is not None and not has_it and super().matters(scene)

    def question(self, scene: Scene) -> str:
        return "Who takes no damage from misses?"

    def tell(self, who: Noun, voice: Voice) -> str:
        return str(
            who.states(
                "{who} takes no damage from misses this fight",
                "{who} take no damage from misses this fight",
            )
        )


class CancelAbilities(FighterVerb):
    name = "cancel_abilities"
    triggers = IN_A_FIGHT

    def act(self, scene: Scene) -> None:
        scene.table.fight.cancelled = True

    def matters(self, scene: Scene) -> bool:
        if scene.table.foe is None or scene.table.fight.cancelled:
            return False
        card = scene.moves.monster_card()
        return bool(card.abilities) or card.ref is None or card.stands_in

    def say(self, voice: Voice) -> str:
        return phrase("the monster has no abilities this fight")


WORDS: Words = (Heal, Revive, Capture, PartyDamage, Weaken, Immune, CancelAbilities)
