"""What the invaders' spells do, beyond costing the owner goods (L97, L98)."""

from collections.abc import Iterable
from functools import partial

from delvekit.abilities import Acting, Measured, Problem, Verb, Words, Written
from delvekit.abilities.language.filters import Filter
from delvekit.games.lords.state import DECOY, Creature, Invader, fresh_key
from delvekit.games.lords.words.dues import punish
from delvekit.games.lords.words.scene import Scene
from delvekit.games.lords.words.targets import Aimed
from delvekit.games.lords.words.triggers import CASTING, HELPING
from delvekit.games.lords.words.voice import Voice
from delvekit.pack import Pack
from delvekit.pack.markup import escape
from delvekit.phrases import Pattern, Plural, phrase

_HIT_POINTS = Plural("{n} hit point", "{n} hit points")
_EACH = {
    "warrior": Pattern("each warrior"),
    "thief": Pattern("each thief"),
    "priest": Pattern("each priest"),
    "wizard": Pattern("each wizard"),
}
_BANISHED = {
    ("withdraw", "one"): Pattern("withdraw one of your {monsters} in this battle"),
    ("withdraw", "all"): Pattern("withdraw all of your {monsters} in this battle"),
    ("discard", "one"): Pattern("discard one of your {monsters} in this battle"),
    ("discard", "all"): Pattern("discard all of your {monsters} in this battle"),
}


def _fighting(scene: Scene) -> list[Creature]:
    return scene.moves.monsters(scene.lord.committed())


class Shield(Measured[Scene, Voice]):
    name = "shield"
    triggers = CASTING

    def act(self, scene: Scene) -> None:
        scene.battle.shield += self.amount.of(scene)

    def say(self, voice: Voice) -> str:
        points = self.amount.plural(
            "point of damage",
            "{n} points of damage",
        )
        damage = self.amount.each(points, voice)
        return phrase("the party ignores the next {damage} this round", damage=damage)


class Retreat(Verb[Scene, Voice]):
    name = "retreat"
    triggers = CASTING

    def act(self, scene: Scene) -> None:
        party = scene.lord.party
        party.sort(key=lambda each: each.role == self.value)
        scene.battle.immune += [each.key for each in party if each.role == self.value]

    def say(self, voice: Voice) -> str:
        who = _EACH.get(self.value) or phrase("each {member}", member=escape(self.value))
        return phrase("{who} moves to the rear, immune to damage this round", who=who)


class Heal(Aimed):
    """With nobody named, the party shares it out."""

    name = "heal"
    triggers = HELPING

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.is_shared = "to" not in written.data and self.target.name != "self"

    def act(self, scene: Scene) -> Acting:
        moves, wounds = scene.moves, self.amount.of(scene)
        if self.is_shared:
            yield from moves.heal(scene.seat, scene.lord.party, wounds, scene)
            return
        for invader in (yield from self.targets(scene, 0)):
            yield from moves.heal(scene.seat, [invader], wounds, scene)

    def singles_out(self) -> bool:
        return not self.is_shared and super().singles_out()

    def matters(self, scene: Scene) -> bool:
        return self.is_shared or any(each.wounds for each in self.candidates(scene))

    def say(self, voice: Voice) -> str:
        wounds = self.amount.each(
            self.amount.plural(
                "{n} wound",
                "{n} wounds",
            ),
            voice,
        )
        if not self.is_shared:
            return phrase("{who} heals {wounds}", who=self.whom(voice), wounds=wounds)
        return phrase("the party heals {wounds}, front first", wounds=wounds)


class Toughen(Aimed):
    name = "toughen"
    triggers = HELPING

    def act(self, scene: Scene) -> Acting:
        more = self.amount.of(scene)
        for invader in (yield from self.targets(scene, 0)):
            do = partial(self._give, invader)
            yield from scene.moves.befall(scene.seat, self.name, invader, do, more, scene)

    def _give(self, invader: Invader, more: int) -> None:
        invader.hp += more

    def say(self, voice: Voice) -> str:
        what = self.amount.say(_HIT_POINTS, voice)
        return phrase("{who} gains {what}", who=self.whom(voice), what=what)


class Decoy(Measured[Scene, Voice]):
    name = "decoy"
    triggers = CASTING

    def act(self, scene: Scene) -> None:
        if scene.lord.battle and (hp := self.amount.of(scene)):
            key = fresh_key(DECOY, [each.key for each in scene.lord.party])
            scene.lord.party.insert(0, Invader("", key, "The decoy", DECOY, 0, hp, 0))

    def say(self, voice: Voice) -> str:
        hp = self.amount.say(_HIT_POINTS, voice)
        return phrase("a decoy with {hp} takes the front this round", hp=hp)


class Taunt(Verb[Scene, Voice]):
    name = "taunt"
    triggers = CASTING

    def act(self, scene: Scene) -> None:
        scene.battle.taunted = True

    def say(self, voice: Voice) -> str:
        return phrase("creatures can attack only the front adventurer")


class Banishing(Verb[Scene, Voice]):
    """Done to one committed monster of the owner's choice, or to all of them."""

    triggers = CASTING

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        which = written.data.get("which")
        self.which = None if which is None else Filter(which, written.beside("which"))

    def _among(self, scene: Scene) -> list[Creature]:
        """A filter can reach ghosts (L125)."""
        which, pack = self.which, scene.moves.box.pack
        if which is None:
            return _fighting(scene)
        staff = scene.lord.committed()
        return [e for e in staff if which.matches("creatures", pack.piece("creatures", e.id))]

    def act(self, scene: Scene) -> Acting:
        monsters = self._among(scene)
        if self.value == "one":
            prompt = scene.log.words("{verb} which monster?", verb=self.name.capitalize())
            picked = yield from scene.moves.pick(scene.seat, monsters, prompt)
            monsters = [picked] if picked else []
        for monster in monsters:
            yield from punish(scene, monster, self.name)

    def matters(self, scene: Scene) -> bool:
        return self.value == "all" or bool(self._among(scene))

    def say(self, voice: Voice) -> str:
        sort = self.which.noun(voice.pack, n=2) if self.which else phrase("monsters")
        return _BANISHED[self.name, self.value](monsters=sort)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        which = self.which
        if which is None or which.among(pack, "creatures"):
            return []
        hint = "Say a creature's name, its `kind` or a `tag` that it has."
        unfit = Problem(which.field, "does-nothing", "No creature fits this.", hint, "warning")
        return which.problems(pack) or [unfit]


class Withdraw(Banishing):
    name = "withdraw"


class Discard(Banishing):
    name = "discard"


class Weaken(Measured[Scene, Voice]):
    name = "weaken"
    triggers = CASTING

    def act(self, scene: Scene) -> Acting:
        moves, bonus, less = scene.moves, scene.battle.bonus, self.amount.of(scene)
        monsters = _fighting(scene) if less else []
        if monster := (yield from moves.pick(scene.seat, monsters, "Weaken which monster?")):
            bonus[monster.key] = bonus.get(monster.key, 0) - less
            moves.tell(scene.seat, "weaken", "has {name} weakened.", name=moves.label(monster))

    def matters(self, scene: Scene) -> bool:
        return bool(_fighting(scene))

    def say(self, voice: Voice) -> str:
        less = self.amount.plural(
            "{n} less damage",
            "{n} less damage",
        )
        damage = self.amount.each(less, voice)
        return phrase("one monster of your choice deals {damage} with each attack", damage=damage)


WORDS: Words = (Shield, Retreat, Heal, Toughen, Decoy, Taunt, Withdraw, Discard, Weaken)
