"""Verbs that help the party: healing, gains, and the five powers that last for a fight."""

from collections.abc import Iterable, Mapping
from typing import Any

from delvekit.diagnostics import FieldPath
from delvekit.dialect import Acting, Problem, Vocabulary
from delvekit.dialect.english import several
from delvekit.games.fighter.scene import Scene
from delvekit.games.fighter.words.triggers import (
    IN_A_FIGHT,
    MONSTERS,
    VOCABULARY,
    FighterAbility,
    FighterVerb,
    Voice,
)
from delvekit.pack import Pack


@VOCABULARY.word
class Heal(FighterVerb):
    name = "heal"

    def __init__(
        self, data: Mapping[str, Any], field: FieldPath, vocabulary: Vocabulary[Scene, Voice]
    ) -> None:
        super().__init__(data, field, vocabulary)
        self.to: str | None = data.get("to")

    def problems(self, ability: FighterAbility, pack: Pack) -> Iterable[Problem]:
        if ability.source.kind not in MONSTERS:
            if self.value == "dealt" and ability.when != "hits":
                message = "`heal: dealt` needs a hit."
                yield Problem(self.field, "misplaced-verb", message, "Use `when: hits`.")
        elif self.value == "dealt" or self.to not in (None, "self"):
            message = "A monster heals only itself, and by a number."
            yield Problem(self.field, "misplaced-verb", message, "Write it like `heal: 1`.")
        elif ability.when == "fight_starts":
            message = "A monster that has just been revealed has nothing to heal."
            yield Problem(self.field, "misplaced-verb", message, "Add `when: misses`.")

    def act(self, scene: Scene) -> Acting | None:
        if scene.bearer is None:
            scene.referee.heal_monster(self.value)
        elif self.value == "dealt":
            scene.thrown.afterwards.append(lambda dealt: self._heal(scene, dealt))
        else:
            return self._heal(scene, self.value)
        return None

    def _heal(self, scene: Scene, amount: int) -> Acting:
        patients = self.patients(scene) if amount else []
        if self.to == "chosen" and patients:
            prompt = f"Who heals {amount} HP?"
            patients = [(yield from scene.referee.pick_hero(scene.seat, "heal", prompt, patients))]
        for at in patients:
            scene.referee.heal(at, amount)

    def patients(self, scene: Scene) -> list[int]:
        """The wounded heroes whom it could heal."""
        heroes = scene.table.heroes
        anyone = self.to in ("chosen", "everyone")
        return [
            at
            for at, hero in enumerate(heroes)
            if 0 < hero.hp < hero.full_hp and (anyone or at == scene.bearer)
        ]

    def matters(self, scene: Scene) -> bool:
        return scene.bearer is None or bool(self.patients(scene))

    def say(self, voice: Voice) -> str:
        amount = "as much as the throw deals" if self.value == "dealt" else f"{self.value} HP"
        who = {"chosen": "a hero of your choice heals", "everyone": "every hero heals"}
        return f"{'it heals' if voice.of_monster else who.get(self.to or '', 'heal')} {amount}"


@VOCABULARY.word
class GainGold(FighterVerb):
    name = "gain_gold"

    def act(self, scene: Scene) -> None:
        scene.referee.gain_gold(self.value)

    def matters(self, scene: Scene) -> bool:
        return scene.referee.gold_in_supply > 0

    def say(self, voice: Voice) -> str:
        return f"gain {self.value} gold"


@VOCABULARY.word
class GainWhiteDice(FighterVerb):
    name = "gain_white_dice"

    def act(self, scene: Scene) -> None:
        scene.referee.gain_white(self.value)

    def matters(self, scene: Scene) -> bool:
        return scene.referee.white_in_supply > 0

    def say(self, voice: Voice) -> str:
        return f"gain {several(self.value, 'white die', 'white dice')}"


@VOCABULARY.word
class GainEquipment(FighterVerb):
    name = "gain_equipment"

    def act(self, scene: Scene) -> None:
        scene.table.loot += [scene.owner] * self.value

    def say(self, voice: Voice) -> str:
        later = "" if voice.when == "clean_up" else " at clean-up"
        return f"draw {several(self.value, 'equipment card')}{later}"


@VOCABULARY.word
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
        return "capture the monster once it falls (discard it to add its damage to a throw)"


@VOCABULARY.word
class PartyDamage(FighterVerb):
    name = "party_damage"
    triggers = IN_A_FIGHT

    def act(self, scene: Scene) -> None:
        scene.table.fight.party_damage = max(scene.table.fight.party_damage, self.value)

    def matters(self, scene: Scene) -> bool:
        return scene.table.foe is not None and scene.table.fight.party_damage < self.value

    def say(self, voice: Voice) -> str:
        return f"all hits deal {self.value} more damage this fight"


@VOCABULARY.word
class Weaken(FighterVerb):
    name = "weaken"
    triggers = IN_A_FIGHT

    def act(self, scene: Scene) -> None:
        scene.table.fight.weakened = max(scene.table.fight.weakened, self.value)

    def matters(self, scene: Scene) -> bool:
        table = scene.table
        return bool(table.foe and table.miss_damage() and table.fight.weakened < self.value)

    def say(self, voice: Voice) -> str:
        return f"the monster deals {self.value} less damage this fight"


@VOCABULARY.word
class Immune(FighterVerb):
    name = "immune"
    triggers = IN_A_FIGHT

    def act(self, scene: Scene) -> Acting:
        at, awake = scene.owner, scene.table.awake(scene.owner)
        if self.value == "chosen" and awake:
            prompt = "Who takes no damage from misses?"
            at = yield from scene.referee.pick_hero(scene.seat, "immune", prompt, awake)
        scene.table.fight.immune = at
        scene.referee.log("ability", "{name} is immune.", name=scene.table.heroes[at].name)

    def matters(self, scene: Scene) -> bool:
        has_it = self.value == "self" and scene.table.fight.immune == scene.bearer
        return scene.table.foe is not None and not has_it

    def say(self, voice: Voice) -> str:
        who = "you take" if self.value == "self" else "a hero of your choice takes"
        return f"{who} no damage from misses this fight"


@VOCABULARY.word
class CancelAbilities(FighterVerb):
    name = "cancel_abilities"
    triggers = IN_A_FIGHT

    def act(self, scene: Scene) -> None:
        scene.table.fight.cancelled = True

    def matters(self, scene: Scene) -> bool:
        if scene.table.foe is None or scene.table.fight.cancelled:
            return False
        card = scene.referee.monster_card()
        return bool(card.abilities) or card.ref is None or card.stands_in

    def say(self, voice: Voice) -> str:
        return "the monster has no abilities this fight"
