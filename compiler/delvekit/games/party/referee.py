"""Keeps the table in step with what happens: abilities in their order, wounds and bounces."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from delvekit.engine import Chance, Decision, Flow, Log
from delvekit.games.party.coasters import Coaster, Power, typical_monster
from delvekit.games.party.faces import power_label
from delvekit.games.party.plan import Encounter, Level
from delvekit.games.party.scene import Attack, Listener, Scene
from delvekit.games.party.state import Character, Held, Monster, State
from delvekit.games.party.words.triggers import HANDICAPS
from delvekit.pack.markup import plain

if TYPE_CHECKING:
    from delvekit.games.party.rules import PartyRules

CHAIN_LIMIT = 50
"""How many triggers one event may set off in turn."""
_LANDS = {"hit": "Hit: table first, then at least half on the coaster", "miss": "Miss"}  # P21
_FACES = {"heads": "Heads", "tails": "Tails"}


class Referee:
    """Lives for one phase. All that outlasts the phase is in the state."""

    def __init__(self, rules: PartyRules, state: State, log: Log) -> None:
        self.rules = rules
        self.pack = rules.pack
        self.state = state
        self.table = state.table
        self.characters = state.table.characters
        self.log = log
        self._reads_coin = False
        self._listeners: dict[str | None, list[Listener]] | None = None
        self._borne: dict[tuple[Held, Character | None], list[Listener]] = {}
        self._concerned: dict[tuple[str, Character | None], list[Listener]] = {}
        self._depth = self._chain = 0

    # The table

    @property
    def hero(self) -> Character:
        return self.characters[self.table.hero]

    @property
    def encounter(self) -> Encounter:
        return self.rules.encounters(self.table)[self.table.encounter]

    @property
    def monster(self) -> Monster:
        assert self.table.monster is not None
        return self.table.monster

    def coaster(self, held: Held) -> Coaster:
        return self.rules.coasters.get(held.kind, held.id, self.table.unlisted)

    def standing(self) -> list[Character]:
        return [character for character in self.characters if character.stands]

    def clockwise(self, first: Character) -> list[Character]:
        at = self.characters.index(first)
        return self.characters[at:] + self.characters[:at]

    def stream(self, purpose: str) -> str:
        return f"{purpose} {self.table.encounter}"

    def changed(self) -> None:
        """A coaster has entered or left play."""
        self._listeners = None
        self._concerned = {}

    def reveal(self, coaster: Coaster) -> None:
        """Note a coaster that has just been turned up, and read out its untimed manual rules."""
        self.changed()
        if coaster.id not in self.table.unlisted and coaster.kind != "curses":
            self.log.met(coaster.ref)
        if coaster.stands_in:
            self.log.stood_in(coaster.ref)
        for power in coaster.powers:
            if power.ability.when is None and power.ability.manual:
                self.log.manual(power.ability.source, coaster.name, plain(power.ability.manual))

    def summon(self, coaster: Coaster, level: Level) -> None:
        numbers = typical_monster(self.pack, coaster.data.get("level", level)) | dict(coaster.data)
        hp, damage = numbers["hp"], numbers["damage"]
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
        self.log("become", "{name} changes!", name=self.monster.name)
        self.summon(self.rules.coasters.get("monsters", id), self.encounter.level)
        form = self.monster.coaster
        own = [each for each in self.listeners("battle_starts") if each.held is form]
        yield from self.hear(own, None, None)

    # Chance

    def bounce(
        self, who: Character, purpose: str, target: str, handicaps: Sequence[str] = ()
    ) -> Flow[bool]:
        odds = self.rules.setup.skill[who.seat]  # P24
        manner = ""
        borne = (*who.handicaps, *handicaps)
        for handicap in dict.fromkeys(borne) if borne else ():
            odds *= self.pack.figures["handicaps"][handicap]
            manner += f", {HANDICAPS[handicap]}"
        # Only plain bounces measure a player's skill.
        topic = "handicapped bounce" if manner else "bounce"
        if self.rules.setup.options["experienced"]:
            manner += ", from at least a coaster's length away"  # P22
        prompt = f"{who.name} bounces at {target}{manner}."
        stream = self.stream(purpose)
        return (yield Chance(topic, prompt, _LANDS, (odds, 1 - odds), stream, who.seat)) == "hit"

    def coin(self, who: Character, prompt: str, purpose: str) -> Flow[str]:
        face = yield Chance("coin", prompt, _FACES, None, self.stream(purpose), who.seat)
        self.log("coin", "The coin shows {face}.", face=face)
        return face

    # Health

    def hurt(self, who: Character, amount: int, by: Coaster, attack: Attack | None) -> Flow[None]:
        if amount <= 0 or not who.stands:
            return
        if by.id not in self.table.unlisted:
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
        monster = self.monster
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
            monster.slayer = self.characters.index(by)

    def heal(self, who: Character | Monster, amount: int) -> None:
        amount = min(amount, who.full_hp - who.hp)  # P48
        if amount > 0:
            who.hp += amount
            self.log(
                "heal", "{name} heals {amount} ({hp} HP).", name=who.name, amount=amount, hp=who.hp
            )

    def settle(self, attack: Attack | None = None) -> Flow[None]:
        """A monster at 0 HP is defeated (P47), unless dying makes it another."""
        deaths = 0
        while not ((monster := self.monster).hp or monster.defeated):
            if deaths == CHAIN_LIMIT:
                self.table.result = "stalemate"
                return
            deaths += 1
            if monster.slayer is None:  # P54
                attacker = self.table.attacker
                monster.slayer = self.table.hero if attacker is None else attacker
            yield from self.fire("dies", self.characters[monster.slayer], attack)
            monster.defeated = not monster.hp
            if monster.hp:  # P79
                monster.slayer = None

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
            table, party = self.table, self.characters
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
        power, _, held, bearer = listener
        if bearer is None:
            monster = self.table.monster
            if held.kind == "monsters" and (
                monster is None or monster.coaster is not held or monster.powerless
            ):
                return False
            return power.at not in held.spent
        own = character is bearer
        if not (own or character is None or power.hears_all) or power.at in held.spent:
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
        """One ability that has heard its trigger."""
        power, ability = listener.power, listener.power.ability
        scene = Scene(self, listener, character or listener.bearer, attack)
        if not ability.test.holds(scene):
            return
        if power.declared:
            if attack and listener in attack.declared:
                yield from self.carry_out(scene)
        elif ability.affordable(scene) and (not power.optional or (yield from self._wants(scene))):
            yield from self.spend(scene)
            yield from self.carry_out(scene)

    def _wants(self, scene: Scene) -> Flow[bool]:
        ability, owner = scene.listener.power.ability, scene.chooser
        if not (ability.manual or ability.steps.matters(scene)):
            return False
        label = power_label(self.pack, scene.listener.coaster, scene.listener.power)
        about = {"power": scene.listener.power, "owner": owner.key}
        options = {"use": label, "keep": "Not now"}
        prompt = f"{owner.name} may use an ability."
        return (yield Decision(owner.seat, "use", prompt, options, about)) == "use"

    def spend(self, scene: Scene) -> Flow[None]:
        power, coaster, held, bearer = scene.listener
        if power.ability.limit != "always":
            held.spent.append(power.at)
        if bearer and power.optional:
            name = power.ability.data.get("name", coaster.name)
            own = "name" not in power.ability.data and held is bearer.coaster
            self.log("use", "{who} uses {name}.", who=bearer.name, name="a power" if own else name)
        if power.ability.costs:
            yield from power.ability.pay(scene)

    def carry_out(self, scene: Scene) -> Flow[None]:
        power, coaster = scene.listener.power, scene.listener.coaster
        ability = power.ability
        if not (ability.manual or ability.steps.matters(scene)):
            return
        self.log.fired(ability.source)
        if ability.manual:
            self.log.manual(ability.source, coaster.name, plain(ability.manual))
        if ability.steps.verbs and not power.optional:
            label = power_label(self.pack, coaster, power)
            self.log("ability", "{label}", label=label)
        yield from ability.steps.run(scene)

    def spring(self, coaster: Coaster, held: Held, disarmer: Character) -> Flow[None]:
        """A trap's steps, on whoever failed to disarm it."""
        assert coaster.trap is not None
        self.log.fired(coaster.trap.source)
        listener = Listener(Power(coaster.trap, -1, False), coaster, held, disarmer)
        yield from coaster.trap.steps.run(Scene(self, listener, disarmer, None))
