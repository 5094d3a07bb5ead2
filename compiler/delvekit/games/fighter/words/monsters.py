"""Verbs that only monsters and bosses have."""

from delvekit.abilities import Acting, Measured, Words
from delvekit.games.fighter.words.scene import Scene
from delvekit.games.fighter.words.targets import FighterVerb
from delvekit.games.fighter.words.voice import DICE, GOODS, Voice
from delvekit.phrases import phrase


class MonsterVerb(FighterVerb):
    bearers = ("monster",)


class DestroyEquipment(MonsterVerb, Measured[Scene, Voice]):
    name = "destroy_equipment"
    triggers = ("hits", "misses")

    def act(self, scene: Scene) -> Acting:
        for _ in range(min(self.amount.of(scene), len(scene.table.heroes[scene.thrown.hero].gear))):
            yield from scene.moves.lose_equipment(scene.thrown.hero)

    def matters(self, scene: Scene) -> bool:
        return bool(scene.table.heroes[scene.thrown.hero].gear and self.amount.of(scene))

    def say(self, voice: Voice) -> str:
        cards = self.amount.say(GOODS["equipment"], voice)
        return phrase("the thrower discards {cards}", cards=cards)


class StrikeEveryone(MonsterVerb):
    name = "strike_everyone"
    triggers = ("misses",)

    def act(self, scene: Scene) -> Acting:
        thrower = scene.thrown.hero
        for at in scene.table.awake(thrower):
            if at != thrower:
                yield from scene.moves.strike(at)

    def say(self, voice: Voice) -> str:
        return phrase("every other hero takes its damage too")


class CountsAsMiss(MonsterVerb):
    name = "counts_as_miss"
    triggers = ("fight_starts",)

    def act(self, scene: Scene) -> None:
        if monster := scene.table.monster:
            monster.misses_up_to = max(monster.misses_up_to, self.value)

    def say(self, voice: Voice) -> str:
        if self.value == 1:
            return phrase("section 1 counts as a miss")
        return phrase("sections up to {n} count as misses", n=self.value)


class Ban(MonsterVerb):
    name = "ban"

    def act(self, scene: Scene) -> None:
        if scene.table.monster and self.matters(scene):
            scene.table.monster.banned.append(self.value)

    def matters(self, scene: Scene) -> bool:
        return self.value not in scene.table.banned()

    def say(self, voice: Voice) -> str:
        if voice.when == "fight_starts":
            return phrase("the {color} die cannot be thrown", color=DICE[self.value])
        return phrase("the {color} die cannot be thrown from then on", color=DICE[self.value])


WORDS: Words = (DestroyEquipment, StrikeEveryone, CountsAsMiss, Ban)
