"""What is asked about creatures, and done to them (L115, L116)."""

from collections.abc import Iterable

from delvekit import abilities
from delvekit.abilities import Acting, Bound, Condition, Problem, Quantity, Subject, Verb, Words
from delvekit.abilities.core.subjects import OfSomeone
from delvekit.games.lords.state import Creature
from delvekit.games.lords.words.scene import Scene
from delvekit.games.lords.words.triggers import IN_PLAY
from delvekit.games.lords.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import IT, Noun, Pattern, Said, phrase

_THIS = Noun(Pattern("this creature"), pronoun=IT)
_DEFECTIONS = {
    "evilest": Pattern("this creature leaves for the evilest player"),
    "least_evil": Pattern("this creature leaves for the least evil player"),
}


def _not_a_creature(word: Condition[Scene, Voice] | Verb[Scene, Voice], hint: str) -> list[Problem]:
    if word.ability.holder.bearer == "creature":
        return []
    return [Problem(word.field, "misplaced-role", f"`{word.name}` is only for creatures.", hint)]


class _OfCreature(OfSomeone[Scene, Voice]):
    roles = ("creature",)

    def creature(self, scene: Scene) -> Creature | None:
        who = scene.candidate if self.is_candidate else scene.creature
        return who if isinstance(who, Creature) else None

    def needs(self) -> tuple[()]:
        return ()


class Exhausted(_OfCreature):
    name = "exhausted"

    def holds(self, scene: Scene) -> bool:
        creature = self.creature(scene)
        return creature is not None and creature.ready != self.value

    def say(self, voice: Voice, negated: bool) -> Said:
        if self.value != negated:
            return self.noun(_THIS).states("{who} is exhausted", "{who} are exhausted")
        return self.noun(_THIS).states("{who} is ready", "{who} are ready")

    def problems(self, pack: Pack) -> Iterable[Problem]:
        hint = "Ask it in the `where` of `{each: creature}`."
        return [] if self.is_candidate else _not_a_creature(self, hint)


class Fighting(_OfCreature):
    name = "fighting"

    def holds(self, scene: Scene) -> bool:
        battle, creature = scene.lord.battle, self.creature(scene)
        if battle and creature:
            is_in = creature.key in battle.creatures or creature.key in battle.acted
        else:
            is_in = battle is not None and scene.place in ("", battle.place)
        return bool(is_in == self.value)

    def say(self, voice: Voice, negated: bool) -> Said:
        is_in, who = self.value != negated, self.noun(_THIS)
        if self.is_candidate or self.ability.holder.bearer == "creature":
            if is_in:
                return who.states("{who} is in the battle", "{who} are in the battle")
            return who.states("{who} is not in the battle", "{who} are not in the battle")
        if self.ability.source.kind == "rooms" and not self.ability.holder.is_granted:
            return phrase("the battle is here") if is_in else phrase("no battle is here")
        return phrase("you are in a battle") if is_in else phrase("you are not in a battle")


class Wage(Quantity[Scene, Voice]):
    """All its units together, of whatever goods (L118)."""

    def read(self, scene: Scene, who: Subject | None) -> int | None:
        if not isinstance(who, Creature):
            return None
        return sum(scene.moves.box.creatures[who.id].wage.values())

    def each(self, voice: Voice, who: Noun | None) -> str:
        return phrase("unit of {value}", value=self.things(voice, who))

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        assert who is not None
        return who.has(phrase("a wage of {n}", n=bound))


WAGE = Wage("wage", kinds=("creature",)).called(Pattern("wage"), "scale")


class _OnCreature(abilities.Aimed[Scene, Voice, Creature]):
    triggers = IN_PLAY
    aimed_by_value = True
    kinds = ("creature",)

    def admits(self, scene: Scene, who: Creature) -> bool:
        return who in scene.lord.creatures


class Exhaust(_OnCreature):
    name = "exhaust"

    def suits(self, scene: Scene, who: Creature) -> bool:
        return who.ready

    def apply(self, scene: Scene, who: Creature) -> Acting:
        scene.moves.tell(scene.seat, "exhaust", "has {name} exhausted.", name=who.name)
        return scene.moves.exhaust(scene.seat, who, scene)

    def tell(self, who: Noun, voice: Voice) -> str:
        return phrase("exhaust {who}", who=who.object)


class Ready(_OnCreature):
    name = "ready"

    def suits(self, scene: Scene, who: Creature) -> bool:
        """One that is about to attack is about to be exhausted."""
        return not who.ready or (who is scene.attacker and self.target.name == "self")

    def apply(self, scene: Scene, who: Creature) -> None:
        who.ready = True
        scene.moves.tell(scene.seat, "ready", "has {name} ready again.", name=who.name)

    def tell(self, who: Noun, voice: Voice) -> str:
        return phrase("make {who} ready", who=who.object)


class Dismiss(_OnCreature):
    name = "dismiss"

    def apply(self, scene: Scene, who: Creature) -> Acting:
        return scene.moves.dismiss(scene.seat, who, scene)

    def tell(self, who: Noun, voice: Voice) -> str:
        return phrase("dismiss {who}", who=who.object)


class Defect(Verb[Scene, Voice]):
    name = "defect"
    triggers = IN_PLAY

    def _new_seat(self, scene: Scene) -> int:
        """Its owner wins a tie. Among others, a later player counts as more evil (L40)."""
        lords = scene.moves.lords
        ranked = sorted(scene.moves.turn_order(), key=lambda seat: lords[seat].evil)
        seat = ranked[-1 if self.value == "evilest" else 0]
        return scene.seat if lords[seat].evil == scene.lord.evil else seat

    def matters(self, scene: Scene) -> bool:
        return scene.creature in scene.lord.creatures and self._new_seat(scene) != scene.seat

    def act(self, scene: Scene) -> None:
        moves, old, creature = scene.moves, scene.lord, scene.creature
        if creature is None or not self.matters(scene):
            return
        seat = self._new_seat(scene)
        new = moves.lords[seat]
        old.creatures.remove(creature)
        if old.battle and creature.key in old.battle.creatures:
            old.battle.creatures.remove(creature.key)
        come = moves.box.creature(creature.id, new)
        come.ready = creature.ready
        new.creatures.append(come)
        new.marks[come.spot] = old.marked(creature.spot, creature.id)
        del old.marks[creature.spot]
        moves.tell(seat, "defect", "is joined by {name}, who has changed sides.", name=come.name)

    def say(self, voice: Voice) -> str:
        return _DEFECTIONS[self.value]()

    def problems(self, pack: Pack) -> Iterable[Problem]:
        return _not_a_creature(self, "Put it in a creature's ability, or `grant` it to one.")


WORDS: Words = (Exhausted, Fighting, Exhaust, Ready, Dismiss, Defect)
