"""Keeps the table in step with what happens: abilities in their order, wounds and bounces."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Final

from delvekit.abilities import walk
from delvekit.abilities.language.limits import SHORT_LIMITS
from delvekit.abilities.runtime.resolving import (
    carry_out,
    is_ready,
    matters,
    prompt_manual,
    resolve,
)
from delvekit.engine import Chance, Flow, Log, Setup, Step
from delvekit.games.party.pieces import Coaster, Coasters, Level, Power
from delvekit.games.party.print.faces import rules_of
from delvekit.games.party.setup import Encounter
from delvekit.games.party.state import Character, Creature, Fighter, Held, Monster, State
from delvekit.games.party.words.arrivals import creature_of, enter
from delvekit.games.party.words.delving.holdings import return_stolen
from delvekit.games.party.words.plights import HANDICAPS
from delvekit.games.party.words.scene import Attack, Listener, Moves, Scene
from delvekit.pack.markup import plain_lines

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
        self._reads_coin = self._reads_round = False
        self._has_short_limits = False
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

    def read_out(self, coaster: Coaster) -> None:
        for paragraph in rules_of(self.pack, coaster, manual=False) if self.log.is_read else ():
            self.log("text", "  {text}", text=plain_lines(paragraph))

    def summon(self, coaster: Coaster, level: Level) -> None:
        """Put a monster on the table, for a battle that has yet to start."""
        enter(self, creature_of(self, coaster, level))

    def appear(self, monster: Monster) -> Flow[None]:
        """Its own `battle_starts` abilities work, and nobody else's again (P80, P85)."""
        own = [each for each in self.listeners("battle_starts") if each.held is monster.coaster]
        yield from self.hear([*self.listeners("appears"), *own], None, None, monster)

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
            bounces = f"{who.name} bounces"
            if who.owner is not None:
                bounces = f"{self.table.character_behind(who).name} bounces for {who.name}"
            prompt = ", ".join([f"{bounces} at {target}", *manners]) + "."
        stream = self.stream(purpose)
        return (yield Chance(topic, prompt, _LANDS, (odds, 1 - odds), stream, who.seat)) == "hit"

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
            yield from self.hurt(who, amount, by, attack)
        else:
            self._wound(who, amount, dealer)

    def hurt(self, who: Character, amount: int, by: Coaster, attack: Attack | None) -> Flow[None]:
        if amount <= 0 or not who.stands:
            return
        if by.holder.is_listed and who.owner is None:
            self.log.harmed(by.ref, min(amount, who.hp))
        lost = min(amount, who.hp)
        who.hp -= lost
        if self.log.is_charted and who.owner is None:
            self.log.lost(lost, self.table.health())
        self.log(
            "hurt", "{name} takes {amount} ({hp} HP left).", name=who.name, amount=amount, hp=who.hp
        )
        if who.hp:
            return
        if who.owner is None:
            self.log("knocked_out", "{name} is knocked out.", name=who.name)
            yield from self.fire("knocked_out", who, attack)
            return
        self.log("companion_falls", "{name} falls.", name=who.name)  # P98
        yield from self.hear(self._own("knocked_out", who), who, attack)
        if not who.hp and who in self.table.companions:
            self.table.companions.remove(who)
            self.changed()

    def _wound(self, monster: Monster, amount: int, by: Character | None) -> None:
        """`settle` sees to its death, once the trigger has run its course."""
        if amount <= 0 or not monster.stands:
            return
        monster.hp = max(0, monster.hp - amount)
        self.log(
            "wound",
            "{name} takes {amount} ({hp} HP left).",
            name=monster.name,
            amount=amount,
            hp=monster.hp,
        )
        if not monster.hp and by is not None:  # P54, P98
            monster.slayer = self.table.characters.index(self.table.character_behind(by))

    def heal(self, who: Fighter, amount: int) -> None:
        amount = min(amount, self.max_hp_of(who) - who.hp)  # P48
        if amount > 0:
            who.hp += amount
            self.log(
                "heal", "{name} heals {amount} ({hp} HP).", name=who.name, amount=amount, hp=who.hp
            )

    def settle(self, attack: Attack | None = None) -> Flow[None]:
        """Monsters at 0 HP are defeated (P47), and underlings with no leader leave (P88)."""
        table, deaths = self.table, 0
        if not table.summoned and table.the_monster().hp:
            return
        while not table.is_cleared() and (fallen := [m for m in table.monsters() if not m.hp]):
            if deaths == CHAIN_LIMIT:
                table.result = "stalemate"
                return
            deaths += 1
            yield from self._die(fallen[0], attack)
        if table.summoned and all(each.underling for each in table.monsters()):
            for underling in table.monsters():
                underling.gone = True
                self.log("left", "{name} has nobody to follow, and leaves.", name=underling.name)
                return_stolen(self, underling)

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
        if not monster.underling:
            table.victor = slayer  # P88
        if table.monsters():
            self.log("slain", "{name} is defeated.", name=monster.name)

    # Abilities

    def listeners(self, trigger: str, character: Character | None = None) -> Sequence[Listener]:
        """The abilities in play that an event about this character could concern."""
        found = self._concerned.get((trigger, character))
        if found is None:
            waiting = (self._listeners or self._in_play()).get(trigger)
            found = self._concerned[trigger, character] = (
                []
                if not waiting
                else [
                    each
                    for each in waiting
                    if character is None or each.bearer in (None, character) or each.power.hears_all
                ]
            )
        return found

    def declarable(self, attacker: Character) -> Sequence[Listener]:
        """The abilities that could be declared before their bounce."""
        found = self._concerned.get(("declared", attacker))
        if found is None:
            found = self._concerned["declared", attacker] = [
                each
                for trigger in ("before_bounce", "would_hit", "hits")
                for each in self.listeners(trigger, attacker)
                if each.power.declared
            ]
        return found

    def _own(self, trigger: str, who: Character) -> list[Listener]:
        return [each for each in self.listeners(trigger, who) if each.bearer is who]

    def reads_round(self) -> bool:
        """Whether any ability in play goes by rounds. If none does, nobody is told of them."""
        return bool(self._in_play()) and self._reads_round

    def reads_coin(self) -> bool:
        """Whether any ability in play asks which face is up."""
        return bool(self._in_play()) and self._reads_coin

    def _in_play(self) -> Mapping[str | None, Sequence[Listener]]:
        """By trigger, in the order in which abilities resolve."""
        if self._listeners is None:
            table, party = self.table, self.table.characters
            monsters = [table.monster, *table.summoned] if table.monster else []
            scenery = [table.dungeon, table.room, *[each.coaster for each in monsters]]
            self._listeners = defaultdict(list)
            self._reads_coin = self._reads_round = self._has_short_limits = False
            for held, bearer in (
                *[(held, None) for held in scenery if held],
                *[(who.coaster, who) for who in party],
                *[(held, who) for who in party for held in who.curses],
                *[(held, who) for who in party for held in who.treasures],
                *[(who.coaster, who) for who in table.companions],
            ):
                known = self._borne.get((held, bearer))
                for listener in self._listeners_of(held, bearer) if known is None else known:
                    self._listeners[listener.power.ability.when].append(listener)
                    self._reads_coin |= listener.power.reads_coin
                    self._reads_round |= listener.power.reads_round
                    self._has_short_limits |= listener.power.ability.limit in SHORT_LIMITS
        return self._listeners

    def refresh(self, limit: str) -> None:
        """A turn or a round begins, so what works once in it is ready again."""
        if self._in_play() and self._has_short_limits:
            for listeners in self._in_play().values():
                for listener in listeners:
                    listener.held.refresh(limit)

    def _listeners_of(self, held: Held, bearer: Character | None) -> Sequence[Listener]:
        if (held, bearer) not in self._borne:
            coaster = self.coaster(held)
            works = bearer is None or coaster.suits(self.coaster(bearer.coaster))
            monster = None
            if held.kind == "monsters" and bearer is not None:
                works = coaster.is_companion  # P99
            elif held.kind == "monsters":
                monsters = [self.table.the_monster(), *self.table.summoned]
                monster = next(each for each in monsters if each.coaster is held)
            powers = coaster.powers if works else ()
            self._borne[held, bearer] = [
                Listener(each, coaster, held, bearer, monster) for each in powers
            ]
        return self._borne[held, bearer]

    def hears(
        self, listener: Listener, character: Character | None, about: Monster | None = None
    ) -> bool:
        """Whether the ability is in force for an event about this character and this monster."""
        power, held, bearer = listener.power, listener.held, listener.bearer
        if bearer is None:
            monster = listener.monster
            if monster is not None and not self._monster_hears(listener, monster, about):
                return False
            return power.ability.key not in held.spent
        own = character is bearer
        if not (own or character is None or power.hears_all) or power.ability.key in held.spent:
            return False
        if power.hears_all and character and not self._is_whose(power.whose, bearer, character):
            return False
        if not (bearer.stands or (own and power.ability.when in ("knocked_out", "dies"))):
            return False
        if held is bearer.coaster:
            return not bearer.powerless
        return held in bearer.treasures or held in bearer.curses

    def _monster_hears(self, listener: Listener, monster: Monster, about: Monster | None) -> bool:
        table, power = self.table, listener.power
        if table.monster is None or monster.coaster is not listener.held:
            return False
        if monster.powerless or monster.gone or (monster.defeated and not table.is_cleared()):
            return False
        if about is None or not power.is_personal or power.whose == "any":
            return True
        return (about is monster) != power.hears_all  # P90

    def _is_whose(self, whose: str, bearer: Character, character: Character) -> bool:
        if whose == "companion":
            return character is not bearer and self.table.character_behind(character) is bearer
        if whose == "neighbour":
            return character in self.table.neighbours(bearer)
        return whose == "any" or character is not bearer

    def fire(
        self,
        trigger: str,
        character: Character | None = None,
        attack: Attack | None = None,
        about: Monster | None = None,
    ) -> Flow[None]:
        """The event's monster is `about`, or else the attack's target."""
        return self.hear(self.listeners(trigger, character), character, attack, about)

    def hear(
        self,
        listeners: Sequence[Listener],
        character: Character | None,
        attack: Attack | None,
        about: Monster | None = None,
    ) -> Flow[None]:
        if not listeners:
            return
        self._chain = self._chain + 1 if self._depth else 0
        if self._chain > CHAIN_LIMIT:
            self.log("chain", "The chain of abilities stops here, at its limit.")
            return
        self._depth += 1
        about = about or (attack.target if attack else None)
        try:
            for listener in listeners:
                if self.hears(listener, character, about) or (
                    attack and listener in attack.declared
                ):
                    yield from self.resolve(listener, character, attack, about)
        finally:
            self._depth -= 1

    def resolve(
        self,
        listener: Listener,
        character: Character | None,
        attack: Attack | None,
        about: Monster | None = None,
    ) -> Flow[None]:
        """One ability that has heard its trigger. What was declared is already paid for."""
        scene = Scene(self, listener, character or listener.bearer, attack, about)
        if self.table.summoned and scene.foe is None:
            yield from _settle_on_a_monster(scene)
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


def _settle_on_a_monster(scene: Scene) -> Flow[None]:
    """Where nothing says which is "the monster", it is one that the ability works on (P89)."""
    ability = scene.ability
    able = []
    for monster in scene.table.monsters():
        scene.foe = monster
        if monster.hp and is_ready(scene):
            able.append(monster)
    scene.foe = able[0] if able else None
    needs = [role for word in walk(ability.steps.verbs) for _, role in word.needs()]
    if len(able) > 1 and "monster" in needs:
        scene.foes = able
        if not ability.optional:  # An optional one asks once it is taken up.
            yield from scene.choose_foe()


def landed(step: Step) -> bool | None:
    """Whether a step was a plain attempt that hit. Only those measure a player's skill."""
    return step.answer == "hit" if step.topic == "bounce" else None
