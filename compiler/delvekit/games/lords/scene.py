"""One ability as it resolves: whose it is, and what it has done so far."""

from __future__ import annotations

from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from delvekit.dialect import OneOf
from delvekit.dialect.english import capital
from delvekit.engine import Decision, Flow, decide
from delvekit.games.lords.prices import Price
from delvekit.games.lords.state import DECOY, Battle, Creature, Invader, Lord
from delvekit.pack.markup import plain

if TYPE_CHECKING:
    from delvekit.games.lords.referee import Referee
    from delvekit.games.lords.words import Effect


class Voice(NamedTuple):
    """The point of view of one ability's text."""

    in_battle: bool


class Scene:
    target: Invader | None = None
    """The last one that a step singled out."""
    captured = False
    """Whether the last damage captured anyone."""
    volley: dict[str, int] | None = None
    """A trap's damage by target, held back so that it lands all at once (L55)."""
    owing: Price = MappingProxyType({})
    """The price of an order space that is still being considered."""
    sole_titles = 0
    points = 0

    def __init__(self, referee: Referee, seat: int, creature: Creature | None = None) -> None:
        self.referee, self.seat, self.creature = referee, seat, creature
        self.lord: Lord = referee.lords[seat]

    @property
    def battle(self) -> Battle:
        assert self.lord.battle is not None
        return self.lord.battle

    def resolve(self, effect: Effect) -> Flow[None]:
        """Carry out an ability, if its condition holds."""
        if effect.test.holds(self):
            yield from self.carry_out(effect)

    def carry_out(self, effect: Effect) -> Flow[None]:
        """Its condition was tested before it was paid for."""
        source, log = effect.source, self.referee.log
        log.fired(source)
        yield from effect.steps.run(self)
        if effect.manual:
            log.manual(source, self.referee.box.name(source.kind, source.id), plain(effect.manual))

    def pick(self, choice: OneOf[Any, Any]) -> Flow[int]:
        """A way that cannot be taken in full is no way out of the others."""
        ways = dict(enumerate(choice.ways))
        whole = {at: way for at, way in ways.items() if all(v.matters(self) for v in way.verbs)}
        about = {f"way-{at + 1}": way for at, way in (whole or ways).items()}
        voice = Voice(self.lord.battle is not None)
        options = {key: capital(plain(way.say(voice))) for key, way in about.items()}
        answer = yield from decide(Decision(self.seat, "way", "Choose one.", options, about))
        return int(answer.removeprefix("way-")) - 1

    def wound(self, invader: Invader, damage: int, preventable: bool = True) -> bool:
        """Say whether the damage captures them (L59)."""
        battle, log = self.lord.battle, self.referee.log
        if invader not in self.lord.party:
            return False
        if preventable and battle:
            if invader.key in battle.immune:
                return False
            if absorbed := min(damage, battle.shield):
                battle.shield -= absorbed
                damage -= absorbed
                log("shield", "The shield absorbs {n}.", n=absorbed)
        if damage <= 0:
            return False
        invader.wounds = min(invader.hp, invader.wounds + damage)
        if invader.left:
            said = "{name} takes {n}, and has {left} left."
            log("wound", said, name=invader.name, n=damage, left=invader.left)
            return False
        self.lord.party.remove(invader)
        if invader.role == DECOY:
            log("wound", "The decoy takes {n}, and vanishes.", n=damage)
            return False
        self.lord.prison.append(invader)
        if battle and not self.lord.invaded:
            battle.won = True
        log("capture", "{name} takes {n}, and is captured.", name=invader.name, n=damage)
        return True

    def heal(self, wounds: int) -> None:
        """Front first."""
        for invader in self.lord.party:
            if healed := min(wounds, invader.wounds):
                invader.wounds -= healed
                wounds -= healed
                self.referee.log("heal", "{name} is healed by {n}.", name=invader.name, n=healed)
