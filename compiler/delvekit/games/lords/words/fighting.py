"""What creatures, traps and rooms do to a party."""

from collections.abc import Iterable, Mapping
from typing import Any

from delvekit.diagnostics import FieldPath, series
from delvekit.dialect import Acting, Amount, Condition, Problem, Word, walk
from delvekit.dialect.english import Clause, a, signed
from delvekit.engine import Decision, Flow, decide
from delvekit.games.lords.scene import Scene, Voice
from delvekit.games.lords.state import Invader
from delvekit.games.lords.words.counts import kinds_text
from delvekit.games.lords.words.triggers import DEFENDING, VOCABULARY, Effect, Step, Words
from delvekit.pack import Pack

_POSITIONS = {"front": slice(1), "second": slice(1, 2), "rear": slice(-1, None)}
_WHOM = {
    "front": "the front adventurer",
    "second": "the second adventurer",
    "rear": "the rear adventurer",
    "chosen": "any adventurer",
    "all": "every adventurer",
    "same": "the same one",
}


class Aimed(Step):
    """A step with `to` and `except` (L85)."""

    def __init__(self, data: Mapping[str, Any], field: FieldPath, vocabulary: Words) -> None:
        super().__init__(data, field, vocabulary)
        self.to: str = data["to"]
        self.spared: list[str] = data.get("except", [])

    def candidates(self, scene: Scene) -> list[Invader]:
        """Nobody, at an empty position (L86)."""
        party, battle = scene.lord.party, scene.battle
        if battle.won:
            return []
        to = "front" if battle.taunted and scene.creature else self.to
        if to == "same":
            aimed = [each for each in party if each is scene.target]
        else:
            aimed = party[_POSITIONS.get(to, slice(None))]
        if self.spared:
            front = party[0] if party and "front" in self.spared else None
            aimed = [each for each in aimed if each is not front and each.role not in self.spared]
        if to == "chosen" and battle.immune:
            return [each for each in aimed if each.key not in battle.immune]
        return aimed

    def targets(self, scene: Scene, damage: int | None) -> Flow[list[Invader]]:
        """`damage` is told to a bot. None is as much as it takes."""
        aimed = self.candidates(scene)
        if self.to == "chosen" and len(aimed) > 1:
            among = {each.key: each for each in aimed}
            options = {key: f"{e.name} ({e.role}, {e.left} left)" for key, e in among.items()}
            key = yield from decide(Decision(scene.seat, "target", "At whom?", options, damage))
            aimed = [among[key]]
        scene.target = aimed[0] if len(aimed) == 1 else None
        return aimed

    def matters(self, scene: Scene) -> bool:
        return bool(self.candidates(scene))

    def whom(self) -> str:
        spared = ["the front one" if word == "front" else a(word) for word in self.spared]
        if not spared:
            return _WHOM[self.to]
        joint = "but" if self.to in ("chosen", "all") else "unless that is"
        return f"{_WHOM[self.to]} {joint} {series(spared, 'or')}"

    def problems(self, ability: Effect, pack: Pack) -> Iterable[Problem]:
        return _no_target(self, ability, (*self.field[:-1], "to")) if self.to == "same" else ()


def _no_target(word: Word[Scene, Voice], ability: Effect, field: FieldPath) -> Iterable[Problem]:
    for earlier in walk(ability.words()):
        if earlier is word:
            hint = "Put a step with `to: chosen`, `front`, `second` or `rear` before it."
            yield Problem(field, "misplaced-role", "No earlier step singles anyone out.", hint)
        if earlier is word or (isinstance(earlier, Aimed) and earlier.to not in ("all", "same")):
            return


@VOCABULARY.word
class Damage(Aimed):
    name, triggers = "damage", DEFENDING

    def __init__(self, data: Mapping[str, Any], field: FieldPath, vocabulary: Words) -> None:
        super().__init__(data, field, vocabulary)
        lethal = self.value == "remaining"
        self.amount = None if lethal else Amount(self.value, self.field, vocabulary)

    def parts(self) -> Iterable[Word[Scene, Voice]]:
        return self.amount.parts() if self.amount else ()

    def act(self, scene: Scene) -> Acting:
        bonus = scene.battle.bonus.get(scene.creature.key, 0) if scene.creature else 0
        amount = self.amount.of(scene) if self.amount else 0
        scene.captured = False
        for invader in (yield from self.targets(scene, amount + bonus if self.amount else None)):
            damage = max(0, (amount if self.amount else invader.left) + bonus)
            if scene.volley is not None:
                scene.volley[invader.key] = scene.volley.get(invader.key, 0) + damage
                continue
            scene.battle.attacked |= scene.creature is not None  # L60
            scene.captured |= scene.wound(invader, damage)

    def say(self, voice: Voice) -> str:
        if not self.amount:
            return Clause("deal", f"{self.whom()} as much damage as they have hit points left")
        return Clause(
            "deal", f"{self.amount.times} damage to {self.whom()}{self.amount.each(voice)}"
        )


@VOCABULARY.word
class Poison(Aimed):
    name, triggers = "poison", DEFENDING

    def act(self, scene: Scene) -> Acting:
        for invader in (yield from self.targets(scene, self.value)):
            invader.poison += self.value
            scene.battle.attacked |= scene.creature is not None
            scene.referee.log("poison", "{name} is poisoned.", name=invader.name)

    def say(self, voice: Voice) -> str:
        return Clause("deal", f"{self.value} unpreventable damage to {self.whom()} at round's end")


@VOCABULARY.word
class Stall(Step):
    """L87."""

    name, triggers = "stall", DEFENDING

    def act(self, scene: Scene) -> None:
        scene.battle.skipped.append("conquest")

    def say(self, voice: Voice) -> str:
        return "stall the party"


@VOCABULARY.word
class Cancel(Step):
    name, triggers = "cancel", DEFENDING

    def act(self, scene: Scene) -> None:
        scene.battle.skipped.append(self.value)

    def say(self, voice: Voice) -> str:
        return f"cancel this round's {self.value}"


@VOCABULARY.word
class Empower(Step):
    """L95."""

    name, triggers = "empower", ("battle", "trap")

    def act(self, scene: Scene) -> None:
        bonus, kinds = scene.battle.bonus, self.value.get("kind")
        for creature in scene.lord.committed():
            if not kinds or scene.referee.box.creatures[creature.id].kind in kinds:
                bonus[creature.key] = bonus.get(creature.key, 0) + self.value["damage"]

    def say(self, voice: Voice) -> str:
        whose = kinds_text(self.value.get("kind", []), "or") or "creature"
        return f"each {whose} deals {signed(self.value['damage'])} damage with each attack"


@VOCABULARY.word
class Captured(Condition[Scene, Voice]):
    """Not for traps, whose damage lands all at once."""

    name, triggers = "captured", ("attack", "battle")

    def holds(self, scene: Scene) -> bool:
        return bool(scene.captured == self.value)

    def say(self, voice: Voice, negated: bool = False) -> str:
        return "that captured " + ("anyone" if self.value != negated else "nobody")


@VOCABULARY.word
class TargetIs(Condition[Scene, Voice]):
    name, triggers = "target", DEFENDING

    def holds(self, scene: Scene) -> bool:
        return scene.target is not None and scene.target.role in self.value

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"that is {'not ' * negated}{series([a(role) for role in self.value], 'or')}"

    def problems(self, ability: Effect, pack: Pack) -> Iterable[Problem]:
        return _no_target(self, ability, self.field)
