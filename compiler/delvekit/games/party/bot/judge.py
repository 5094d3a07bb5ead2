"""What an ability is worth to the party, in points of damage to the monster."""

from collections.abc import Iterable
from math import ceil, comb, prod

from delvekit import abilities
from delvekit.abilities import Amount, AnyVerb
from delvekit.games.party.pieces import Coaster, Power
from delvekit.games.party.rules.game import Facts
from delvekit.games.party.state import Character, Held, Table
from delvekit.games.party.words import fighting, plights
from delvekit.games.party.words.targets import Aimed

_SAFE = 0.9
"""Above this chance of winning the battle, what cannot be had back is saved for later."""
_CERTAIN = 0.92
"""The same for a sure kill whose owner may not get another turn."""
_HOPELESS = 0.3


class Judge(abilities.Judge):
    def __init__(self, facts: Facts, table: Table) -> None:
        self.facts, self.table = facts, table
        self.owner = table.the_hero()
        """Whose ability is being weighed."""
        self.by_key = {who.key: who for who in table.characters}
        self.standing = [who for who in table.characters if who.stands]
        self.attacker = None if table.attacker is None else table.characters[table.attacker]
        self.boss = table.encounter == (facts.lengths[table.dungeon.id] if table.dungeon else 0) - 1
        self.monster_hp = table.monster.hp if table.monster else 0
        self.strike = table.monster.damage if table.monster else 2
        self.hit = self.damage(self.attacker) if self.attacker else 0
        self.when: str | None = None

    def coaster(self, held: Held) -> Coaster:
        return self.facts.coasters.of(held, self.table)

    def skill(self, who: Character) -> float:
        return self.facts.skill[who.seat]

    def aim(self, who: Character) -> float:
        """Their skill, under this battle's handicaps."""
        factors = self.facts.handicaps
        return self.skill(who) * prod(float(factors[each]) for each in set(who.handicaps))

    def arms(self, who: Character) -> int:
        return sum(len(self.coaster(held).powers) for held in who.treasures)

    def damage(self, who: Character) -> int:
        own, monster = self.coaster(who.coaster), self.table.monster
        return (own.damage or 0) + (own.bonus_on(self.coaster(monster.coaster)) if monster else 0)

    def misses_left(self, who: Character) -> int:
        defense = self.coaster(who.coaster).defense + who.extra_defense
        return ceil(who.hp / max(1, self.strike - defense))

    def odds(self) -> float:
        """The chance of enough hits before too many misses, powers aside."""
        if not self.standing:
            return 0.0
        skill = sum(map(self.aim, self.standing)) / len(self.standing)
        damage = max(1.0, sum(map(self.damage, self.standing)) / len(self.standing))
        hits = min(100, ceil(self.monster_hp / damage))
        bounces = hits + min(200, sum(map(self.misses_left, self.standing))) - 1
        # A list, since mypyc takes the sum of this generator for a whole number.
        too_few = [comb(bounces, n) * skill**n * (1 - skill) ** (bounces - n) for n in range(hits)]
        return 1 - float(sum(too_few))

    def expect(self, picked: Iterable[Power]) -> None:
        """Count in what has been declared already, so as not to overkill."""
        for power in picked:
            self.hit += sum(self._boost(verb) for verb in power.ability.steps.verbs)

    def power(self, power: Power) -> float:
        ability, owner = power.ability, self.owner
        self.when = ability.when
        worth = self.steps(ability.steps)
        paid = ability.data.get("pay", {})
        if "hp" in paid:
            worth -= paid["hp"] * (0.3 if owner.hp - paid["hp"] > self.strike else 1.5)
        scarce = ability.limit in ("once_per_dungeon", "single_use") or "counters" in paid
        # A chance that comes only now, at a room or after a battle, cannot wait for danger.
        if scarce and not self.boss and self.monster_hp and self._can_be_saved(power, owner):
            return -1
        if ability.limit != "always" and power.hears_all and self._suits_another(power, owner):
            return -1
        return worth

    def _can_be_saved(self, power: Power, owner: Character) -> bool:
        if not self._surely_kills(power):
            return self.odds() > _SAFE
        # While its owner is sure of another turn, others may yet win without it.
        return (power.declared and not self._is_at_risk(owner)) or self.odds() > _CERTAIN

    def _is_at_risk(self, who: Character) -> bool:
        """Whether they could be out before their next turn. A foe's power may cost a miss more."""
        foes = [self.table.room, self.table.monster and self.table.monster.coaster]
        is_tricky = who.curses or any(held and self.coaster(held).powers for held in foes)
        return self.misses_left(who) <= 1 + bool(is_tricky)

    def _surely_kills(self, power: Power) -> bool:
        """With no bounce, toss or condition in the way."""
        blows = [
            verb.amount.times
            for verb in power.ability.steps.verbs
            if isinstance(verb, fighting.Damage)
            and verb.target.name == "monster"
            and not verb.amount.per
        ]
        return self.when not in ("would_hit", "hits") and sum(blows) >= self.monster_hp

    def _suits_another(self, power: Power, owner: Character) -> bool:
        """Whether a multiplier for anyone's bounce would do more on a harder hitter's."""
        verbs = power.ability.steps.verbs
        factor = prod(verb.value for verb in verbs if isinstance(verb, fighting.MultiplyDamage))
        if not (power.declared and self.attacker) or factor <= 1:
            return False
        if owner is self.attacker and self._is_at_risk(owner):
            return False  # The owner may not be there to use it.

        def gain(who: Character) -> float:
            more = (self.coaster(who.coaster).damage or 0) * (factor - 1)
            return self.aim(who) * float(min(more, max(0, self.monster_hp - self.damage(who))))

        return gain(self.attacker) < max(map(gain, self.standing), default=0)

    def _amount(self, amount: Amount) -> int:
        if amount.counts("knocked_out"):
            return amount.times * sum(not who.hp for who in self.table.characters)
        return amount.guess()

    def _boost(self, verb: AnyVerb) -> int:
        if isinstance(verb, fighting.AddDamage):
            return self._amount(verb.amount)
        if isinstance(verb, fighting.MultiplyDamage) and self.attacker:
            return int((self.coaster(self.attacker.coaster).damage or 0) * (verb.value - 1))
        return 0

    def verb(self, verb: AnyVerb) -> float:
        owner = self.owner
        skill = self.skill(self.attacker or owner)
        if isinstance(verb, fighting.AddDamage | fighting.MultiplyDamage):
            if self.when == "would_strike":
                factor = verb.value - 1 if isinstance(verb, fighting.MultiplyDamage) else 0
                return -0.4 * (self.strike * factor if factor else self._boost(verb))
            return skill * min(self._boost(verb), max(0, self.monster_hp - self.hit))
        if isinstance(verb, fighting.Prevent):
            return 0.4 * self.strike * (1 if self.when == "would_strike" else -1)
        if isinstance(verb, fighting.BounceAgain | fighting.ExtraAttack):
            return skill * self.hit
        if isinstance(verb, Aimed):
            return self._aimed(verb, owner)
        return 0

    def _aimed(self, verb: Aimed, owner: Character) -> float:
        role = verb.target.name
        if role == "monster":
            if isinstance(verb, fighting.Damage):
                return min(self._amount(verb.amount), self.monster_hp)
            return 2 if isinstance(verb, plights.DisablePowers) else -1
        one = {"self": owner, "hero": self.table.characters[self.table.hero]}
        one |= dict.fromkeys(("character", "attacker"), self.attacker or owner)
        able = [one[role]] if role in one else self.table.characters
        if verb.target.pool and verb.target.pool.name == "ally":
            able = [who for who in able if who is not owner]
        worths = [self.target(verb, who) for who in able if verb.fits(who)]
        if role == "random":
            return sum(worths) / max(1, len(worths))
        return sum(worths) if role == "each" else max(worths, default=0)

    def target(self, verb: Aimed, who: Character) -> float:
        """What it is worth to do this to that character."""
        if isinstance(verb, fighting.Heal):
            amount = self._amount(verb.amount)
            healed = min(amount, who.full_hp - who.hp) if who.stands else 0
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
        if isinstance(verb, fighting.AddTrapAttempts | plights.LiftCurse):
            return 2.0 * verb.fits(who)
        return (
            -(0.5 if isinstance(verb, plights.Handicap) else 1) * self.skill(who) * self.damage(who)
        )
