"""What an ability is worth to the party, in points of damage to the monster."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, comb, prod
from typing import Final

from delvekit import abilities
from delvekit.abilities import Amount, AnyCost, AnyVerb, Payment, Steps
from delvekit.abilities.effects.hearing import ChangeAmount, hearing_of
from delvekit.abilities.effects.lasting import Effect
from delvekit.games.party.bot.targets import Onlooker
from delvekit.games.party.pieces import Coaster, Power
from delvekit.games.party.rules.game import Facts
from delvekit.games.party.state import Character, Fighter, Held, Monster, Table
from delvekit.games.party.words import daring, fighting, plights, summoning
from delvekit.games.party.words.targets import Aimed

_SAFE: Final = 0.9
"""Above this chance of winning the battle, what cannot be had back is saved for later."""
_CERTAIN: Final = 0.92
"""The same for a sure kill whose owner may not get another turn."""
_HOPELESS: Final = 0.3
_OCCASIONS: Final = {
    "": 6.0,
    "game_ends": 6.0,
    "battle_ends": 3.0,
    "between_encounters": 3.0,
    "dies": 2.0,
}
"""How often an effect counts before it ends, if that is more than once."""


@lru_cache(maxsize=4096)
def _enough_hits(skill: float, hits: int, bounces: int) -> float:
    # A list, since mypyc takes the sum of this generator for a whole number.
    too_few = [comb(bounces, n) * skill**n * (1 - skill) ** (bounces - n) for n in range(hits)]
    return 1 - float(sum(too_few))


class Judge(abilities.Judge):
    def __init__(self, facts: Facts, table: Table) -> None:
        self.facts, self.table, self.coasters = facts, table, facts.coasters
        self.owner = table.characters[table.hero]
        """Whose ability is being weighed."""
        self.attacker = table.attacking()
        length = len(table.course) or (facts.lengths[table.dungeon.id] if table.dungeon else 0)
        self.boss = table.encounter == length - 1
        self.when: str | None = None
        self.heard: int | None = None
        """The amount of the event that the ability has heard."""
        self._starts_over = False
        self.monster: Monster | None = None
        self._foe: Coaster | None = None
        self.monster_hp = self._armour = self._declared = 0
        self.strike = 2
        monster = table.monster
        if table.summoned:
            living = sorted(table.monsters(), key=lambda each: each.key != table.target)
            monster = living[0] if living else monster
        if monster:
            self.face(monster)

    def face(self, monster: Monster) -> None:
        """Take this for "the monster"."""
        coasters, table = self.coasters, self.table
        self.monster, self.monster_hp = monster, monster.hp
        self.strike = coasters.damage_of(monster, table)
        self._foe = coasters.of(monster.coaster, table)
        self._armour = coasters.defense_of(monster, table)

    @property
    def hit(self) -> int:
        """What the attacker's would deal, with all that has been declared."""
        return (self.damage(self.attacker) if self.attacker else 0) + self._declared

    def standing(self) -> list[Character]:
        return [who for who in self.table.characters + self.table.companions if who.stands]

    def against(self, power: Power, key: str) -> float:
        self.face(next(each for each in self.table.monsters() if each.key == key))
        self.when = power.ability.when
        return self.steps(power.ability.steps)

    def hp_to_go(self) -> int:
        """What stands between the party and victory."""
        if not self.table.summoned:
            return self.monster_hp
        return sum([each.hp for each in self.table.monsters() if not each.underling])

    def base(self, who: Fighter) -> int:
        return self.coasters.damage_of(who, self.table)

    def coaster(self, held: Held) -> Coaster:
        return self.coasters.of(held, self.table)

    def skill(self, who: Character) -> float:
        return self.facts.skill[who.seat]

    def aim(self, who: Character) -> float:
        """Their skill, under this battle's handicaps."""
        skill = self.facts.skill[who.seat]
        if who.handicaps:
            factors = self.facts.handicaps
            skill *= prod([float(factors[each]) for each in set(who.handicaps)])
        return skill

    def arms(self, who: Character) -> int:
        arms = 0
        for held in who.treasures:
            arms += len(self.coasters.of(held, self.table).powers)
        return arms

    def damage(self, who: Character) -> int:
        coasters, table = self.coasters, self.table
        damage = coasters.damage_of(who, table)
        if self._foe is not None and self._foe.types:
            damage += coasters.of(who.coaster, table).bonus_on(self._foe)
        return max(1, damage - self._armour) if damage and self._armour else damage

    def misses_left(self, who: Character) -> int:
        defense = self.coasters.defense_of(who, self.table)
        blow = self.strike - defense
        return -(-who.hp // blow) if blow > 1 else who.hp

    def odds(self) -> float:
        """The chance of enough hits before too many misses, powers aside."""
        aims, standing, damage, misses = 0.0, 0, 0, 0
        for who in self.table.characters + self.table.companions:
            if who.hp > 0 and who.away is None:
                standing += 1
                aims += self.aim(who)
                damage += self.damage(who)
                misses += self.misses_left(who)
        if not standing:
            return 0.0
        hits = min(100, ceil(self.hp_to_go() / max(1.0, damage / standing)))
        return _enough_hits(aims / standing, hits, hits + min(200, misses) - 1)

    def expect(self, picked: list[Power]) -> None:
        """Count in what has been declared already, so as not to overkill."""
        for power in picked:
            self._declared += sum([self._boost(verb) for verb in power.ability.steps.verbs])

    def power(self, power: Power) -> float:
        ability, owner = power.ability, self.owner
        self.when = ability.when
        # A chance that comes only now, at a room or after a battle, cannot wait for danger.
        if (
            power.is_scarce
            and not self.boss
            and self.monster_hp
            and self._can_be_saved(power, owner)
        ):
            return -1
        if ability.limit != "always" and power.hears_all and self._suits_another(power, owner):
            return -1
        worth = self.steps(ability.steps)
        if power.hp_paid:
            worth -= power.hp_paid * (0.3 if owner.hp - power.hp_paid > self.strike else 1.5)
        return worth

    def cost(self, cost: AnyCost) -> float:
        if not isinstance(cost, Payment):
            return super().cost(cost)
        is_safe = cost.resource.name != "hp" or self.owner.hp - cost.number > self.strike
        return cost.number * (0.3 if is_safe else 1.5)

    def _can_be_saved(self, power: Power, owner: Character) -> bool:
        if not self._surely_kills(power):
            return self.odds() > _SAFE
        # While its owner is sure of another turn, others may yet win without it.
        return (power.declared and not self._is_at_risk(owner)) or self.odds() > _CERTAIN

    def _is_at_risk(self, who: Character) -> bool:
        """Whether they could be out before their next turn. A foe's power may cost a miss more."""
        room, foe = self.table.room, self._foe
        is_tricky = who.curses or (foe and foe.powers) or (room and self.coaster(room).powers)
        return self.misses_left(who) <= (2 if is_tricky else 1)

    def _surely_kills(self, power: Power) -> bool:
        """With no bounce, toss or condition in the way."""
        if self.when in ("would_hit", "hits"):
            return False
        blows = 0
        for verb in power.ability.steps.verbs:
            if isinstance(verb, fighting.Damage) and verb.target.name == "monster":
                blows += verb.amount.times if verb.amount.is_fixed else 0
        return blows >= self.hp_to_go()

    def _suits_another(self, power: Power, owner: Character) -> bool:
        """Whether a multiplier for anyone's bounce would do more on a harder hitter's."""
        verbs = power.ability.steps.verbs
        factor = prod([v.amount.guess() for v in verbs if isinstance(v, fighting.MultiplyDamage)])
        if not (power.declared and self.attacker) or factor <= 1:
            return False
        if owner is self.attacker and self._is_at_risk(owner):
            return False  # The owner may not be there to use it.

        def gain(who: Character) -> float:
            more = self.base(who) * (factor - 1)
            return self.aim(who) * float(min(more, max(0, self.monster_hp - self.damage(who))))

        return gain(self.attacker) < max(map(gain, self.standing()), default=0)

    def _amount(self, amount: Amount) -> int:
        if amount.is_fixed:
            return amount.times
        if amount.counts("knocked_out"):
            return amount.times * sum(not who.hp for who in self.table.characters)
        return amount.guess()

    def _boost(self, verb: AnyVerb) -> int:
        if isinstance(verb, fighting.AddDamage):
            return self._amount(verb.amount)
        if isinstance(verb, fighting.MultiplyDamage) and self.attacker:
            return int(self.base(self.attacker) * (verb.amount.guess() - 1))
        return 0

    def steps(self, steps: Steps) -> float:
        worth = abilities.Judge.steps(self, steps)
        if self.heard is not None:
            for verb in steps.verbs:
                worth -= self._overkill(verb, self.heard)
        return worth

    def _overkill(self, verb: AnyVerb, amount: int) -> float:
        """Damage that is raised beyond the monster's HP is worth nothing."""
        hearing = hearing_of(verb.ability)
        if not (isinstance(verb, ChangeAmount) and hearing and hearing.kind == "monster"):
            return 0.0
        needed = max(0, self.monster_hp - amount)
        return max(0.0, verb.worth(self) - needed) if hearing.deed.name == "damage" else 0.0

    def _once_more(self, verb: daring.StartOver) -> float:
        """It looks one time ahead, and counts that for half."""
        if self._starts_over:
            return 0.0
        self._starts_over = True
        worth = self.steps(verb.ability.steps)
        self._starts_over = False
        return 0.5 * worth

    def verb(self, verb: AnyVerb) -> float:
        owner = self.owner
        if isinstance(verb, Aimed):
            return self._aimed(verb, owner)
        skill = self.skill(self.attacker or owner)
        if isinstance(verb, (fighting.AddDamage, fighting.MultiplyDamage)):
            if self.when == "would_strike":
                factor = verb.amount.guess() - 1 if isinstance(verb, fighting.MultiplyDamage) else 0
                return -0.4 * (self.strike * factor if factor else self._boost(verb))
            return skill * min(self._boost(verb), max(0, self.monster_hp - self.hit))
        if isinstance(verb, fighting.Prevent):
            return 0.4 * self.strike * (1 if self.when == "would_strike" else -1)
        if isinstance(verb, (fighting.BounceAgain, fighting.ExtraAttack)):
            return skill * self.hit
        if isinstance(verb, summoning.Summon):
            return self._summon(verb)
        if isinstance(verb, summoning.Become):
            form = self.coasters.get("monsters", verb.value)
            return self._might(self.monster_hp, self.strike) - self._might(form.hp, form.damage)
        if isinstance(verb, daring.HitInstead):
            return min(self.hit, self.monster_hp) + 0.4 * self.strike
        if isinstance(verb, daring.StartOver):
            return self._once_more(verb)
        if isinstance(verb, daring.ReversePlay):
            return self._turned_round()
        return 0

    def _turned_round(self) -> float:
        """It is good if the one who then plays next hits harder."""
        others = self.table.clockwise(self.attacker or self.owner)[1:]
        able = [who for who in others[:: self.table.direction()] if who.stands]
        blows = [self.aim(who) * self.damage(who) for who in able]
        return 0.5 * (blows[-1] - blows[0]) if blows else 0.0

    def _might(self, hp: int | None, damage: int | None) -> float:
        """A monster's. An owned coaster may have no numbers."""
        return (hp or 10) * (0.6 + 0.2 * (2 if damage is None else damage)) if hp != 0 else 0

    def _summon(self, verb: summoning.Summon) -> float:
        hp: int | None = self.monster_hp
        damage: int | None = self.strike
        slain = self.table.slain
        if verb.id:
            coaster = self.coasters.get("monsters", verb.id)
            hp, damage = coaster.hp, coaster.damage
        elif verb.raises:
            hp, damage = (slain.hp, slain.damage) if slain else (0, 0)
        hp, count = self._amount(verb.hp) if verb.hp else hp, self._amount(verb.count)
        if not verb.is_companion(self.coasters.pack):
            gone = self._might(self.monster_hp, self.strike) if verb.instead else 0
            return gone - count * self._might(hp, damage)
        # It attacks until it has missed too often, or the battle is over.
        skill, blows = self.skill(self.owner), ceil((hp or 0) / max(1, self.strike))
        dealt = count * (damage or 0) * skill * min(4.0, blows / max(0.1, 1 - skill))
        return min(dealt, self.hp_to_go()) if self.monster_hp and not verb.stays else dealt

    def _aimed(self, verb: Aimed, owner: Character) -> float:
        if verb.aimed_kind() == "monster":
            return self._among(verb, self._monsters(verb))
        pool = verb.target.pool
        able = self._pool(pool.name, owner) if pool else self._role(verb.target.name, owner)
        is_heal = isinstance(verb, fighting.Heal)
        able = [who for who in able if verb.fits(who) and (not is_heal or self._wounds(who))]
        return self._among(verb, able)

    def _role(self, name: str, owner: Character) -> list[Character]:
        if name == "self":
            return [owner]
        if name in ("character", "attacker"):
            return [self.attacker or owner]
        if name == "owner":
            return [self.table.character_behind(owner)]
        if name in ("left", "right") and (beside := self.table.neighbours(owner)):
            return [beside[0 if name == "left" else -1]]
        return [self.table.the_hero()] if name == "hero" else self.table.characters

    def _wounds(self, who: Fighter) -> int:
        wounds = self.coasters.max_hp_of(who, self.table) - who.hp
        return wounds if wounds > 0 else 0

    def _pool(self, name: str, owner: Character) -> list[Character]:
        table = self.table
        if name == "ally":
            return [who for who in table.characters if who is not owner]
        if name == "fallen":
            return [who for who in table.characters if not who.hp]
        if name == "neighbour":
            return table.neighbours(owner)
        if name == "party":
            return table.characters + table.companions
        return table.companions if name == "companion" else table.characters

    def _monsters(self, verb: Aimed) -> list[Monster]:
        pool, living = verb.target.pool, self.table.monsters()
        if verb.target.name == "leader":
            return [each for each in living if not each.underling][:1]
        if pool is None:
            return [self.monster] if self.monster else []
        if pool.name == "underling":
            return [each for each in living if each.underling]
        return [each for each in living if pool.name == "monster" or each is not self.monster]

    def _among(self, verb: Aimed, able: Sequence[Fighter]) -> float:
        target = verb.target
        if target.parts:  # A `where`, a `most` or a `least`.
            scene = Onlooker(self.facts, self.table).scene(verb.ability, self.owner, self.monster)
            fitting = verb.candidates(scene)
            able = [who for who in able if who in fitting]
        if len(able) == 1:
            return self.target(verb, able[0])
        worths = [self.target(verb, who) for who in able]
        worths.sort(reverse=True)
        if target.name == "random":
            total: float = sum(worths)
            return min(target.number, len(worths)) * total / max(1, len(worths))
        return sum(worths if target.name == "each" else worths[: target.number])

    def side(self, is_players: bool) -> float:
        return 0.4 if is_players else -1.0

    def event_amount(self) -> int:
        return self.strike if self.heard is None else self.heard

    def occasions(self, until: str) -> float:
        return _OCCASIONS.get(until, 1.0)

    def laid_on(self, effect: Effect, who: Fighter) -> float:
        """Good and ill alike count for most on whoever hits hardest and lasts longest."""
        if isinstance(who, Monster):
            return -effect.leaning() * (1 + who.hp + self.base(who))
        return effect.leaning() * who.stands * (self.aim(who) * self.damage(who) + 0.01 * who.hp)

    def _on_monster(self, verb: AnyVerb, who: Monster) -> float:
        share = 0.5 if who.underling else 1.0
        if isinstance(verb, fighting.Damage):
            amount = self._amount(verb.amount)
            # Of several, a kill is better than a wound.
            kill = 0.5 * (amount >= who.hp > 0 and bool(self.table.summoned))
            return share * min(amount, who.hp) + kill
        if isinstance(verb, plights.DisablePowers):
            return 2 if self.coaster(who.coaster).powers or not self.table.summoned else 0
        if isinstance(verb, plights.LoseTurn):
            return 0.4 * self.base(who) / (1 + who.lost_turns)
        if isinstance(verb, plights.Escape):
            if verb.takes_treasure and (self.boss or self.odds() > _HOPELESS):
                return -5
            return share * who.hp
        if isinstance(verb, fighting.AddDefense):
            defense = self.coasters.defense_of(who, self.table)
            return -max(self._amount(verb.amount), -defense) * share * who.hp / 4
        if isinstance(verb, fighting.Redirect):
            return share * min(self.hit, who.hp) - min(self.hit, self.monster_hp)
        if isinstance(verb, fighting.Heal):
            return -1 - 0.01 * min(self._amount(verb.amount), self._wounds(who))
        return -1

    def target(self, verb: AnyVerb, who: Fighter) -> float:
        """What it is worth to do this to them."""
        if isinstance(who, Monster):
            return self._on_monster(verb, who)
        if isinstance(verb, fighting.Heal):
            amount = self._amount(verb.amount)
            healed = min(amount, self._wounds(who)) if who.stands else 0
            wasteful = healed < amount and who.hp > self.strike
            return 0 if wasteful else 0.4 * healed + 0.1 / max(1, who.hp)
        if isinstance(verb, fighting.Revive):
            return (not who.hp) * (1 + self.skill(who) * self.damage(who))
        if isinstance(verb, fighting.Damage):
            amount = self._amount(verb.amount)
            return -0.4 * amount - (2 if amount >= who.hp else 1 / who.hp)
        if isinstance(verb, fighting.AddDefense):
            return self._amount(verb.amount) * (0.2 * who.hp if self.strike > 1 else 0)
        if isinstance(verb, fighting.Redirect):
            victim = self.attacker or who
            return 0.1 * (self.misses_left(who) - self.misses_left(victim) - 1)
        if isinstance(verb, plights.Escape):
            return 1 if not self.boss and self.odds() < _HOPELESS else -5
        if isinstance(verb, plights.Forfeit):
            return 0
        if isinstance(verb, daring.ExtraStrike):
            return -0.4 * self.strike - (2 if self.misses_left(who) <= 1 else 1 / who.hp)
        if isinstance(verb, (fighting.AddTrapAttempts, plights.LiftCurse)):
            return 2.0 * verb.fits(who)
        return (
            -(0.5 if isinstance(verb, plights.Handicap) else 1) * self.skill(who) * self.damage(who)
        )
