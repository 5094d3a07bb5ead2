"""Keeps the table in step with what happens: abilities in their order, wounds and bounces."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Final

from delvekit.abilities.runtime.resolving import carry_out, matters, prompt_manual, resolve
from delvekit.engine import Chance, Flow, Log, Setup, Step
from delvekit.games.party.pieces import Coaster, Coasters, Level, Power, typical_monster
from delvekit.games.party.setup import Encounter
from delvekit.games.party.state import Character, Held, Monster, State
from delvekit.games.party.words.plights import HANDICAPS
from delvekit.games.party.words.scene import Attack, Listener, Moves, Scene

CHAIN_LIMIT: Final = 50
"""How many triggers one event may set off in turn."""
_LANDS: Final = {
    "hit": "Hit: table first, then at least half on the coaster",
    "miss": "Miss",
}  # P21


class Referee(Moves):
    """Lives for one phase. All that outlasts the phase is in the state."""

    def __init__(
        self, coasters: Coasters, setup: Setup, encounters: list[Encounter], state: State, log: Log
    ) -> None:
        super().__init__(coasters, state.table, log)
        self.setup = setup
        self.encounters = encounters
        self.piles = state.piles
        self._reads_coin = False
        self._listeners: dict[str | None, list[Listener]] | None = None
        self._borne: dict[tuple[Held, Character | None], list[Listener]] = {}
        self._concerned: dict[tuple[str, Character | None], list[Listener]] = {}
        self._depth = self._chain = 0

    # The table

    @property
    def encounter(self) -> Encounter:
        return self.encounters[self.table.encounter]

    def level(self) -> Level:
        return self.encounter.level

    def changed(self) -> None:
        self._listeners = None
        self._concerned = {}

    def reveal(self, coaster: Coaster) -> None:
        """Note a coaster that has just been turned up, and read out its untimed manual rules."""
        self.changed()
        if coaster.holder.is_listed and coaster.kind != "curses":
            self.log.met(coaster.ref)
        if coaster.stands_in:
            self.log.stood_in(coaster.ref)
        for power in coaster.powers:
            if power.ability.when is None and power.ability.manual:
                prompt_manual(power.ability, self.log)

    def summon(self, coaster: Coaster, level: Level) -> None:
        hp, damage = coaster.hp, coaster.damage
        if hp is None or damage is None:
            typical = typical_monster(self.pack, coaster.level or level)
            hp, damage = hp or typical["hp"], typical["damage"] if damage is None else damage
        self.table.monster = Monster(coaster.name, coaster.held(), hp, hp, damage)
        self.log(
            "monster",
            "Monster: {name}, {hp} HP, Damage {damage}.",
            name=coaster.name,
            hp=hp,
            damage=damage,
        )
        self.reveal(coaster)

    def change_form(self, id: str) -> Flow[None]:
        """The new form appears, and the battle goes on (P80)."""
        self.log("become", "{name} changes!", name=self.table.the_monster().name)
        self.summon(self.coasters.get("monsters", id), self.level())
        form = self.table.the_monster().coaster
        own = [each for each in self.listeners("battle_starts") if each.held is form]
        yield from self.hear(own, None, None)

    # Chance

    def bounce(
        self, who: Character, purpose: str, target: str, handicaps: Sequence[str] = ()
    ) -> Flow[bool]:
        odds = self.setup.skill[who.seat]  # P24
        borne = list(dict.fromkeys([*who.handicaps, *handicaps]))
        for handicap in borne:
            odds *= self.pack.figures["handicaps"][handicap]
        # Only plain bounces measure a player's skill.
        topic, prompt = "handicapped bounce" if borne else "bounce", ""
        if self.log.is_read:
            manners = [str(HANDICAPS[handicap]) for handicap in borne]
            if self.setup.options["experienced"]:
                manners.append("from at least a coaster's length away")  # P22
            prompt = ", ".join([f"{who.name} bounces at {target}", *manners]) + "."
        stream = self.stream(purpose)
        return (yield Chance(topic, prompt, _LANDS, (odds, 1 - odds), stream, who.seat)) == "hit"

    # Health

    def hurt(self, who: Character, amount: int, by: Coaster, attack: Attack | None) -> Flow[None]:
        if amount <= 0 or not who.stands:
            return
        if by.holder.is_listed:
            self.log.harmed(by.ref, min(amount, who.hp))
        who.hp = max(0, who.hp - amount)
        self.log(
            "hurt", "{name} takes {amount} ({hp} HP left).", name=who.name, amount=amount, hp=who.hp
        )
        if not who.hp:
            self.log("knocked_out", "{name} is knocked out.", name=who.name)
            yield from self.fire("knocked_out", who, attack)

    def wound(self, amount: int, by: Character | None) -> None:
        """Damage the monster. `settle` sees to its death, once the trigger has run its course."""
        monster = self.table.the_monster()
        if amount <= 0 or not monster.hp:
            return
        monster.hp = max(0, monster.hp - amount)
        self.log(
            "wound",
            "{name} takes {amount} ({hp} HP left).",
            name=monster.name,
            amount=amount,
            hp=monster.hp,
        )
        if not monster.hp and by is not None:
            monster.slayer = self.table.characters.index(by)

    def settle(self, attack: Attack | None = None) -> Flow[None]:
        """A monster at 0 HP is defeated (P47), unless dying makes it another."""
        deaths = 0
        while not ((monster := self.table.the_monster()).hp or monster.defeated):
            if deaths == CHAIN_LIMIT:
                self.table.result = "stalemate"
                return
            deaths += 1
            if monster.slayer is None:  # P54
                attacker = self.table.attacker
                monster.slayer = self.table.hero if attacker is None else attacker
            yield from self.fire("dies", self.table.characters[monster.slayer], attack)
            monster.defeated = not monster.hp
            if monster.hp:  # P79
                monster.slayer = None
            else:
                self.table.victor = monster.slayer

    # Abilities

    def listeners(self, trigger: str, character: Character | None = None) -> Sequence[Listener]:
        """The abilities in play that an event about this character could concern."""
        found = self._concerned.get((trigger, character))
        if found is None:
            found = self._concerned[trigger, character] = [
                each
                for each in self._in_play().get(trigger, ())
                if character is None or each.bearer in (None, character) or each.power.hears_all
            ]
        return found

    def reads_coin(self) -> bool:
        """Whether any ability in play asks which face is up."""
        return bool(self._in_play()) and self._reads_coin

    def _in_play(self) -> Mapping[str | None, Sequence[Listener]]:
        """By trigger, in the order in which abilities resolve."""
        if self._listeners is None:
            table, party = self.table, self.table.characters
            scenery = (table.dungeon, table.room, table.monster and table.monster.coaster)
            self._listeners, self._reads_coin = defaultdict(list), False
            for held, bearer in (
                *[(held, None) for held in scenery if held],
                *[(who.coaster, who) for who in party],
                *[(held, who) for who in party for held in who.curses],
                *[(held, who) for who in party for held in who.treasures],
            ):
                for listener in self._listeners_of(held, bearer):
                    self._listeners[listener.power.ability.when].append(listener)
                    self._reads_coin |= listener.power.reads_coin
        return self._listeners

    def _listeners_of(self, held: Held, bearer: Character | None) -> Sequence[Listener]:
        if (held, bearer) not in self._borne:
            coaster = self.coaster(held)
            works = bearer is None or coaster.suits(self.coaster(bearer.coaster))
            powers = coaster.powers if works else ()
            self._borne[held, bearer] = [Listener(each, coaster, held, bearer) for each in powers]
        return self._borne[held, bearer]

    def hears(self, listener: Listener, character: Character | None) -> bool:
        """Whether the ability is in force for an event about this character."""
        power, held, bearer = listener.power, listener.held, listener.bearer
        if bearer is None:
            monster = self.table.monster
            if held.kind == "monsters" and (
                monster is None or monster.coaster is not held or monster.powerless
            ):
                return False
            return power.ability.key not in held.spent
        own = character is bearer
        if not (own or character is None or power.hears_all) or power.ability.key in held.spent:
            return False
        if not (bearer.stands or (own and power.ability.when in ("knocked_out", "dies"))):
            return False
        if held is bearer.coaster:
            return not bearer.powerless
        return held in bearer.treasures or held in bearer.curses

    def fire(
        self, trigger: str, character: Character | None = None, attack: Attack | None = None
    ) -> Flow[None]:
        return self.hear(self.listeners(trigger, character), character, attack)

    def hear(
        self, listeners: Sequence[Listener], character: Character | None, attack: Attack | None
    ) -> Flow[None]:
        if not listeners:
            return
        self._chain = self._chain + 1 if self._depth else 0
        if self._chain > CHAIN_LIMIT:
            self.log("chain", "The chain of abilities stops here, at its limit.")
            return
        self._depth += 1
        try:
            for listener in listeners:
                if self.hears(listener, character) or (attack and listener in attack.declared):
                    yield from self.resolve(listener, character, attack)
        finally:
            self._depth -= 1

    def resolve(
        self, listener: Listener, character: Character | None, attack: Attack | None
    ) -> Flow[None]:
        """One ability that has heard its trigger. What was declared is already paid for."""
        scene = Scene(self, listener, character or listener.bearer, attack)
        if not listener.power.declared:
            yield from resolve(scene)
        elif (
            attack
            and listener in attack.declared
            and scene.ability.test.holds(scene)
            and matters(scene)
        ):
            yield from carry_out(scene)

    def spring(self, coaster: Coaster, held: Held, disarmer: Character) -> Flow[None]:
        """A trap's steps, on whoever failed to disarm it."""
        assert coaster.trap is not None
        listener = Listener(Power(coaster.trap, -1), coaster, held, disarmer)
        return carry_out(Scene(self, listener, disarmer, None))


def landed(step: Step) -> bool | None:
    """Whether a step was a plain attempt that hit. Only those measure a player's skill."""
    return step.answer == "hit" if step.topic == "bounce" else None
