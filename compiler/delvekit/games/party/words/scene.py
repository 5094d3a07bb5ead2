"""What an ability sees as it resolves: its coaster, the event, and the attack under way."""

from collections.abc import Mapping
from typing import ClassVar

from delvekit import abilities
from delvekit.abilities import Aimed, AnyVerb, Chooser, Subject
from delvekit.engine import Decision, Flow, Log
from delvekit.games.party.pieces import Coaster, Coasters, Level, Power
from delvekit.games.party.state import Character, Fighter, Held, Plight, Table
from delvekit.games.party.words.curses import curse_key
from delvekit.games.party.words.voice import Voice, power_label
from delvekit.pack.markup import plain
from delvekit.phrases import Noun


class Listener:
    """An ability in play."""

    def __init__(
        self, power: Power, coaster: Coaster, held: Held, bearer: Character | None
    ) -> None:
        self.power = power
        self.coaster = coaster
        self.held = held
        self.bearer = bearer


class Blow:
    """The changes to one hit or strike."""

    def __init__(self) -> None:
        self.factor = 1
        self.extra = 0
        self.prevented = 0
        self.cancelled = False

    def total(self, base: int, defense: int = 0) -> int:
        amount = max(0, base * self.factor + self.extra)  # P43
        if amount:
            amount = max(1, amount - defense)  # P45
        return 0 if self.cancelled else max(0, amount - self.prevented)


class Attack:
    def __init__(self, attacker: Character) -> None:
        self.attacker = attacker
        self.victim = attacker
        """Whom a miss hurts."""
        self.coin: str | None = None
        self.hit = Blow()
        self.strike = Blow()
        self.handicaps: list[str] = []
        self.declared: list[Listener] = []
        self.again = False
        self.extra_attacks = 0


class Moves:
    """The table, and what a word may have done to it. The referee carries these out."""

    def __init__(self, coasters: Coasters, table: Table, log: Log) -> None:
        self.coasters = coasters
        self.pack = coasters.pack
        self.table = table
        self.log = log

    def coaster(self, held: Held) -> Coaster:
        return self.coasters.of(held, self.table)

    def stream(self, purpose: str) -> str:
        return f"{purpose} {self.table.encounter}"

    def level(self) -> Level:
        raise NotImplementedError

    def changed(self) -> None:
        """A coaster has entered or left play."""
        raise NotImplementedError

    def hurt(self, who: Character, amount: int, by: Coaster, attack: Attack | None) -> Flow[None]:
        raise NotImplementedError

    def wound(self, amount: int, by: Character | None) -> None:
        raise NotImplementedError

    def change_form(self, id: str) -> Flow[None]:
        raise NotImplementedError


class Scene(abilities.Scene):
    spends_in_vain: ClassVar[bool] = True

    def __init__(
        self, moves: Moves, listener: Listener, character: Character | None, attack: Attack | None
    ) -> None:
        super().__init__(listener.power.ability, moves.log)
        self.moves = moves
        self.table = moves.table
        self.listener = listener
        self.bearer = listener.bearer
        self.character = character
        """The one that the event is about."""
        self.attack = attack

    @property
    def user(self) -> Character:
        return self.bearer or self.character or self.table.the_hero()

    @property
    def current(self) -> Attack:
        """The attack, for words that the lint allows only during one."""
        assert self.attack is not None
        return self.attack

    @property
    def blow(self) -> Blow:
        return self.current.strike if self.ability.when == "would_strike" else self.current.hit

    def afflict(self, who: Fighter, kind: str, amount: int = 1) -> None:
        held, bearer = self.listener.held, self.bearer
        curse = curse_key(bearer, held) if bearer and held.kind == "curses" else ""
        who.plights.append(Plight(kind, amount, curse))

    # What the shared words ask of a host.

    def piece(self) -> Held:
        return self.listener.held

    def chooser(self) -> Chooser:
        return Chooser(self.user.seat, self.user.name)

    def voice(self) -> Voice:
        return Voice(self.moves.pack, self.ability)

    def stream(self, purpose: str) -> str:
        return self.moves.stream(purpose)

    def label(self) -> str:
        return power_label(self.moves.pack, self.ability) if self.log.is_read else ""

    def offer(self) -> Flow[bool]:
        owner, options = self.user, {"use": self.label(), "keep": "Not now"}
        prompt = self.log.words("{name} may use an ability.", name=owner.name)
        about = Offer(owner.key, {"use": self.listener.power}, [])
        return (yield Decision(owner.seat, "use", prompt, options, about)) == "use"

    def taken_up(self) -> None:
        if self.bearer and self.ability.optional:
            own = "a power" if self.listener.held is self.bearer.coaster else ""
            name = self.ability.name or own or self.listener.coaster.name
            self.log("use", "{who} uses {name}.", who=self.bearer.name, name=name)

    def announce(self) -> None:
        ability = self.ability
        if self.log.is_read and ability.when and ability.steps.verbs and not ability.optional:
            self.log("ability", "{label}", label=self.label())

    def whom(self, verb: AnyVerb, able: Mapping[str, Subject]) -> Decision:
        prompt, options = "", dict.fromkeys(able, "")
        if self.log.is_read and isinstance(verb, Aimed):
            asked = plain(str(verb.tell(Noun("who"), self.voice())))
            prompt = f"{self.listener.coaster.name}: {asked}?"
            among = {who.key: who for who in self.table.characters}
            options = {key: f"{among[key].name} ({among[key].hp} HP)" for key in able}
        return Decision(self.user.seat, "choose", prompt, options, verb)

    def about(self) -> str:
        return self.user.key


class Offer:
    """What a bot is told of the powers that their owner may use, and of those already declared."""

    def __init__(self, owner: str, powers: dict[str, Power], declared: list[Power]) -> None:
        self.owner = owner
        self.powers = powers
        self.declared = declared
