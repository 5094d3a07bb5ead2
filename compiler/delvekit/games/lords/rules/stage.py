"""One dungeon and its invaders, as events and effects see them (L103 to L112)."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from delvekit import abilities
from delvekit.abilities import Ability, Acting, AnyVerb, InPlay, Seat, Subject
from delvekit.abilities.effects import stage
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.abilities.effects.present import Effects, Present
from delvekit.abilities.runtime.events import Event
from delvekit.abilities.runtime.resolving import is_able, matters, use
from delvekit.engine import Flow
from delvekit.games.lords.state import PLAYER, Creature, Invader
from delvekit.games.lords.words.scene import PLAYERS, Moves, Scene
from delvekit.games.lords.words.triggers import IN_SEASON

_FATE = Seat("Fate")
"""Who uses a spell, an event or an adventurer's ability, since the player does not."""
_NOT_THE_PLAYERS = ("combat_cards", "events", "adventurers", "paladins")


@lru_cache(maxsize=32)
def _concerns(effects: Effects) -> frozenset[str]:
    """The moments, events and numbers that anything in a set waits for, forbids or changes."""
    found = {each.when or "" for each in effects.abilities}
    found |= {heard.deed.name for each in effects.abilities if (heard := hearing_of(each))}
    for effect in effects.by_key.values():
        found |= {*effect.endings(), *(effect.value if effect.name != "grant" else ())}
    return frozenset(found | effects.endings)


class Stage(stage.Stage):
    def __init__(self, effects: Effects, moves: Moves, seat: int) -> None:
        super().__init__(effects, moves.log)
        self.moves, self.seat, self.lord = moves, seat, moves.lords[seat]
        self.concerns = _concerns(effects)
        """All else is passed over, since bots fight each battle many times."""
        self.leaving: list[Invader | Creature] = []
        """Those who still hear of their own capture or dismissal."""

    def present(self) -> list[Present]:
        lord, box, you = self.lord, self.moves.box, PLAYERS[self.seat]
        gone = [each for each in self.leaving if each not in lord.party + lord.creatures]
        found = [self.seen(each) for each in [*lord.party, *lord.creatures, *gone]]
        for place, id in lord.open_rooms().items():
            if own := box.passives_of(("rooms", id)):
                found.append(Present(lord.marked(place, id), own, you))
        for kind, id in self._others():
            if own := box.passives_of((kind, id)):
                found.append(Present(lord.marked(f"{kind} {id}", id), own, you))
        return [*found, Present(self.home(you), (), you)]

    def seen(self, who: Invader | Creature) -> Present:
        piece = who.piece if isinstance(who, Invader) else ("creatures", who.id)
        return Present(self.home(who), self.moves.box.passives_of(piece), who)

    def _others(self) -> Iterator[tuple[str, str]]:
        battle, now = self.lord.battle, self.moves.table.now
        if battle:
            yield from (("traps", id) for id in battle.sprung)
            yield "combat_cards", battle.card
        if now:
            yield "events", now.special
        yield from (("locations", id) for id in self.moves.box.locations)

    def scene(self, ability: Ability, at: Present) -> Scene:
        who, lord = at.bearer, self.lord
        place = next((p for p in lord.tiles if lord.marks.get(p) is at.piece), "")
        creature = who if isinstance(who, Creature) else None
        scene = Scene(self.moves, ability, self.seat, creature, place)
        scene.invader, scene.is_listening = who if isinstance(who, Invader) else None, True
        scene.lay_on(at.piece)
        return scene

    def home(self, who: Subject | None) -> InPlay:
        if isinstance(who, Creature):
            return self.lord.marked(who.spot, who.id)
        return who.marked() if isinstance(who, Invader) else self.lord.marked(PLAYER, PLAYER)

    def bearer(self, scene: abilities.Scene) -> Subject:
        assert isinstance(scene, Scene)
        return scene.bearer

    def event(
        self,
        name: str,
        scene: abilities.Scene,
        who: Subject | None,
        n: int | None = None,
        what: str = "",
    ) -> Event:
        """Goods and work are the player's, whichever piece it is that moves them."""
        if name == "use" and scene.ability.source.kind in _NOT_THE_PLAYERS:
            who = _FATE
        elif PLAYER in self.effects.hosting.deed(name).kinds:
            who = PLAYERS[self.seat]
        return super().event(name, scene, who, n, what)

    def happen(self, event: Event, do: Callable[[int], Flow[int | None]]) -> Flow[None]:
        if event.name in self.concerns:
            yield from super().happen(event, do)
        elif event.amount != 0:
            yield from do(event.amount or 0)
            self.changed()

    def is_forbidden(self, event: Event) -> bool:
        return event.name in self.concerns and super().is_forbidden(event)

    def number(self, name: str, who: Subject | None, base: int) -> int:
        return super().number(name, who, base) if name in self.concerns else base

    def step(self, verb: AnyVerb, scene: object) -> Acting:
        is_untimely = verb.triggers == IN_SEASON and self.moves.table.stage in _AFTER_SEASONS
        if not is_untimely:  # L109
            yield from super().step(verb, scene)

    def play(self, scene: abilities.Scene) -> Flow[None]:
        """It does what it can, as a loss does of more than the player has."""
        assert isinstance(scene, Scene)
        scene.is_listening, ability = False, scene.ability
        if is_able(scene) and (matters(scene) or ability.uses("lose")):
            if self.log.is_read:
                name, text = ability.holder.name, self.moves.text(ability)
                self.log("ability", "{name}: {text}", name=name, text=text)
            yield from use(scene)

    def changed(self) -> None:
        """An invader's numbers are stored, so that the rules and the bot read them off it."""
        if self.concerns.isdisjoint(("max_hp", "power")):
            return
        for invader in self.lord.party:
            hp, power = invader.hp - invader.more_hp, invader.power - invader.more_power
            invader.hp = max(invader.wounds + 1, self.number("max_hp", invader, hp))  # L107
            invader.power = max(0, self.number("power", invader, power))
            invader.more_hp, invader.more_power = invader.hp - hp, invader.power - power


_AFTER_SEASONS = ("combat", "year's end", "scoring")
