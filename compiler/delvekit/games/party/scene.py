"""What an ability sees as it resolves: its coaster, the event, and the attack under way."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from delvekit.abilities import OneOf
from delvekit.abilities.english import capital
from delvekit.engine import Decision, Flow
from delvekit.games.party.curses import curse_key
from delvekit.games.party.state import Character, Held, Monster, Plight
from delvekit.games.party.words.voice import Voice
from delvekit.pack.markup import plain

if TYPE_CHECKING:
    from delvekit.games.party.coasters import Coaster, Power
    from delvekit.games.party.referee import Referee


class Listener(NamedTuple):
    """An ability in play."""

    power: Power
    coaster: Coaster
    held: Held
    bearer: Character | None


@dataclass(slots=True)
class Tally:
    """The changes to one hit or strike."""

    factor: int = 1
    extra: int = 0
    prevented: int = 0
    cancelled: bool = False

    def total(self, base: int, defense: int = 0) -> int:
        amount = max(0, base * self.factor + self.extra)  # P43
        if amount:
            amount = max(1, amount - defense)  # P45
        return 0 if self.cancelled else max(0, amount - self.prevented)


@dataclass(slots=True)
class Attack:
    attacker: Character
    victim: Character
    """Whom a miss hurts."""
    coin: str | None = None
    hit: Tally = field(default_factory=Tally)
    strike: Tally = field(default_factory=Tally)
    handicaps: tuple[str, ...] = ()
    declared: tuple[Listener, ...] = ()
    again: bool = False
    extra_attacks: int = 0


@dataclass(slots=True)
class Scene:
    referee: Referee
    listener: Listener
    character: Character | None
    """The one that the event is about."""
    attack: Attack | None
    chosen: Character | None = None

    @property
    def when(self) -> str | None:
        return self.listener.power.ability.when

    @property
    def bearer(self) -> Character | None:
        return self.listener.bearer

    @property
    def chooser(self) -> Character:
        return self.bearer or self.character or self.referee.hero

    @property
    def current(self) -> Attack:
        """The attack, for words that the lint allows only during one."""
        assert self.attack is not None
        return self.attack

    @property
    def tally(self) -> Tally:
        return self.current.strike if self.when == "would_strike" else self.current.hit

    @property
    def fallen(self) -> Character | None:
        """Whose fall the ability answers."""
        return self.character if self.when == "knocked_out" else None

    def afflict(self, who: Character | Monster, kind: str, amount: int = 1) -> None:
        held, bearer = self.listener.held, self.bearer
        curse = curse_key(bearer, held) if bearer and held.kind == "curses" else ""
        who.plights.append(Plight(kind, amount, curse))

    def pick(self, choice: OneOf[Any, Any]) -> Flow[int]:
        power, coaster = self.listener.power, self.listener.coaster
        voice = Voice(self.referee.pack, power.ability)
        # A way's place is stable in a save, which carries its own pack.
        ways = {f"way-{at + 1}": way for at, way in enumerate(choice.ways)}
        options = {key: capital(plain(way.say(voice))) for key, way in ways.items()}
        about = {"ways": ways, "owner": self.chooser.key}
        prompt = f"{coaster.name}: {self.chooser.name} chooses."
        key = yield Decision(self.chooser.seat, "one_of", prompt, options, about)
        return list(ways).index(key)
