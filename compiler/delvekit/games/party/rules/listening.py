"""Which abilities hear a trigger, and in what order they resolve."""

from collections.abc import Sequence
from typing import Final

from delvekit.abilities import Ability, InPlay, Subject, walk
from delvekit.abilities.effects.granting import Grant
from delvekit.abilities.effects.present import Effects, Present, Working, unstacked
from delvekit.abilities.runtime.events import Chain
from delvekit.abilities.runtime.pieces import Lasting
from delvekit.abilities.runtime.resolving import (
    carry_out,
    is_ready,
    matters,
    resolve,
)
from delvekit.engine import DONE, Flow, Log
from delvekit.games.party.pieces import Coaster, Coasters, Power
from delvekit.games.party.rules.audience import NOBODY, Audience, concerning
from delvekit.games.party.state import Character, Fighter, Held, Monster, Table
from delvekit.games.party.words.curses import is_disabled
from delvekit.games.party.words.scene import Attack, Listener, Moves, Scene
from delvekit.games.party.words.triggers import ROUNDS

_OF_BEARERS: Final = ("turn_starts", "hits", "misses", "strikes", "turn_ends", "knocked_out")
"""The durations that wait for their bearer's own event."""
_OF_THE_FALLEN: Final = ("knocked_out", "dies", "fallen_turn")
_WITH_THE_BATTLE: Final = ["battle_ends", "round_starts", "round_ends", "turn_starts", "turn_ends"]


class Listening(Moves):
    """The part of the referee that knows the abilities in play."""

    def __init__(self, coasters: Coasters, table: Table, log: Log) -> None:
        super().__init__(coasters, table, log)
        self.chain = Chain(log)
        self._given: dict[tuple[Lasting, Ability], Listener] = {}
        self._audience: Audience | None = None
        self._borne: dict[tuple[Held, Character | None], list[Listener]] = {}

    def changed(self) -> None:
        self._audience = None
        self.recount()

    def appear(self, monster: Monster) -> Flow[None]:
        """Its own `battle_starts` abilities work, and nobody else's again (P80, P85)."""
        own = [each for each in self.listeners("battle_starts") if each.held is monster.coaster]
        yield from self.hear([*self.listeners("appears"), *own], None, None, monster)

    def listeners(self, trigger: str, character: Character | None = None) -> list[Listener]:
        """The abilities in play that an event about this character could concern.

        Under the trigger `declared` are those that could be declared before their bounce.
        """
        waiting = (self._audience or self._in_play()).waiting.get(trigger)
        if waiting is None:
            return NOBODY
        found = waiting.get(character)
        if found is None:
            found = waiting[character] = concerning(character, waiting[None])
        return found

    def _own(self, trigger: str, who: Character) -> list[Listener]:
        return [each for each in self.listeners(trigger, who) if each.bearer is who]

    def reads_round(self) -> bool:
        """Whether any ability in play goes by rounds. If none does, nobody is told of them."""
        return (self._audience or self._in_play()).reads_round

    def coin_readers(self) -> list[Listener]:
        """The abilities in play that ask which face is up."""
        return (self._audience or self._in_play()).coin_readers

    def _in_play(self) -> Audience:
        """In the order in which abilities resolve."""
        table = self.table
        found: list[Listener] = []
        if table.dungeon:
            found += self._on(table.dungeon, None)
        if table.room:
            found += self._on(table.room, None)
        for monster in [table.monster, *table.summoned] if table.monster else []:
            found += self._on(monster.coaster, None)
        for who in table.characters:
            found += self._on(who.coaster, who)
        for who in table.characters:
            for curse in who.curses:
                found += self._on(curse, who)
        for who in table.characters:
            for treasure in who.treasures:
                found += self._on(treasure, who)
        for who in table.companions:
            found += self._on(who.coaster, who)
        lasts_by_rounds = self.stage is not None and self._add_granted(self.stage.effects, found)
        audience = self._audience = Audience(found)
        if lasts_by_rounds:
            audience.reads_round = True
        return audience

    def _on(self, held: Held, bearer: Character | None) -> list[Listener]:
        """A listener stays the same one for the whole phase, since an attack may remember it."""
        coaster = self.coasters.of(held, self.table)
        if not coaster.powers:
            return NOBODY
        key = held, bearer
        known = self._borne.get(key)
        if known is None:
            known = self._borne[key] = self._listeners_of(coaster, held, bearer)
        return known

    def _add_granted(self, effects: Effects, found: list[Listener]) -> bool:
        """After all the printed ones (P140). Says whether any effect lasts by rounds."""
        table, reads_round = self.table, False
        monsters = [table.monster, *table.summoned] if table.monster else []
        fighters: list[Fighter] = [*monsters, *table.characters, *table.companions]
        for lasting in table.dungeon.effects if table.dungeon else []:
            reads_round |= lasting.ends_at(ROUNDS)
        for who in [each for each in fighters if each.coaster.effects]:
            at = Present(who.coaster, (), who)
            printed = [] if who.powerless else self.coaster(who.coaster).staged
            own = [Working(ability, at, None) for ability in printed]
            for lasting in who.coaster.effects:
                reads_round |= lasting.ends_at(ROUNDS)
                effect = effects.by_key[lasting.effect]
                if isinstance(effect, Grant):
                    own += [Working(each, at, lasting) for each in effect.abilities(self.pack)]
            for working in unstacked(own):
                if working.lasting is not None:
                    found.append(self._granted(working.lasting, working.ability, who))
        return reads_round

    def _granted(self, lasting: Lasting, ability: Ability, who: Fighter) -> Listener:
        if (lasting, ability) not in self._given:
            self._given[lasting, ability] = self.listener_on(who.coaster, ability, who)
            self._given[lasting, ability].lasting = lasting
        return self._given[lasting, ability]

    def listener_on(self, held: Held, ability: Ability, who: Subject | None) -> Listener:
        bearer = who if isinstance(who, Character) else None
        monster = who if isinstance(who, Monster) else None
        return Listener(self.coasters.power_of(ability), self.coaster(held), held, bearer, monster)

    def refresh(self, limit: str) -> None:
        """A turn or a round begins, so what works once in it is ready again."""
        audience = self._audience or self._in_play()
        if audience.has_short_limits:
            for listener in audience.listeners:
                listener.held.refresh(limit)

    def _listeners_of(
        self, coaster: Coaster, held: Held, bearer: Character | None
    ) -> list[Listener]:
        monster = None
        if bearer is None:
            if held.kind == "monsters":
                monster = self.table.the_monster()
                if monster.coaster is not held:
                    monster = next(each for each in self.table.summoned if each.coaster is held)
        elif held.kind == "monsters":
            if not coaster.is_companion:  # P99
                return NOBODY
        elif coaster.only and not coaster.suits(self.coaster(bearer.coaster)):
            return NOBODY
        found: list[Listener] = []
        for power in coaster.powers:
            found.append(Listener(power, coaster, held, bearer, monster))
        return found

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
        if not (
            (bearer.hp > 0 and bearer.away is None)
            or (own and power.ability.when in _OF_THE_FALLEN)
        ):
            return False
        if held is bearer.coaster:
            return not bearer.powerless or listener.lasting is not None
        if bearer.plights and is_disabled(bearer, held):
            return False
        return held in bearer.treasures or held in bearer.curses

    def _monster_hears(self, listener: Listener, monster: Monster, about: Monster | None) -> bool:
        table, power = self.table, listener.power
        if table.monster is None or monster.coaster is not listener.held:
            return False
        if monster.powerless and listener.lasting is None:
            return False
        if monster.gone or (monster.defeated and not table.is_cleared()):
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
        if self.stage is not None:
            return self._fire_and_end(trigger, character, attack, about)
        audience = self._audience
        if not (self._is_awaited(trigger) if audience is None else trigger in audience.waiting):
            return DONE
        listeners = self.listeners(trigger, character)
        return self.hear(listeners, character, attack, about) if listeners else DONE

    def _is_awaited(self, trigger: str) -> bool:
        """Whether anything may wait for it. A room seldom needs its abilities put in order."""
        table = self.table
        if table.monster or table.companions:
            return True
        in_play = table.lasting_coasters()
        if table.room:
            in_play.append(table.room)
        for held in in_play:
            for power in self.coasters.of(held, table).powers:
                if power.ability.when == trigger:
                    return True
        return False

    def _fire_and_end(
        self,
        trigger: str,
        character: Character | None,
        attack: Attack | None,
        about: Monster | None,
    ) -> Flow[None]:
        self.recount()
        due = self.ending(trigger, character, attack)
        yield from self.hear(self.listeners(trigger, character), character, attack, about)
        self.end(due)

    def ending(
        self, trigger: str, character: Character | None = None, attack: Attack | None = None
    ) -> Sequence[tuple[InPlay, Lasting]]:
        """What lasts until this trigger, and so ends after its abilities (P139)."""
        if self.stage is None:
            return ()
        among: list[Subject] | None = None
        if character is not None and trigger in _OF_BEARERS:
            among = [character, attack.target] if attack else [character]
            among += self.table.monsters() if trigger in ("knocked_out", "turn_starts") else []
        return self.stage.ending(_WITH_THE_BATTLE if trigger == "battle_ends" else [trigger], among)

    def end(self, due: Sequence[tuple[InPlay, Lasting]]) -> None:
        if due and self.stage is not None:
            self.stage.end(due)

    def hear(
        self,
        listeners: list[Listener],
        character: Character | None,
        attack: Attack | None,
        about: Monster | None = None,
    ) -> Flow[None]:
        about, chain = about or (attack.target if attack else None), self.chain
        for listener in listeners:
            is_declared = attack is not None and listener in attack.declared
            if (is_declared or self.hears(listener, character, about)) and chain.enter(
                listener.power.ability.holder.name
            ):
                try:
                    yield from self.resolve(listener, character, attack, about)
                finally:
                    chain.leave()

    def resolve(
        self,
        listener: Listener,
        character: Character | None,
        attack: Attack | None,
        about: Monster | None = None,
    ) -> Flow[object]:
        """One ability that has heard its trigger. What was declared is already paid for."""
        is_declared = listener.power.declared
        if self.table.summoned:
            return self._resolve_among_monsters(listener, character, attack, about)
        if is_declared and not (attack and listener in attack.declared):
            return DONE
        scene = Scene(self, listener, character or listener.bearer, attack, about)
        return _as_declared(scene) if is_declared else resolve(scene)

    def _resolve_among_monsters(
        self,
        listener: Listener,
        character: Character | None,
        attack: Attack | None,
        about: Monster | None,
    ) -> Flow[None]:
        scene = Scene(self, listener, character or listener.bearer, attack, about)
        if scene.foe is None:
            yield from settle_on_a_monster(scene)
        if not listener.power.declared:
            yield from resolve(scene)
        elif attack and listener in attack.declared:
            yield from _as_declared(scene)

    def spring(self, coaster: Coaster, held: Held, disarmer: Character) -> Flow[None]:
        """A trap's steps, on whoever failed to disarm it."""
        assert coaster.trap is not None
        listener = Listener(Power(coaster.trap, -1), coaster, held, disarmer)
        return carry_out(Scene(self, listener, disarmer, None))


def _as_declared(scene: Scene) -> Flow[None]:
    return carry_out(scene) if scene.ability.test.holds(scene) and matters(scene) else DONE


def settle_on_a_monster(scene: Scene) -> Flow[None]:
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
