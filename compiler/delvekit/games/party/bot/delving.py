"""What treasure, gems, curses and changes to the stack are worth, in the judge's points."""

from collections.abc import Mapping
from typing import Final

from delvekit import abilities
from delvekit.abilities import AnyVerb, AnyWord, Payment
from delvekit.abilities.effects.lasting import Effect
from delvekit.abilities.language.words import AnyCost
from delvekit.engine import Decision
from delvekit.games.party.bot.judge import Judge
from delvekit.games.party.pieces import Coaster, Level, Power, typical_monster
from delvekit.games.party.state import Character, Fighter, Table
from delvekit.games.party.words import fighting
from delvekit.games.party.words.delving import ahead, cursing, encounters, gems, getting, parting
from delvekit.games.party.words.delving.borrowing import BorrowPower, lendable
from delvekit.games.party.words.delving.bounces import Bounce
from delvekit.games.party.words.delving.meddling import DisableTreasure, SetGems
from delvekit.games.party.words.delving.pools import Owned

_GEM: Final = 0.3
_POWER: Final = 1.0
"""Each ability of a treasure that its owner can use."""
_TREASURE: Final = 1.5
"""One that is still face down."""
_CURSE: Final = 2.0
_DEFEAT: Final = 100.0
_OF_THE_BATTLE: Final = set(fighting.WORDS)
"""The commonest verbs, which need not be tried against all the others."""
_ON_THE_STACK: Final = (
    encounters.Skip, encounters.Calling, encounters.AddTreasure, encounters.AddEncounter,
    ahead.OnEncounters, getting.Shop,
)  # fmt: skip


class Delver(Judge):
    """The judge, who also knows the words for what lies outside the battle."""

    def worth_of(self, treasure: Coaster, who: Character) -> float:
        is_usable = treasure.suits(self.coaster(who.coaster))
        powers = self.powers_of(treasure) - len(treasure.greets)
        return _GEM * treasure.gems + _POWER * powers * is_usable

    def powers_of(self, treasure: Coaster) -> float:
        """Each counts as one, but for effects that cannot be declined, which may be a burden."""
        total = 0.0
        for power in treasure.powers:
            verbs = power.ability.steps.verbs
            is_effect = bool(verbs) and all(isinstance(each, Effect) for each in verbs)
            is_weighed = is_effect and not power.ability.optional
            total += self.steps(power.ability.steps) if is_weighed else 1
        return total

    def power(self, power: Power) -> float:
        worth, costs = Judge.power(self, power), power.ability.costs
        return worth - sum([self.price(each) for each in costs]) if costs else worth

    def cost(self, cost: AnyCost) -> float:
        return self.price(cost) or super().cost(cost)

    def price(self, cost: AnyWord) -> float:
        if isinstance(cost, Payment) and cost.resource is gems.RESOURCE:
            return _GEM * cost.number
        if not isinstance(cost, parting.PayTreasure):
            return 0.0
        if cost.which.is_this:  # Its power is what is being bought.
            return _GEM * self.facts.coasters.get("treasures", cost.ability.source.id).gems
        return sum(self._holdings(self.owner)[: cost.number])

    def _holdings(self, who: Character) -> list[float]:
        """The least precious first."""
        return sorted([self.worth_of(self.coaster(held), who) for held in who.treasures])

    def verb(self, verb: AnyVerb) -> float:
        if type(verb) in _OF_THE_BATTLE:
            return Judge.verb(self, verb)
        if isinstance(verb, _ON_THE_STACK):
            return self._on_the_stack(verb)
        if isinstance(verb, SetGems):
            printed = self.facts.coasters.get("treasures", verb.ability.source.id).gems
            return _GEM * (verb.gems.guess() - printed)
        if isinstance(verb, DisableTreasure) and verb.target.kind == "treasure":
            return self.target(verb, self.owner)
        if isinstance(verb, parting.Taking) and verb.target.kind == "treasure":
            worths = self._holdings(self.owner)
            return -sum(worths if verb.target.name == "each" else worths[:1])
        return super().verb(verb)

    def target(self, verb: AnyVerb, who: Fighter) -> float:
        if type(verb) in _OF_THE_BATTLE or not isinstance(who, Character):
            return Judge.target(self, verb, who)
        if isinstance(verb, gems.GainGems):
            change = _GEM * verb.amount.guess() * (1.0 if who is self.owner else 0.9)
            return -change if isinstance(verb, gems.LoseGems) else change
        if isinstance(verb, getting.GainTreasure):
            return _TREASURE * verb.amount.guess() * (1.0 if who is self.owner else 0.9)
        if isinstance(verb, BorrowPower):
            powers = lendable(self.coaster(who.coaster), who.coaster)
            return max([self.steps(each.ability.steps) for each in powers], default=0.0)
        if isinstance(verb, DisableTreasure):
            return -0.5 * _POWER * bool(self.arms(who))
        if isinstance(verb, parting.StealTreasure):
            least = sum(self._holdings(who)[:1])
            return least if verb.is_borne() else -least
        if isinstance(verb, parting.GiveTreasure):
            return max(self._gifts(who), default=0.0)
        if isinstance(verb, cursing.LayCurse):
            return -_CURSE - 0.1 * self._strength(who)
        if isinstance(verb, cursing.PassCurse):
            return self._strength(self.owner) - self._strength(who)
        if isinstance(verb, Bounce):
            aim = self.aim(who)
            return aim * self.steps(verb.hit) + (1 - aim) * self.steps(verb.miss)
        return super().target(verb, who)

    def _strength(self, who: Character) -> float:
        return self.skill(who) * self.damage(who)

    def _gifts(self, taker: Character) -> list[float]:
        """Powers are the party's gain. Gems that go to another seat are the giver's loss."""
        giver, gains = self.owner, []
        for treasure in map(self.coaster, giver.treasures):
            gain = self.worth_of(treasure, taker) - self.worth_of(treasure, giver)
            gains.append(gain - _GEM * treasure.gems * (taker.seat != giver.seat))
        return gains

    def levels(self) -> list[Level]:
        """Of every encounter in the stack, past and to come."""
        table = self.table
        if table.course or table.dungeon is None:
            return [stop.level for stop in table.course]
        return self.facts.levels[table.dungeon.id]

    def danger(self, level: Level, id: str = "") -> float:
        """What a battle costs: with this monster, or else with a typical one."""
        numbers = typical_monster(self.facts.coasters.pack, level)
        hp, strike = numbers["hp"], numbers["damage"]
        if id:
            monster = self.facts.coasters.get("monsters", id, self.table.unlisted)
            hp, strike = monster.hp or hp, strike if monster.damage is None else monster.damage
        judge = Judge(self.facts, Table(self.table.characters))
        # The odds leave out powers, and an unseen monster's or a curse's may cost more each turn.
        is_cursed = any(who.curses for who in self.table.characters)
        judge.monster_hp, judge.strike = hp, strike + (not id) + is_cursed
        return 0.01 + _DEFEAT * (1 - judge.odds())

    def _on_the_stack(self, verb: AnyVerb) -> float:
        here = self.levels()[self.table.encounter]
        if isinstance(verb, encounters.Skip):
            worths = {"monster": self.danger(here), "treasure": -_TREASURE, "curse": _CURSE}
            return sum([worths.get(part, 0.5) for part in verb.value])
        if isinstance(verb, encounters.SwapMonster) and verb.is_ahead:
            return self._swapped_ahead(verb)
        if isinstance(verb, encounters.Calling):
            danger = self.danger(encounters.level_from(verb.level, here), verb.named)
            return self.danger(here) * isinstance(verb, encounters.SwapMonster) - danger
        if isinstance(verb, encounters.AddTreasure):
            return _TREASURE * verb.amount.guess()
        if isinstance(verb, encounters.AddEncounter):
            level, named = encounters.level_from(verb.level, here), verb.named.get("monsters", "")
            danger = 0.0 if "monster" in verb.skips else self.danger(level, named)
            return _TREASURE * ("treasure" not in verb.skips) - danger
        if isinstance(verb, getting.Shop):
            richest = max(
                [self.facts.coasters.gems_of(w, self.table) for w in self.table.characters]
            )
            return 0.5 * (richest > verb.markup)
        assert isinstance(verb, ahead.OnEncounters)
        to_come = range(self.table.encounter + 1, len(self.levels()))
        worths_ahead = [self._encounter(verb, at) for at in to_come]
        if verb.target.role:
            return sum(worths_ahead[:1])
        return sum(worths_ahead) if verb.target.name == "each" else max(worths_ahead, default=0.0)

    def _swapped_ahead(self, verb: encounters.SwapMonster) -> float:
        at, course = self.table.encounter + 1, self.table.course
        level = self.levels()[min(at, len(self.levels()) - 1)]
        if level == "boss":
            return 0.0
        danger = self.danger(level, course[at].seen.get("monsters", "") if course else "")
        return danger - self.danger(encounters.level_from(verb.level, level), verb.named)

    def _encounter(self, verb: ahead.OnEncounters, at: int) -> float:
        level, course = self.levels()[at], self.table.course
        if isinstance(verb, ahead.LookAt):
            return 0.1 / (at - self.table.encounter)
        if level == "boss":
            return 0.0
        danger = self.danger(level, course[at].seen.get("monsters", "") if course else "")
        if isinstance(verb, ahead.SkipEncounter):
            return danger - _TREASURE
        # The mildest first, so that its treasure helps against the others.
        following = self.table.encounter + 1
        seen = course[following].seen.get("monsters", "") if course else ""
        return 0.1 * (self.danger(self.levels()[following], seen) - danger)

    def options(self, decision: Decision) -> Mapping[str, float] | None:
        """The worth of each answer, for a question that one of these words asks."""
        about = decision.about
        if isinstance(about, getting.Wares):
            buyer = self.table.member(about.buyer)
            return dict.fromkeys(decision.options, 0.0) | {
                id: self.worth_of(treasure, buyer) - _GEM * price
                for id, (treasure, price) in about.prices.items()
            }
        if decision.topic == "keep_treasure":
            who = self.table.member(about[0])
            return {id: self.worth_of(treasure, who) for id, treasure in about[1].items()}
        if isinstance(about, ahead.OnEncounters):
            return {
                key: self._encounter(about, int(key.split()[1]) - 1) for key in decision.options
            }
        if isinstance(about, abilities.Aimed) and about.target.kind == "treasure":
            sign = -1 if isinstance(about, ahead.Picking) else 1
            worths = {
                Owned(who, held, "").key: sign * self.worth_of(self.coaster(held), who)
                for who in self.table.characters
                for held in who.treasures
            }
            return {key: worths[key] for key in decision.options}
        return None
