"""What the invaders' spells do, beyond costing the owner goods (L97, L98)."""

from delvekit.dialect import Acting
from delvekit.dialect.english import several
from delvekit.games.lords.scene import Scene, Voice
from delvekit.games.lords.state import DECOY, Creature, Invader, fresh_key
from delvekit.games.lords.words.fighting import Aimed
from delvekit.games.lords.words.goods import punish
from delvekit.games.lords.words.triggers import VOCABULARY, Step


class Spell(Step):
    triggers, fast = ("spell",), True


def _fighting(scene: Scene) -> list[Creature]:
    return scene.referee.monsters(scene.lord.committed())


@VOCABULARY.word
class Shield(Spell):
    name = "shield"

    def act(self, scene: Scene) -> None:
        scene.battle.shield += self.value

    def say(self, voice: Voice) -> str:
        points = "point" if self.value == 1 else f"{self.value} points"
        return f"the party ignores the next {points} of damage this round"


@VOCABULARY.word
class Retreat(Spell):
    name = "retreat"

    def act(self, scene: Scene) -> None:
        party = scene.lord.party
        party.sort(key=lambda each: each.role == self.value)
        scene.battle.immune += [each.key for each in party if each.role == self.value]

    def say(self, voice: Voice) -> str:
        return f"each {self.value} moves to the rear, immune to damage this round"


@VOCABULARY.word
class Heal(Spell):
    name, fast = "heal", False

    def act(self, scene: Scene) -> None:
        scene.heal(self.value)

    def say(self, voice: Voice) -> str:
        return f"the party heals {several(self.value, 'wound')}, front first"


@VOCABULARY.word
class Toughen(Aimed):
    name, triggers, fast = "toughen", ("spell",), True

    def act(self, scene: Scene) -> Acting:
        for invader in (yield from self.targets(scene, 0)):
            invader.hp += self.value

    def say(self, voice: Voice) -> str:
        return f"{self.whom()} gains {several(self.value, 'hit point')}"


@VOCABULARY.word
class Decoy(Spell):
    name = "decoy"

    def act(self, scene: Scene) -> None:
        key = fresh_key(DECOY, [each.key for each in scene.lord.party])
        scene.lord.party.insert(0, Invader("", key, "The decoy", DECOY, 0, self.value, 0))

    def say(self, voice: Voice) -> str:
        return f"a decoy with {several(self.value, 'hit point')} takes the front this round"


@VOCABULARY.word
class Taunt(Spell):
    name = "taunt"

    def act(self, scene: Scene) -> None:
        scene.battle.taunted = True

    def say(self, voice: Voice) -> str:
        return "creatures can attack only the front adventurer"


class Banishing(Spell):
    """Done to one committed monster of the owner's choice, or to all of them."""

    def act(self, scene: Scene) -> Acting:
        monsters = _fighting(scene)
        if self.value == "one":
            prompt = f"{self.name.capitalize()} which monster?"
            picked = yield from scene.referee.pick(scene.seat, monsters, prompt)
            monsters = [picked] if picked else []
        for monster in monsters:
            punish(scene, monster, self.name)

    def matters(self, scene: Scene) -> bool:
        return self.value == "all" or bool(_fighting(scene))

    def say(self, voice: Voice) -> str:
        return f"{self.name} {self.value} of your monsters in this battle"


@VOCABULARY.word
class Withdraw(Banishing):
    name = "withdraw"


@VOCABULARY.word
class Discard(Banishing):
    name = "discard"


@VOCABULARY.word
class Weaken(Spell):
    name = "weaken"

    def act(self, scene: Scene) -> Acting:
        referee, bonus = scene.referee, scene.battle.bonus
        monster = yield from referee.pick(scene.seat, _fighting(scene), "Weaken which monster?")
        if monster:
            bonus[monster.key] = bonus.get(monster.key, 0) - self.value
            referee.tell(scene.seat, "weaken", "has {name} weakened.", name=referee.label(monster))

    def matters(self, scene: Scene) -> bool:
        return bool(_fighting(scene))

    def say(self, voice: Voice) -> str:
        return f"one monster of your choice deals {self.value} less damage with each attack"
