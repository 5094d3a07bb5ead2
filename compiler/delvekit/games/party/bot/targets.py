"""Which monster to attack. Only the target strikes, so an underling must earn the attention."""

from collections.abc import Collection
from math import ceil
from typing import Final

from delvekit.abilities import Ability, AnyVerb
from delvekit.engine import Log
from delvekit.games.party.pieces import Level
from delvekit.games.party.rules.game import Facts
from delvekit.games.party.state import Character, Monster, Stop, Table
from delvekit.games.party.words.fighting import AddDamage, MultiplyDamage, Prevent
from delvekit.games.party.words.scene import Attack, Listener, Moves, Scene

_NO_END: Final = 1000.0
"""The cost of a monster that cannot be hurt."""
_POWER: Final = 1.0
"""What a power that works whether or not its monster is attacked costs, in HP each round."""


def _change(verb: AnyVerb, scene: Scene) -> None:
    """What a step would do to the blow, with dice at their mean."""
    if isinstance(verb, AddDamage):
        scene.blow.extra += verb.amount.expected(scene)
    elif isinstance(verb, MultiplyDamage):
        scene.blow.factor *= verb.amount.expected(scene)
    elif isinstance(verb, Prevent) and verb.amount is None:
        scene.blow.cancelled = True
    elif isinstance(verb, Prevent) and verb.amount:
        scene.blow.prevented += verb.amount.expected(scene)


class Onlooker(Moves):
    """Reads tests and amounts on a bot's view of the table."""

    def __init__(self, facts: Facts, table: Table) -> None:
        super().__init__(facts.coasters, table, Log(is_read=False))
        self.levels = facts.levels

    def level(self) -> Level:
        return self.course()[self.table.encounter].level

    def course(self) -> list[Stop]:
        dungeon = self.table.dungeon
        return self.table.course or [
            Stop(each) for each in self.levels[dungeon.id if dungeon else ""]
        ]

    def scene(self, ability: Ability, user: Character, monster: Monster | None) -> Scene:
        """As near as the bot can tell to the one in which the ability would resolve."""
        table, (kind, id, _) = self.table, ability.source
        mine = [user.coaster, *user.treasures, *user.curses, table.room, table.dungeon]
        there = [each for each in mine + [foe.coaster for foe in table.monsters()] if each]
        held = next((each for each in there if self.coaster(each).ref == (kind, id)), user.coaster)
        bearer = user if ability.holder.bearer == "character" else None
        own = monster if ability.holder.bearer == "monster" else None
        listener = Listener(self.coasters.power_of(ability), self.coaster(held), held, bearer, own)
        attacker = table.attacking() or user
        attack = Attack(attacker, monster) if monster else None
        return Scene(self, listener, bearer or attacker, attack, monster)


class Survey(Onlooker):
    """Tries blows out."""

    def __init__(self, facts: Facts, table: Table, attacker: Character) -> None:
        super().__init__(facts, table)
        self.attacker = attacker
        self.skill = max(0.05, facts.skill[attacker.seat])

    def _tried(self, when: str, target: Monster) -> Attack:
        """An attack, as the monsters' own sure powers would change it."""
        attack = Attack(self.attacker, target)
        for monster in self.table.monsters():
            coaster = self.coaster(monster.coaster)
            for power in () if monster.powerless else coaster.powers:
                ability = power.ability
                hears = power.whose == "any" or (monster is target) != power.hears_all
                if ability.when != when or not hears or ability.limit != "always":
                    continue
                listener = Listener(power, coaster, monster.coaster, None, monster)
                scene = Scene(self, listener, self.attacker, attack)
                for verb in ability.steps.verbs if ability.test.holds(scene) else ():
                    _change(verb, scene)
        return attack

    def hit(self, target: Monster) -> int:
        if target.altered and target.altered.is_immune:
            return 0
        blow = self._tried("would_hit", target).hit
        blow.extra += self.coaster(self.attacker.coaster).bonus_on(self.coaster(target.coaster))
        return blow.total(self.damage_of(self.attacker), self.defense_of(target))

    def struck(self, target: Monster) -> int:
        blow = self._tried("would_strike", target).strike
        return blow.total(self.damage_of(target), self.defense_of(self.attacker))

    def _bounces(self, target: Monster) -> float:
        hit = self.hit(target)
        return ceil(target.hp / hit) / self.skill if hit else _NO_END

    def _menace(self, monster: Monster) -> float:
        """What it costs the party for each bounce that it lasts."""
        powers = [] if monster.powerless else self.coaster(monster.coaster).powers
        idle = ("battle_starts", "battle_ends", "would", "after", None)
        busy = [
            each
            for each in powers
            if each.hears_all or not (each.is_personal or each.ability.when in idle)
        ]
        return _POWER * len(busy) / max(1, len(self.table.standing()))

    def _cost(self, order: list[Monster]) -> float:
        """The HP that it takes to slay these in turn."""
        cost = 0.0
        for target in order:
            menace = sum([self._menace(each) for each in self.table.monsters()])
            cost += self._bounces(target) * (0.1 + menace + (1 - self.skill) * self.struck(target))
            target.gone = True
        for target in order:
            target.gone = False
        return cost

    def best(self, able: Collection[str]) -> Monster:
        living = sorted(
            [each for each in self.table.monsters() if each.hp],
            key=lambda each: (self._bounces(each) / (0.1 + self._menace(each)), self.struck(each)),
        )
        leaders = [each for each in living if not each.underling]
        underlings = [each for each in living if each.underling]
        plans = [underlings[:n] + leaders for n in range(len(underlings) + 1)]
        plans += [[one, *[each for each in leaders if each is not one]] for one in living]
        plan = min([each for each in plans if each], key=self._cost)
        # Someone whom a miss would knock out takes on a gentler one that must be slain anyway.
        safe = [each for each in plan if self.struck(each) < self.attacker.hp and self.hit(each)]
        hurtable = [each for each in plan + living if self.hit(each)]
        return next(each for each in safe + hurtable + plan + living if each.key in able)
