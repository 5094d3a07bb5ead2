"""What creatures, traps and rooms do to a party."""

from collections.abc import Iterable

from delvekit.abilities import Acting, Amount, Condition, Problem, Verb, Words, Written, any_kind
from delvekit.games.lords.state import Invader
from delvekit.games.lords.words.scene import Scene
from delvekit.games.lords.words.targets import Aimed
from delvekit.games.lords.words.triggers import DEFENDING
from delvekit.games.lords.words.voice import ONE_OF_CLASS, Voice
from delvekit.pack import Pack
from delvekit.phrases import Clause, Pattern, any_of, phrase
from delvekit.phrases.clauses import Dose

_CANCELLED = {
    "spells": Pattern("cancel this round's spells"),
    "healing": Pattern("cancel this round's healing"),
}


def _deal(harm: str) -> Clause:
    return Clause(phrase("deal {harm}", harm=harm), harm, "deal")


class Damage(Aimed):
    name, triggers = "damage", DEFENDING

    def act(self, scene: Scene) -> Acting:
        battle, creature = scene.battle, scene.creature
        amount = self.amount.of(scene) + (battle.bonus.get(creature.key, 0) if creature else 0)
        scene.captured = False
        for invader in (yield from self.targets(scene, None if self.is_lethal else amount)):
            damage = max(0, amount + invader.left if self.is_lethal else amount)
            if scene.volley is not None:
                scene.volley[invader.key] = scene.volley.get(invader.key, 0) + damage
                continue
            battle.attacked |= creature is not None  # L60
            scene.captured |= scene.moves.wound(scene.lord, invader, damage)

    def say(self, voice: Voice) -> Clause:
        who = self.whom(voice)
        if self.is_lethal:
            return _deal(phrase("{who} as much damage as they have hit points left", who=who))
        harm = self.amount.plural("{n} damage to {who}", "{n} damage to {who}", who=who)
        amount, said = self.amount, _deal(self.amount.each(harm, voice))
        if self.target.picks:
            return said
        is_rate = amount.is_plain and not amount.is_fixed
        return Dose(said, who, amount.each(amount.signed, voice) if is_rate else "")


class Poison(Aimed):
    name, triggers = "poison", DEFENDING

    def act(self, scene: Scene) -> Acting:
        dose = self.amount.of(scene)
        for invader in (yield from self.targets(scene, dose)):
            invader.poison += dose
            scene.battle.attacked |= scene.creature is not None
            if dose:
                scene.log("poison", "{name} is poisoned.", name=invader.name)

    def say(self, voice: Voice) -> Clause:
        harm = self.amount.plural(
            "{n} unpreventable damage to {who} at round's end",
            "{n} unpreventable damage to {who} at round's end",
            who=self.whom(voice),
        )
        return _deal(self.amount.each(harm, voice))


class Stall(Verb[Scene, Voice]):
    """L87."""

    name, triggers = "stall", DEFENDING

    def act(self, scene: Scene) -> None:
        scene.battle.skipped.append("conquest")

    def say(self, voice: Voice) -> str:
        return phrase("stall the party")


class Cancel(Verb[Scene, Voice]):
    name, triggers = "cancel", DEFENDING

    def act(self, scene: Scene) -> None:
        scene.battle.skipped.append(self.value)

    def say(self, voice: Voice) -> str:
        return _CANCELLED[self.value]()


class Empower(Verb[Scene, Voice]):
    """L95."""

    name, triggers = "empower", ("battle", "trap")

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.amount = Amount(self.value["damage"], (*self.field, "damage"), written.reader)
        self.kinds: list[str] = self.value.get("kind", [])
        self.parts = self.amount.parts

    def act(self, scene: Scene) -> None:
        bonus, more = scene.battle.bonus, self.amount.of(scene)
        for creature in scene.lord.committed():
            if not self.kinds or scene.moves.box.creatures[creature.id].kind in self.kinds:
                bonus[creature.key] = bonus.get(creature.key, 0) + more

    def say(self, voice: Voice) -> str:
        damage = self.amount.each(phrase("{n} damage", n=self.amount.signed), voice)
        who = any_kind(self.kinds) or phrase("creature")
        return phrase("each {who} deals {damage} with each attack", who=who, damage=damage)


class Captured(Condition[Scene, Voice]):
    """Not for traps, whose damage lands all at once."""

    name, triggers = "captured", ("attack", "battle")

    def holds(self, scene: Scene) -> bool:
        return bool(scene.captured == self.value)

    def say(self, voice: Voice, negated: bool) -> str:
        if self.value != negated:
            return phrase("that captured anyone")
        return phrase("that captured nobody")


class TargetIs(Condition[Scene, Voice]):
    name, triggers = "target", DEFENDING

    def holds(self, scene: Scene) -> bool:
        return isinstance(scene.chosen, Invader) and scene.chosen.role in self.value

    def say(self, voice: Voice, negated: bool) -> str:
        who = any_of([ONE_OF_CLASS[role] for role in self.value])
        return phrase("that is not {who}", who=who) if negated else phrase("that is {who}", who=who)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        words = self.ability.words()
        if any(
            isinstance(each, Aimed) and each.singles_out() for each in words[: words.index(self)]
        ):
            return []
        hint = "Put a step with `to: {choose: adventurer}`, `front`, `second` or `rear` before it."
        return [Problem(self.field, "misplaced-role", "No earlier step singles anyone out.", hint)]


WORDS: Words = (Damage, Poison, Stall, Cancel, Empower, Captured, TargetIs)
