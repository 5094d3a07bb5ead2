"""Verbs that only monsters and bosses have."""

from delvekit.dialect import Acting
from delvekit.dialect.english import several
from delvekit.games.fighter.scene import Scene
from delvekit.games.fighter.words.triggers import MONSTERS, VOCABULARY, FighterVerb, Voice


class MonsterVerb(FighterVerb):
    holders = MONSTERS


@VOCABULARY.word
class DestroyEquipment(MonsterVerb):
    name = "destroy_equipment"
    triggers = ("hits", "misses")

    def act(self, scene: Scene) -> Acting:
        for _ in range(self.value):
            yield from scene.referee.lose_equipment(scene.thrown.hero)

    def matters(self, scene: Scene) -> bool:
        return bool(scene.table.heroes[scene.thrown.hero].gear)

    def say(self, voice: Voice) -> str:
        return f"the thrower discards {several(self.value, 'equipment card')}"


@VOCABULARY.word
class TakeGold(MonsterVerb):
    name = "take_gold"

    def act(self, scene: Scene) -> None:
        scene.referee.lose_gold(self.value)

    def matters(self, scene: Scene) -> bool:
        return scene.table.gold > 0

    def say(self, voice: Voice) -> str:
        return f"the treasury loses {self.value} gold"


@VOCABULARY.word
class StrikeEveryone(MonsterVerb):
    name = "strike_everyone"
    triggers = ("misses",)

    def act(self, scene: Scene) -> Acting:
        thrower = scene.thrown.hero
        for at in scene.table.awake(thrower):
            if at != thrower:
                yield from scene.referee.strike(at)

    def say(self, voice: Voice) -> str:
        return "every other hero takes its damage too"


@VOCABULARY.word
class CountsAsMiss(MonsterVerb):
    name = "counts_as_miss"
    triggers = ("fight_starts",)

    def act(self, scene: Scene) -> None:
        if monster := scene.table.monster:
            monster.misses_up_to = max(monster.misses_up_to, self.value)

    def say(self, voice: Voice) -> str:
        if self.value == 1:
            return "section 1 counts as a miss"
        return f"sections up to {self.value} count as misses"


@VOCABULARY.word
class Ban(MonsterVerb):
    name = "ban"

    def act(self, scene: Scene) -> None:
        if scene.table.monster and self.matters(scene):
            scene.table.monster.banned.append(self.value)

    def matters(self, scene: Scene) -> bool:
        return self.value not in scene.table.banned()

    def say(self, voice: Voice) -> str:
        later = "" if voice.when == "fight_starts" else " from then on"
        return f"the {self.value} die cannot be thrown{later}"
