"""The coasters in play, as events and effects see them (P130 to P143)."""

from collections.abc import Sequence
from typing import Final

from delvekit import abilities
from delvekit.abilities import Ability, InPlay, Subject
from delvekit.abilities.effects import stage
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.abilities.effects.hosting import STANDING
from delvekit.abilities.effects.lasting import Effect, Forbid, Modify
from delvekit.abilities.effects.present import Effects, Present, Working, refitted
from delvekit.abilities.runtime.events import Event
from delvekit.abilities.runtime.pieces import Lasting
from delvekit.abilities.runtime.resolving import resolve
from delvekit.engine import Flow, PieceRef
from delvekit.games.party.pieces import hears_others
from delvekit.games.party.rules.listening import Listening, settle_on_a_monster
from delvekit.games.party.state import Altered, Character, Fighter, Held, Monster
from delvekit.games.party.words.curses import is_disabled
from delvekit.games.party.words.scene import Attack, Scene
from delvekit.pack.markup import plain

_AS_PRINTED: Final = Altered()


class Stage(stage.Stage):
    def __init__(self, effects: Effects, referee: Listening) -> None:
        super().__init__(effects, referee.log)
        self.referee, self.table, self.chain = referee, referee.table, referee.chain
        self._asked_of: Subject | None = None
        """Whom the standing effects are being read for."""
        self._known: list[Working] | None = None
        """The standing ones, while everyone's numbers are worked out."""
        self._read: dict[Monster | None, list[tuple[Effect, abilities.Scene]]] = {}
        """Those of them in force, by "the monster", for as long as nobody's numbers change."""
        self._counted: set[Ability] = set()

    def present(self) -> list[Present]:
        return self._in_play(with_idle=True)

    def active(self) -> list[Present]:
        return self._in_play(with_idle=False)

    def _in_play(self, with_idle: bool) -> list[Present]:
        table, coasters = self.table, self.referee.coasters
        found: list[Present] = []
        for held in (table.dungeon, table.room):
            if held and ((staged := coasters.of(held, table).staged) or held.effects or with_idle):
                found.append(Present(held, staged, None))
        self._add_fighters(found, table.monsters(), with_idle)
        self._add_fighters(found, table.characters, with_idle)
        for who in table.characters:
            if who.curses:
                self._add_borne(found, who.curses, who)
        for who in table.characters:
            if who.treasures:
                self._add_borne(found, who.treasures, who)
        self._add_fighters(found, table.companions, with_idle)
        return found

    def _add_fighters(
        self, found: list[Present], fighters: Sequence[Fighter], with_idle: bool
    ) -> None:
        """What was granted outlasts a loss of powers."""
        for who in fighters:
            coaster = self.referee.coasters.of(who.coaster, self.table)
            if coaster.staged or who.coaster.effects or with_idle:
                is_raised = isinstance(who, Character) and who.owner is not None  # P99
                works = not who.powerless and (coaster.is_companion or not is_raised)
                found.append(Present(who.coaster, coaster.staged if works else [], who))

    def _add_borne(self, found: list[Present], borne: list[Held], who: Character) -> None:
        for held in borne:
            coaster = self.referee.coasters.of(held, self.table)
            if coaster.staged and coaster.suits(self.referee.coaster(who.coaster)):
                found.append(Present(held, coaster.staged, who, not is_disabled(who, held)))

    def _working(self) -> list[Working]:
        if self._known is not None:
            return self._known
        working = super()._working()
        return [each for each in working if _is_in_force(each)]

    def scene(self, ability: Ability, at: Present) -> Scene:
        assert isinstance(at.piece, Held)
        listener = self.referee.listener_on(at.piece, ability, at.bearer)
        foe = self._foe() if ability.when == STANDING else None
        return Scene(self.referee, listener, listener.bearer, None, foe)

    def _foe(self) -> Monster | None:
        """To a standing effect, "the monster" is each in turn, or else the one attacked (P137)."""
        if isinstance(self._asked_of, Monster):
            return self._asked_of
        for each in self.table.monsters():
            if each.key == self.table.target:
                return each
        return None

    def _in_force(self) -> list[tuple[Effect, abilities.Scene]]:
        if self._known is None:
            return super()._in_force()
        foe = self._foe()
        if foe not in self._read:
            self._read[foe] = super()._in_force()
        return self._read[foe]

    def _standing(self, who: Subject | None) -> list[tuple[Effect, abilities.Scene]]:
        self._asked_of = who
        found = super()._standing(who)
        for effect, _ in found:
            if effect.ability not in self._counted and effect.ability.holder.is_listed:
                self._counted.add(effect.ability)
                self.log.fired(effect.ability.source)
        return found

    def home(self, who: Subject | None) -> InPlay:
        home = who.coaster if isinstance(who, (Character, Monster)) else self.table.dungeon
        assert home is not None
        return home

    def bearer(self, scene: abilities.Scene) -> Subject | None:
        assert isinstance(scene, Scene)
        return scene.bearer or scene.listener.monster

    def play(self, scene: abilities.Scene) -> Flow[object]:
        """The event's character and its monster are those other than the bearer, if any are."""
        assert isinstance(scene, Scene)
        ability, event, hearing = scene.ability, scene.heard, hearing_of(scene.ability)
        assert event is not None and hearing is not None
        scene.listener.lasting = scene.lasting
        is_own = hearing.to is None or hearing.to.name == "self"
        for who in [event.who, event.by] if hearing.by and is_own else [event.by, event.who]:
            if isinstance(who, Character) and hears_others(ability, "character"):
                scene.character = who
            elif isinstance(who, Monster) and (
                not scene.listener.monster or hears_others(ability, "monster")
            ):
                scene.foe = who
        if scene.character is None and "character" in ability.supplied:
            scene.character = scene.user  # The event was the whole table's.
        if self.table.summoned and scene.foe is None:
            yield from settle_on_a_monster(scene)
        return (yield from resolve(scene))

    def lay(self, effect: Effect, scene: abilities.Scene, who: Subject | None) -> None:
        if isinstance(who, Character) and who.owner is not None and not who.hp:
            return  # It has left play (P98).
        super().lay(effect, scene, who)
        self.referee.changed()

    def end(self, due: Sequence[tuple[InPlay, Lasting]]) -> None:
        super().end(due)
        self.referee.changed()

    def changed(self) -> None:
        """The numbers are stored, so that the bot and the status read them off the table."""
        if self.is_blind:
            return
        self._known = [each for each in self._working() if each.ability.when == STANDING]
        try:
            for who in self.table.fighters():
                may_differ = self._known or who.altered or who.coaster.effects or not who.hp
                if may_differ and _alter(who, self._altered(who)):
                    self._read.clear()
        finally:
            self._known = None
            self._read.clear()

    def _altered(self, who: Fighter) -> Altered:
        self.is_blind = True
        try:
            standing = self._standing(who)
        finally:
            self.is_blind = False
        if who.hp and not (standing or who.coaster.effects):
            return _AS_PRINTED
        totals, bans = dict.fromkeys(self.effects.hosting.modifiable, 0), []
        floored: list[tuple[int, str, int]] = []
        for lasting in who.coaster.effects:
            laid = self.effects.by_key[lasting.effect]
            for name, n in lasting.amounts.items():
                if n < 0 and isinstance(laid, Modify) and laid.floor:
                    floored.append((laid.floor, name, n))
                else:
                    totals[name] += n
        self.is_blind = True
        try:
            for effect, scene in standing:
                if isinstance(effect, Modify):
                    for name, amount in effect.amounts.items():
                        n = amount.of(scene)
                        if n < 0 and effect.floor:
                            floored.append((effect.floor, name, n))
                        else:
                            totals[name] += n
                elif isinstance(effect, Forbid):
                    bans.append(effect)
        finally:
            self.is_blind = False
        for floor, name, n in sorted(floored, reverse=True):  # P152
            totals[name] += max(n, min(0, floor - self._printed(who, name) - totals[name]))
        most = max(1 - who.full_hp, totals["max_hp"])
        altered = Altered(most, totals["damage"], totals["defense"], is_down=not who.hp)
        altered.bans = [plain(each.note(Lasting("", "", 0), self.effects.pack)) for each in bans]
        attacker = self.table.attacking()
        if isinstance(who, Monster) and attacker and (bans or who.coaster.effects):
            sources = [self.referee.coaster(attacker.coaster).ref]
            altered.is_immune = self.is_forbidden(Event("damage", who, 1, attacker, sources))
        return altered

    def _printed(self, who: Fighter, name: str) -> int:
        coaster = self.referee.coaster(who.coaster)
        if name == "damage":
            return (coaster.damage or 0) if who.damage is None else who.damage
        return coaster.defense + who.extra_defense if name == "defense" else who.full_hp

    def _sources(self, who: Fighter) -> list[PieceRef]:
        """The fighter, and the treasures whose effects change their Damage."""
        self.is_blind = True
        try:
            raising = [effect for effect, _ in self._standing(who)]
        finally:
            self.is_blind = False
        raising += [self.effects.by_key[each.effect] for each in who.coaster.effects]
        return [self.referee.coaster(who.coaster).ref] + [
            (each.ability.source.kind, each.ability.source.id)
            for each in raising
            if isinstance(each, Modify) and "damage" in each.amounts
            if each.ability.source.kind == "treasures"
        ]

    def blow(self, trigger: str, attack: Attack, amount: int) -> Flow[None]:
        """A hit or a strike, as damage. What comes `after` it follows the trigger (P133)."""
        referee, is_hit = self.referee, trigger == "hits"
        character = attack.attacker if is_hit else attack.victim
        dealer: Fighter = character if is_hit else attack.target
        who: Fighter = attack.target if is_hit else character
        sources = self._sources(dealer) + (attack.hit.sources or [] if is_hit else [])
        self.used("damage", dealer)
        self.used("defense", who)
        landed: list[int] = []

        def do(n: int) -> Flow[int | None]:
            landed.append(min(n, who.hp))
            by = referee.coaster(dealer.coaster)
            yield from referee.harm(who, n, by, character if is_hit else None, attack)
            yield from referee.fire(trigger, character, attack)
            return landed[0]

        outer, event = referee.landing, Event("damage", who, amount, dealer, sources)
        referee.landing = event
        yield from self.happen(event, do)
        referee.landing = outer
        if not landed:
            self.log("no_damage", "{name} takes no damage.", name=who.name)
            if is_hit:
                yield from referee.fire(trigger, character, attack)

    def can_attack(self, attacker: Character, monster: Monster) -> bool:
        sources = [self.referee.coaster(attacker.coaster).ref]
        return not self.is_forbidden(Event("targeted", monster, None, attacker, sources))


def _is_in_force(each: Working) -> bool:
    """The fallen give no standing effect. A monster still hears the blow that slays it."""
    who = each.at.bearer
    if not isinstance(who, (Character, Monster)) or who.stands or each.ability.hearing is None:
        return True
    return isinstance(who, Monster) and each.ability.when != STANDING


def _alter(who: Fighter, now: Altered) -> bool:
    """HP is the maximum less wounds (P138). Whoever has just got up has the HP they were given.

    Says whether anything is different.
    """
    if now is _AS_PRINTED:
        if who.altered is None:
            return False
        now = Altered()
    before, had, most = who.altered or _AS_PRINTED, who.hp, who.full_hp + now.max_hp
    if before.is_down:
        who.hp = min(who.hp, most)
    elif now.max_hp != before.max_hp:
        hp, now.owed = refitted(who.hp, before.owed, now.max_hp - before.max_hp)
        who.hp = min(hp, most)
    else:
        now.owed = before.owed
    who.altered = None if now == _AS_PRINTED else now
    return who.hp != had or now != before
