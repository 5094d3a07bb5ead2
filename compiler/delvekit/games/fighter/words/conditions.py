"""What `if` tests, and what `pay` spends."""

from delvekit.diagnostics import series
from delvekit.dialect import Condition, Cost
from delvekit.dialect.english import title
from delvekit.games.fighter.scene import Scene
from delvekit.games.fighter.words.triggers import (
    IN_A_FIGHT,
    MONSTERS,
    VOCABULARY,
    FighterAbility,
    Voice,
)
from delvekit.pack import Pack
from delvekit.pack.markup import escape


def _is(negated: bool) -> str:
    return "is not" if negated else "is"


@VOCABULARY.word
class Type(Condition[Scene, Voice]):
    name = "type"
    triggers = IN_A_FIGHT

    def holds(self, scene: Scene) -> bool:
        is_there = scene.table.monster is not None
        return is_there and scene.referee.monster_card().data.get("type") in self.value

    def say(self, voice: Voice, negated: bool = False) -> str:
        types = series([escape(title(word)) for word in self.value], "or")
        return f"the monster's type {_is(negated)} {types}"

    def never(self, ability: FighterAbility, pack: Pack) -> str | None:
        kind, id, _ = ability.source
        if kind in MONSTERS and pack.piece(kind, id).get("type") not in self.value:
            return f"it is not {series(self.value, 'or')} itself"
        foes = [piece for kind in MONSTERS for piece in pack.of(kind)]
        if any(foe.get("type") in self.value or "hp" not in foe for foe in foes):
            return None
        return f"no monster or boss is {series(self.value, 'or')}"


@VOCABULARY.word
class Boss(Condition[Scene, Voice]):
    name = "boss"
    triggers = IN_A_FIGHT

    def holds(self, scene: Scene) -> bool:
        return bool(scene.table.at_boss == self.value)

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"this {_is(negated == self.value)} the boss"

    def never(self, ability: FighterAbility, pack: Pack) -> str | None:
        if ability.source.kind == ("monsters" if self.value else "bosses"):
            return f"it {_is(self.value)} a boss"
        return None


@VOCABULARY.word
class Die(Condition[Scene, Voice]):
    name = "die"
    roles = ("die",)

    def holds(self, scene: Scene) -> bool:
        return scene.thrown.die in self.value

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"the die {_is(negated)} {series(self.value, 'or')}"


@VOCABULARY.word
class SectionAtLeast(Condition[Scene, Voice]):
    name = "section_at_least"
    triggers = ("throws", "hits")

    def holds(self, scene: Scene) -> bool:
        return bool(scene.thrown.section >= self.value)

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"the section is {f'under {self.value}' if negated else f'{self.value} or more'}"


@VOCABULARY.word
class HpAtMost(Condition[Scene, Voice]):
    name = "hp_at_most"

    def holds(self, scene: Scene) -> bool:
        who = scene.table.monster if scene.bearer is None else scene.table.heroes[scene.bearer]
        return who is not None and who.hp <= self.value

    def say(self, voice: Voice, negated: bool = False) -> str:
        amount = f"over {self.value} HP" if negated else f"{self.value} HP or less"
        return f"{'it has' if voice.of_monster else 'you have'} {amount}"

    def never(self, ability: FighterAbility, pack: Pack) -> str | None:
        kind, id, _ = ability.source
        if kind not in MONSTERS or ability.when != "fight_starts":
            return None
        hp = pack.piece(kind, id).get("hp", 0)
        return f"it appears with {hp} HP" if hp > self.value else None


@VOCABULARY.word
class PayHp(Cost[Scene, Voice]):
    name = "hp"

    def affordable(self, scene: Scene) -> bool:
        return bool(scene.table.heroes[scene.owner].hp > self.value)

    def act(self, scene: Scene) -> None:
        scene.referee.hurt(scene.owner, self.value, scene.card)

    def say(self, voice: Voice) -> str:
        return f"{self.value} HP"


@VOCABULARY.word
class PayGold(Cost[Scene, Voice]):
    name = "gold"

    def affordable(self, scene: Scene) -> bool:
        return bool(scene.table.gold >= self.value)

    def act(self, scene: Scene) -> None:
        scene.referee.lose_gold(self.value)

    def say(self, voice: Voice) -> str:
        return f"{self.value} gold"
