"""What creatures, traps and rooms do to a party."""

from collections.abc import Iterable, Sequence
from functools import partial

from delvekit.abilities import Acting, Amount, Condition, Problem, Verb, Words, Written, any_kind
from delvekit.abilities.effects import hearing
from delvekit.games.lords.state import TUNNEL, Invader
from delvekit.games.lords.words.scene import Scene
from delvekit.games.lords.words.targets import Aimed
from delvekit.games.lords.words.triggers import DEFENDING, HARMING
from delvekit.games.lords.words.voice import Voice, one_of_class
from delvekit.pack import Pack
from delvekit.phrases import Clause, Noun, Pattern, Said, any_of, phrase
from delvekit.phrases.clauses import Dose

_CANCELLED = {
    "spells": Pattern("cancel this round's spells"),
    "healing": Pattern("cancel this round's healing"),
}
_STOPPED = {
    "attack": Pattern("cancel that attack"),
    "capture": Pattern("they stay free, with 1 hit point"),
    "cast": Pattern("cancel that spell"),
    "conquer": Pattern("keep that tile"),
}


def _deal(harm: str) -> Clause:
    return Clause(phrase("deal {harm}", harm=harm), harm, "deal")


class Damage(Aimed):
    name = "damage"
    triggers = HARMING

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.is_disarmable: bool = written.data.get("disarmable", True)

    def act(self, scene: Scene) -> Acting:
        battle, creature = scene.battle, scene.attacker
        amount = self.amount.of(scene) + (battle.bonus.get(creature.key, 0) if creature else 0)
        if creature and scene.moves.stages:
            stage = scene.moves.stages[scene.seat]
            amount = stage.number("damage", creature, amount)
            stage.used("damage", creature)
        scene.captured = False
        for invader in (yield from self.targets(scene, None if self.is_lethal else amount)):
            damage = max(0, amount + invader.left if self.is_lethal else amount)
            if scene.volley is not None:
                scene.volley[invader.key] = scene.volley.get(invader.key, 0) + damage
                if not self.is_disarmable:
                    scene.past_disarm = [*scene.past_disarm, (invader.key, damage)]
                continue
            battle.attacked |= creature is not None  # L60
            if scene.stage is None:
                scene.captured |= scene.moves.wound(scene.lord, invader, damage)
            else:
                scene.captured |= yield from scene.moves.strike(scene.seat, invader, damage, scene)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        found = list(super().problems(pack))
        if not self.is_disarmable and self.ability.when != "trap":
            field, message = (*self.field[:-1], "disarmable"), "Only a trap's damage is disarmed."
            found.append(Problem(field, "misplaced-verb", message, "Remove `disarmable`."))
        return found

    def say(self, voice: Voice) -> Said:
        said = self._dealt(voice)
        if self.is_disarmable:
            return said
        return phrase("{harm} (this cannot be disarmed)", harm=said)

    def _dealt(self, voice: Voice) -> Clause:
        who = self.whom(voice)
        if self.is_lethal:
            return _deal(phrase("{who} as much damage as they have hit points left", who=who))
        harm = self.amount.plural("{n} damage to {who}", "{n} damage to {who}", who=who)
        amount, said = self.amount, _deal(self.amount.each(harm, voice))
        if self.target.picks:
            return said
        if not amount.is_plain or amount.is_fixed:
            return Dose(said, who, "")
        if voice.when == "trap":  # All of a trap's damage lands together (L55).
            return Dose(said, who, amount.each(amount.signed, voice))
        return Dose(said, who, phrase("then {harm}", harm=said.continued))


class Poison(Aimed):
    name = "poison"
    triggers = HARMING

    def act(self, scene: Scene) -> Acting:
        dose = self.amount.of(scene)
        for invader in (yield from self.targets(scene, dose)):
            scene.battle.attacked |= scene.attacker is not None
            do = partial(self._give, scene, invader)
            yield from scene.moves.befall(scene.seat, self.name, invader, do, dose, scene)

    def _give(self, scene: Scene, invader: Invader, dose: int) -> None:
        invader.poison += dose
        if dose:
            scene.log("poison", "{name} is poisoned.", name=invader.name)

    def say(self, voice: Voice) -> Clause:
        harm = self.amount.plural(
            "{n} unpreventable damage to {who} at round's end",
            "{n} unpreventable damage to {who} at round's end",
            who=self.whom(voice),
        )
        return _deal(self.amount.each(harm, voice))


class Pick(Aimed):
    """L123."""

    name = "pick"
    triggers = HARMING
    aimed_by_value = True

    def apply(self, scene: Scene, who: Invader) -> None:
        scene.chosen = who

    def suits(self, scene: Scene, who: Invader) -> bool:
        return True

    def act(self, scene: Scene) -> Acting | None:
        scene.chosen = None
        return super().act(scene)

    def tell(self, who: Noun, voice: Voice) -> str:
        return phrase("pick {who}", who=self.whom(voice))

    def problems(self, pack: Pack) -> Iterable[Problem]:
        words = self.ability.words()
        if not self.singles_out():
            hint = "Write `{choose: adventurer}`, or a position such as `front`."
            return [Problem(self.field, "misplaced-role", "`pick` is for one adventurer.", hint)]
        if not any(isinstance(each, Verb) for each in words[words.index(self) + 1 :]):
            hint = "Follow it with a step that says `same`, `ahead` or `behind`."
            return [
                Problem(self.field, "does-nothing", "Nothing follows the pick.", hint, "warning")
            ]
        return super().problems(pack)


class Stall(Verb[Scene, Voice]):
    """L87."""

    name = "stall"
    triggers = DEFENDING

    def act(self, scene: Scene) -> None:
        scene.battle.skipped.append("conquest")

    def say(self, voice: Voice) -> str:
        return phrase("stall the party")


class Cancel(Verb[Scene, Voice]):
    """A step of the battle or, with `true`, the event that has been heard."""

    name = "cancel"
    triggers = DEFENDING

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.of_event = hearing.Cancel(written) if self.value is True else None

    def event(self) -> str:
        return ""

    def moments(self) -> Sequence[str] | None:
        return None if self.of_event else self.triggers

    def act(self, scene: Scene) -> None:
        if self.of_event:
            self.of_event.act(scene)
            scene.log("cancel", "{name} stops it.", name=self.ability.holder.name)
        else:
            scene.battle.skipped.append(self.value)

    def only_cancels(self) -> bool:
        heard = hearing.hearing_of(self.ability)
        if self.of_event is None or (heard and heard.deed.name in _STOPPED):
            return False
        return self.of_event.only_cancels()

    def say(self, voice: Voice) -> Said:
        heard = hearing.hearing_of(self.ability)
        if self.of_event and heard and heard.deed.name in _STOPPED:
            return _STOPPED[heard.deed.name]()
        return self.of_event.say(voice) if self.of_event else _CANCELLED[self.value]()

    def problems(self, pack: Pack) -> Iterable[Problem]:
        return self.of_event.problems(pack) if self.of_event else ()


class Empower(Verb[Scene, Voice]):
    """L95."""

    name = "empower"
    triggers = ("battle", "trap", "battle_starts", "would")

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

    name = "captured"
    triggers = tuple(each for each in HARMING if each != "trap")

    def holds(self, scene: Scene) -> bool:
        return bool(scene.captured == self.value)

    def say(self, voice: Voice, negated: bool) -> str:
        if self.value != negated:
            return phrase("that captured anyone")
        return phrase("that captured nobody")


class BattleIn(Condition[Scene, Voice]):
    name = "battle_in"
    roles = ("party",)

    def holds(self, scene: Scene) -> bool:
        tile = scene.lord.tiles.get(scene.battle.place)
        return tile is not None and bool((tile == TUNNEL) == (self.value == "tunnel"))

    def say(self, voice: Voice, negated: bool) -> str:
        tile = phrase("a tunnel") if self.value == "tunnel" else phrase("a room")
        if negated:
            return phrase("the battle is not in {tile}", tile=tile)
        return phrase("the battle is in {tile}", tile=tile)


class TargetIs(Condition[Scene, Voice]):
    name = "target"
    triggers = HARMING

    def holds(self, scene: Scene) -> bool:
        return isinstance(scene.chosen, Invader) and scene.chosen.role in self.value

    def say(self, voice: Voice, negated: bool) -> str:
        who = any_of([one_of_class(role) for role in self.value])
        return phrase("that is not {who}", who=who) if negated else phrase("that is {who}", who=who)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        words = self.ability.words()
        if any(each.singles_out() for each in words[: words.index(self)]):
            return []
        hint = "Put a step with `to: {choose: adventurer}`, `front`, `second` or `rear` before it."
        return [Problem(self.field, "misplaced-role", "No earlier step singles anyone out.", hint)]


WORDS: Words = (Damage, Poison, Pick, Stall, Cancel, Empower, Captured, BattleIn, TargetIs)
