"""Verbs of monsters and bosses."""

from collections.abc import Iterable
from functools import partial

from delvekit.abilities import Acting, Amount, InPlay, Measured, Problem, Words, Written
from delvekit.abilities.runtime.events import Event
from delvekit.diagnostics import FieldPath
from delvekit.games.fighter.state import WHITE
from delvekit.games.fighter.words.attack import Numbered
from delvekit.games.fighter.words.scene import Scene
from delvekit.games.fighter.words.targets import FighterVerb
from delvekit.games.fighter.words.triggers import IN_A_FIGHT
from delvekit.games.fighter.words.voice import DICE, GOODS, Voice
from delvekit.pack import Pack
from delvekit.pack.markup import escape
from delvekit.phrases import Pattern, all_of, phrase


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
        if voice.card.is_place:
            return phrase("every other hero takes the monster's damage too")
        return phrase("every other hero takes its damage too")


class CountsAsMiss(MonsterVerb, Numbered):
    name = "counts_as_miss"
    triggers = ("fight_starts",)

    def act(self, scene: Scene) -> None:
        if monster := scene.table.monster:
            monster.misses_up_to = max(monster.misses_up_to, self.number.of(scene))

    def say(self, voice: Voice) -> str:
        if self.value == 1:
            return phrase("section 1 counts as a miss")
        return self.worded(Pattern("sections up to {n} count as misses"), voice)


class Ban(MonsterVerb):
    name = "ban"
    triggers = IN_A_FIGHT

    def needs(self) -> list[tuple[FieldPath, str]]:
        return [(self.field, "die")] if self.value == "thrown" else []

    def _color(self, scene: Scene) -> str:
        return scene.throw.die if self.value == "thrown" and scene.throw else str(self.value)

    def act(self, scene: Scene) -> None:
        if scene.table.monster and self.matters(scene):
            scene.table.monster.banned.append(self._color(scene))

    def matters(self, scene: Scene) -> bool:
        color = self._color(scene)
        return color != WHITE and color not in scene.table.banned()

    def say(self, voice: Voice) -> str:
        if self.value == "thrown":
            return phrase("that hero die cannot be thrown again this fight")
        if voice.when == "fight_starts":
            return phrase("the {color} die cannot be thrown", color=DICE[self.value])
        return phrase("the {color} die cannot be thrown from then on", color=DICE[self.value])


class Steal(MonsterVerb):
    """What it takes lies on the monster, and comes back when that dies (F87)."""

    name = "steal"
    triggers = IN_A_FIGHT
    changes_table = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.amounts = {
            what: Amount(n, (*self.field, what), written.reader) for what, n in self.value.items()
        }
        self.parts = [part for amount in self.amounts.values() for part in amount.parts]

    def _within_reach(self, scene: Scene, what: str, n: int) -> int:
        return min(n, scene.table.gold if what == "gold" else scene.table.white)

    def act(self, scene: Scene) -> Acting:
        for what, amount in self.amounts.items():
            n = self._within_reach(scene, what, amount.of(scene))
            event = Event("lose", None, n, scene.table.monster, [self.ability.source[:2]], what)
            yield from scene.moves.happen(event, partial(self._take, scene, what))

    def _take(self, scene: Scene, what: str, n: int) -> int:
        table, foe, n = scene.table, scene.table.foe, self._within_reach(scene, what, n)
        if not (foe and n):
            return 0
        table.gold -= n * (what == "gold")
        table.white -= n * (what != "gold")
        foe.stolen[what] = foe.stolen.get(what, 0) + n
        scene.log("steal", "{name} steals {goods}.", name=foe.name, goods=GOODS[what](n))
        return n

    def matters(self, scene: Scene) -> bool:
        amounts = self.amounts.items()
        return any(self._within_reach(scene, what, n.of(scene)) for what, n in amounts)

    def say(self, voice: Voice) -> str:
        goods = all_of([amount.say(GOODS[what], voice) for what, amount in self.amounts.items()])
        return phrase(
            "{who} steals {goods} (returned when it dies)", who=voice.monster, goods=goods
        )


class Become(MonsterVerb):
    """A boss takes another form (F90)."""

    name = "become"
    triggers = ("hits", "misses", "dies", "any_time")
    changes_table = True

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if self.ability.source.kind != "bosses" or self.ability.holder.is_granted:
            hint = "Write it among a boss's own abilities."
            yield Problem(self.field, "misplaced-verb", "`become` is for bosses only.", hint)

    def matters(self, scene: Scene) -> bool:
        return scene.table.monster is not None and scene.table.monster.card is scene.held

    def act(self, scene: Scene) -> Acting:
        monster = scene.table.monster
        if monster and self.matters(scene):
            card = scene.moves.card("bosses", self.value)
            scene.log("become", "{name} becomes {form}!", name=monster.name, form=card.name)
            monster.card, monster.name, monster.damage = InPlay(card.id), card.name, card.damage
            monster.hp = monster.full_hp = card.hp
            monster.banned, monster.misses_up_to, monster.raised, monster.owed = [], 0, {}, 0
            yield from scene.moves.appear()

    def say(self, voice: Voice) -> str:
        pack, id = voice.pack, self.ability.source.id
        form = pack.piece("bosses", self.value)
        own = pack.find("bosses", id) or {}
        if form.get("reverse") == id or own.get("reverse") == self.value:
            return phrase("turn it over: it becomes {form}", form=escape(form["name"]))
        return phrase("it becomes {form}", form=escape(form["name"]))


class Escape(FighterVerb):
    """The fight ends with nothing won (F88)."""

    name = "escape"
    triggers = IN_A_FIGHT
    bearers = ("hero", "monster")
    changes_table = True

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if self.ability.source.kind == "bosses":
            hint = "It can `become` another boss instead."
            yield Problem(self.field, "misplaced-verb", "A boss never flees.", hint)

    def matters(self, scene: Scene) -> bool:
        return scene.table.foe is not None and not scene.table.foe.is_boss

    def act(self, scene: Scene) -> None:
        if (foe := scene.table.foe) and self.matters(scene):
            foe.hp, foe.fled, foe.captor = 0, True, None

    def say(self, voice: Voice) -> str:
        if self.ability.source.kind == "monsters" and voice.card.is_monster:
            return phrase("it flees with its gold")
        return phrase("{who} flees with its gold, unless it is the boss", who=voice.monster)


WORDS: Words = (DestroyEquipment, StrikeEveryone, CountsAsMiss, Ban, Steal, Become, Escape)
