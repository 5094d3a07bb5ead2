"""Keeps the table in step with what happens: bounces, wounds and deaths."""

from functools import lru_cache
from typing import Final

from delvekit.abilities.runtime.resolving import (
    prompt_manual,
)
from delvekit.engine import DONE, Chance, Flow, Log, Setup, Step
from delvekit.games.party.pieces import Coaster, Coasters, Level
from delvekit.games.party.print.faces import granted_keywords, rules_of
from delvekit.games.party.rules.listening import Listening
from delvekit.games.party.rules.stage import Stage
from delvekit.games.party.setup import Encounter
from delvekit.games.party.state import Character, Creature, Fighter, Held, Monster, State
from delvekit.games.party.words.arrivals import creature_of, enter
from delvekit.games.party.words.delving.holdings import return_stolen
from delvekit.games.party.words.plights import HANDICAPS
from delvekit.games.party.words.scene import Attack, stream_of
from delvekit.pack.markup import plain_lines

_MOST_DEATHS: Final = 50
"""How many deaths may follow one another before the battle is called a stalemate."""
_TAKES: Final = "{name} takes {amount} ({hp} HP left)."
_HEALS: Final = "{name} heals {amount} ({hp} HP)."
_LANDS: Final = {
    "hit": "Hit: table first, then at least half on the coaster",
    "miss": "Miss",
}  # P21


@lru_cache(maxsize=2048)
def _plain_bounce(purpose: str, encounter: int, seat: int, odds: float) -> Chance:
    """With no handicap and no words it is the same each time, and is most of all chances."""
    return Chance("bounce", "", _LANDS, (odds, 1.0 - odds), stream_of(purpose, encounter), seat)


class Referee(Listening):
    """Lives for one phase. All that outlasts the phase is in the state."""

    def __init__(
        self, coasters: Coasters, setup: Setup, encounters: list[Encounter], state: State, log: Log
    ) -> None:
        super().__init__(coasters, state.table, log)
        self.setup = setup
        self.encounters = encounters
        self.piles = state.piles
        if coasters.effects is not None:
            self.stage = Stage(coasters.effects, self)

    # The table

    @property
    def encounter(self) -> Encounter:
        return self.encounters[self.table.encounter]

    def level(self) -> Level:
        return self.encounter.level

    def reveal(self, coaster: Coaster) -> None:
        """Note a coaster that has just been turned up, and read out its untimed manual rules."""
        self.changed()
        if coaster.holder.is_listed and coaster.kind != "curses":
            self.log.met(coaster.ref)
        if coaster.stands_in:
            self.log.stood_in(coaster.ref)
        for power in coaster.powers:
            if power.ability.manual and power.ability.when in (None, "standing"):
                prompt_manual(power.ability, self.log)

    def read_out(self, coaster: Coaster) -> None:
        if self.log.is_read:
            rules = rules_of(self.pack, coaster, manual=False)
            for paragraph in [*rules, *granted_keywords(self.pack, coaster)]:
                self.log("text", "  {text}", text=plain_lines(paragraph))

    def summon(self, coaster: Coaster, level: Level) -> None:
        """Put a monster on the table, for a battle that has yet to start."""
        enter(self, creature_of(self, coaster, level))

    # Chance

    def bounce(self, who: Character, purpose: str, target: str) -> Flow[bool]:
        return (yield self.bouncing(who, purpose, target, [])) == "hit"

    def bouncing(self, who: Character, purpose: str, target: str, handicaps: list[str]) -> Chance:
        odds: float = self.setup.skill[who.seat]  # P24
        if not (handicaps or who.handicaps or self.log.is_read):
            return _plain_bounce(purpose, self.table.encounter, who.seat, odds)
        borne = list(dict.fromkeys([*who.handicaps, *handicaps]))
        for handicap in borne:
            odds *= self.pack.figures["handicaps"][handicap]
        # Only plain bounces measure a player's skill.
        topic, prompt = "handicapped bounce" if borne else "bounce", ""
        if self.log.is_read:
            manners = [str(HANDICAPS[handicap]) for handicap in borne]
            if self.setup.options["experienced"]:
                manners.append("from at least a coaster's length away")  # P22
            bounces = f"{who.name} bounces"
            if who.owner is not None:
                bounces = f"{self.table.character_behind(who).name} bounces for {who.name}"
            prompt = ", ".join([f"{bounces} at {target}", *manners]) + "."
        chance = Chance(topic, prompt, _LANDS, (odds, 1.0 - odds), self.stream(purpose), who.seat)
        if self.log.is_read:
            chance.about = (target, tuple(borne))
        return chance

    # Health

    def harm(
        self,
        who: Fighter,
        amount: int,
        by: Coaster,
        dealer: Character | None,
        attack: Attack | None,
    ) -> Flow[None]:
        if isinstance(who, Character):
            return self.hurt(who, amount, by, attack)
        self._wound(who, amount, dealer, by)
        return DONE

    def hurt(self, who: Character, amount: int, by: Coaster, attack: Attack | None) -> Flow[None]:
        if amount <= 0 or who.hp <= 0 or who.away:
            return DONE
        log, lost = self.log, amount if amount < who.hp else who.hp
        if by.holder.is_listed and who.owner is None:
            log.harmed(by.ref, lost)
        who.hp -= lost
        if log.is_charted and who.owner is None:
            log.lost(lost, self.table.health())
        if log.is_read:
            log("hurt", _TAKES, name=who.name, amount=amount, hp=who.hp, cause=by.name)
        return DONE if who.hp else self._fall(who, attack)

    def _fall(self, who: Character, attack: Attack | None) -> Flow[None]:
        if who.owner is None:
            if self.log.is_read:
                self.log("knocked_out", "{name} is knocked out.", name=who.name)
            yield from self.fire("knocked_out", who, attack)
            return
        self.log("companion_falls", "{name} falls.", name=who.name)  # P98
        yield from self.hear(self._own("knocked_out", who), who, attack)
        if not who.hp and who in self.table.companions:
            self.table.companions.remove(who)
            self.changed()

    def _wound(self, monster: Monster, amount: int, by: Character | None, cause: Coaster) -> None:
        """`settle` sees to its death, once the trigger has run its course."""
        if amount <= 0 or not monster.stands:
            return
        monster.hp = monster.hp - amount if amount < monster.hp else 0
        if self.log.is_read:
            self.log(
                "wound",
                _TAKES,
                name=monster.name,
                amount=amount,
                hp=monster.hp,
                cause=cause.name,
                dealer=by.name if by else "",
            )
        if not monster.hp and by is not None:  # P54, P98
            monster.slayer = self.table.characters.index(self.table.character_behind(by))

    def heal(self, who: Fighter, amount: int) -> int:
        amount = min(amount, self.max_hp_of(who) - who.hp)  # P48
        if amount <= 0:
            return 0
        who.hp += amount
        if self.log.is_read:
            self.log("heal", _HEALS, name=who.name, amount=amount, hp=who.hp)
        return amount

    def settle(self, attack: Attack | None = None) -> Flow[None]:
        """Monsters at 0 HP are defeated (P47), and underlings with no leader leave (P88)."""
        monster = self.table.monster
        return DONE if monster and monster.hp and not self.table.summoned else self._settle(attack)

    def _settle(self, attack: Attack | None) -> Flow[None]:
        table, deaths = self.table, 0
        while not table.is_cleared() and (fallen := [m for m in table.monsters() if not m.hp]):
            if deaths == _MOST_DEATHS:
                table.result = "stalemate"
                return
            deaths += 1
            yield from self._die(fallen[0], attack)
        if table.summoned and all(each.underling for each in table.monsters()):
            for underling in table.monsters():
                underling.gone = True
                self.log("left", "{name} has nobody to follow, and leaves.", name=underling.name)
                return_stolen(self, underling)
            self.recount()

    def _die(self, monster: Monster, attack: Attack | None) -> Flow[None]:
        table, form, slayer = self.table, monster.coaster, monster.slayer
        if slayer is None:  # P54
            slayer = monster.slayer = table.hero if table.attacker is None else table.attacker
        yield from self.fire("dies", table.characters[slayer], attack, monster)
        if attack and attack.attacker.owner == slayer:
            yield from self.hear(
                self._own("dies", attack.attacker), attack.attacker, attack, monster
            )
        if monster.coaster is not form or monster.gone:
            return
        if monster.hp:  # P79
            monster.slayer = None
            return
        monster.defeated = True
        return_stolen(self, monster)
        table.slain = Creature(Held(form.id, kind=form.kind), monster.full_hp, monster.damage)
        if self.coasters.counts_defeats:
            table.defeated.append(form.id)
        if not monster.underling:
            table.victor = slayer  # P88
        self.recount()
        if table.monsters():
            self.log("slain", "{name} is defeated.", name=monster.name)


def landed(step: Step) -> bool | None:
    """Whether a step was a plain attempt that hit. Only those measure a player's skill."""
    return step.answer == "hit" if step.topic == "bounce" else None
