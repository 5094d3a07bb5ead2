"""What an ability sees as it resolves: its coaster, the event, and the attack under way."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from mypy_extensions import mypyc_attr

from delvekit import abilities
from delvekit.abilities import Aimed, AnyVerb, Chooser, Holder, InPlay, Subject
from delvekit.abilities.effects.hosting import WOULD
from delvekit.abilities.effects.stage import Stage
from delvekit.abilities.runtime.events import Event
from delvekit.abilities.runtime.pieces import Lasting
from delvekit.engine import Decision, Flow, Log, PieceRef, decide
from delvekit.games.party.pieces import Coaster, Coasters, Level, Power
from delvekit.games.party.state import Character, Fighter, Held, Monster, Plight, Table
from delvekit.games.party.words.curses import curse_key
from delvekit.games.party.words.outside import Delving
from delvekit.games.party.words.voice import Voice, power_label
from delvekit.pack.markup import plain
from delvekit.phrases import Noun


@mypyc_attr(acyclic=True)
class Listener:
    """An ability in play."""

    def __init__(
        self,
        power: Power,
        coaster: Coaster,
        held: Held,
        bearer: Character | None,
        monster: Monster | None = None,
    ) -> None:
        self.power = power
        self.coaster = coaster
        self.held = held
        self.bearer = bearer
        self.monster = monster
        """The one that it is written on."""
        self.lasting: Lasting | None = None
        """What granted it."""
        self.is_borrowed = False


@mypyc_attr(acyclic=True, free_list_len=1)
class Blow:
    """The changes to one hit or strike."""

    factor: int = 1
    extra: int = 0
    prevented: int = 0
    cancelled: bool = False
    sources: list[PieceRef] | None = None
    """The treasures that have added to it."""

    def total(self, base: int, defense: int = 0) -> int:
        amount = base * self.factor + self.extra  # P43
        if amount <= 0:
            amount = 0
        elif defense:
            amount = amount - defense if amount > defense else 1  # P45
        return 0 if self.cancelled or amount < self.prevented else amount - self.prevented


@mypyc_attr(acyclic=True, free_list_len=1)
class Attack:
    def __init__(self, attacker: Character, target: Monster) -> None:
        self.attacker = attacker
        self.target = target
        """Whom a hit hurts, and who strikes on a miss."""
        self.victim = attacker
        """Whom a miss hurts."""
        self.coin: str | None = None
        self.hit = Blow()
        self.strike = Blow()
        self.handicaps: list[str] = []
        self.declared: list[Listener] = []
        self.again = False
        self.counts_as_hit = False
        self.extra_attacks = 0


def stream_of(purpose: str, encounter: int) -> str:
    return f"{purpose} {encounter}"


class Moves(Delving):
    """The table, and what a word may have done to it. The referee carries these out."""

    def __init__(self, coasters: Coasters, table: Table, log: Log) -> None:
        super().__init__()
        self.coasters = coasters
        self.pack = coasters.pack
        self.table = table
        self.log = log
        self.stage: Stage | None = None
        """Only a pack with events or effects has one."""
        self.landing: Event | None = None
        """The damage of the hit or strike in hand."""

    def coaster(self, held: Held) -> Coaster:
        return self.coasters.of(held, self.table)

    def stream(self, purpose: str) -> str:
        return stream_of(purpose, self.table.encounter)

    def damage_of(self, who: Fighter) -> int:
        return self.coasters.damage_of(who, self.table)

    def defense_of(self, who: Fighter) -> int:
        return self.coasters.defense_of(who, self.table)

    def max_hp_of(self, who: Fighter) -> int:
        return self.coasters.max_hp_of(who, self.table)

    def level(self) -> Level:
        raise NotImplementedError

    def changed(self) -> None:
        """A coaster has entered or left play."""
        raise NotImplementedError

    def recount(self) -> None:
        """Something that a standing effect may read has changed."""
        if self.stage is not None:
            self.stage.changed()

    def reveal(self, coaster: Coaster) -> None:
        raise NotImplementedError

    def read_out(self, coaster: Coaster) -> None:
        """Tell people its rules."""
        raise NotImplementedError

    def harm(
        self,
        who: Fighter,
        amount: int,
        by: Coaster,
        dealer: Character | None,
        attack: Attack | None,
    ) -> Flow[None]:
        """All damage, to anyone. `dealer` is credited with a kill."""
        raise NotImplementedError

    def hurt(self, who: Character, amount: int, by: Coaster, attack: Attack | None) -> Flow[None]:
        """Take HP away, as damage or as a payment."""
        raise NotImplementedError

    def heal(self, who: Fighter, amount: int) -> int:
        """All healing, but for that after a battle. Says how much came of it."""
        raise NotImplementedError

    def appear(self, monster: Monster) -> Flow[None]:
        """Tell the abilities of a monster that has entered a battle under way."""
        raise NotImplementedError

    def strike(self, attack: Attack) -> Flow[None]:
        raise NotImplementedError

    def start_over(self, scene: "Scene") -> Flow[None]:
        raise NotImplementedError


class Scene(abilities.Scene):
    spends_in_vain: ClassVar[bool] = True

    def __init__(
        self,
        moves: Moves,
        listener: Listener,
        character: Character | None,
        attack: Attack | None,
        about: Monster | None = None,
    ) -> None:
        abilities.Scene.__init__(self, listener.power.ability, moves.log)
        self.moves = moves
        self.table = moves.table
        self.listener = listener
        self.bearer = listener.bearer
        self.character = character
        """The one that the event is about."""
        self.attack = attack
        if about is None and attack is not None:
            about = attack.target
        if listener.monster is not None and (about is None or not listener.power.hears_all):
            about = listener.monster
        self.foe = about
        """Which is "the monster" (P89), unless that is left to the user."""
        self.foes: Sequence[Monster] = ()
        """Those that the user has yet to choose it from."""
        self.parted: Held | None = None
        """The treasure that the last step for one was done to (P158)."""
        self.stage = moves.stage
        if listener.lasting is not None:
            self.lasting = listener.lasting
            fighters = {who.key: who for who in self.table.fighters()}
            self.granter = fighters.get(listener.lasting.granter)

    @property
    def monster(self) -> Monster | None:
        """None outside a battle."""
        table = self.table
        if self.foe is not None or not table.summoned:
            return self.foe or table.monster
        for who in [self.heard.who, self.heard.by] if self.heard else []:
            if isinstance(who, Monster):
                return who
        return next(iter(table.monsters()), table.monster)

    @property
    def dealer(self) -> Character | None:
        """Who is credited with a kill (P141)."""
        return self.granter if isinstance(self.granter, Character) else self.bearer

    def add_to_blow(self) -> None:
        """Its treasure becomes one of the sources of the hit (P133)."""
        coaster = self.listener.coaster
        if self.stage is not None and coaster.kind == "treasures":
            self.blow.sources = [*(self.blow.sources or []), coaster.ref]

    def choose_foe(self) -> Flow[None]:
        foes, self.foes = {each.key: each for each in self.foes}, ()
        prompt = self.log.words("{label} Which monster?", label=self.label())
        options = {key: labelled(each, self.log) for key, each in foes.items()}
        about = Offer(self.user.key, {"use": self.listener.power}, [])
        key = yield from decide(Decision(self.user.seat, "monster", prompt, options, about))
        self.foe = foes[key]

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
        attack = self.attack
        assert attack is not None
        return attack.strike if self.ability.when == "would_strike" else attack.hit

    def afflict(self, who: Fighter, kind: str, amount: int = 1) -> None:
        held, bearer = self.listener.held, self.bearer
        curse = curse_key(bearer, held) if bearer and held.kind == "curses" else ""
        who.plights.append(Plight(kind, amount, curse))

    # What the shared words ask of a host.

    def piece(self) -> Held:
        return self.listener.held

    def chooser(self) -> Chooser:
        return Chooser(self.user.seat, self.user.name)

    def takes_part(self, who: Subject) -> bool:
        return isinstance(who, Character) and who.stands

    def hand_to(self, who: Subject | None) -> Subject | None:
        before, self.bearer = self.bearer, who if isinstance(who, Character) else None
        return before

    def pieces_of(self, who: Subject | None) -> Sequence[tuple[InPlay, Holder]]:
        if not isinstance(who, Character):
            return [(self.piece(), self.ability.holder)]
        return [(held, self.moves.coaster(held).holder) for held in [who.coaster, *who.treasures]]

    def voice(self) -> Voice:
        return Voice(self.moves.pack, self.ability)

    def stream(self, purpose: str) -> str:
        return self.moves.stream(purpose)

    def label(self) -> str:
        return label_of(self.moves, self.listener) if self.log.is_read else ""

    def offer(self) -> Flow[bool]:
        owner, options = self.user, {"use": self.label(), "keep": "Not now"}
        prompt = self._invitation(owner) if self.log.is_read else ""
        about = Offer(owner.key, {"use": self.listener.power}, [])
        about.amount = self.heard.amount if self.heard else None
        is_used = (yield Decision(owner.seat, "use", prompt, options, about)) == "use"
        if is_used and self.foes:
            yield from self.choose_foe()
        return is_used

    def _invitation(self, owner: Character) -> str:
        due = self.heard
        if not (due and due.name == "damage" and due.who and self.ability.when == WOULD):
            return f"{owner.name} may use an ability."
        threat = f"{due.who.name} is about to take {due.amount} damage"
        if due.who is owner:
            return f"{threat}, and may use an ability."
        return f"{threat}. {owner.name} may use an ability."

    def taken_up(self) -> None:
        if self.log.is_read and self.bearer and self.ability.optional:
            own = "a power" if self.listener.held is self.bearer.coaster else ""
            if self.listener.is_borrowed:
                own = f"a power of {self.listener.coaster.name}"
            name = self.ability.name or own or self.listener.coaster.name
            self.log("use", "{who} uses {name}.", who=self.bearer.name, name=name)

    def announce(self) -> None:
        ability = self.ability
        if self.log.is_read and ability.when and ability.steps.verbs and not ability.optional:
            if self._was_just_read():
                self.log("ability", "{name}'s rule takes effect.", name=self.listener.coaster.name)
            else:
                self.log("ability", "{label}", label=self.label())

    def _was_just_read(self) -> bool:
        """A room's or a monster's rules are read out as it is turned up."""
        ability, kind = self.ability, self.listener.coaster.kind
        if ability.holder.is_granted or "whose" in ability.data:
            return False
        if kind == "rooms":
            return ability.when in ("room_entered", "battle_starts")
        return (
            kind == "monsters"
            and self.bearer is None
            and ability.when in ("appears", "battle_starts")
        )

    def whom(self, verb: AnyVerb, able: Mapping[str, Subject]) -> Decision:
        prompt, options = "", dict.fromkeys(able, "")
        if self.log.is_read and isinstance(verb, Aimed):
            pronoun = "which" if verb.target.kind in ("treasure", "encounter") else "who"
            asked = plain(str(verb.tell(Noun(pronoun), self.voice())))
            prompt = f"{self.listener.coaster.name}: {asked}?"
            among = {who.key: who for who in self.table.fighters()}
            options = {
                key: labelled(among[key], self.log) if key in among else able[key].name
                for key in able
            }
        return Decision(self.user.seat, "choose", prompt, options, verb)

    def about(self) -> object:
        if self.heard is None:
            return self.user.key
        return Heard(self.user.key, self.heard.amount)


class Heard:
    """What a bot is told of a choice in answer to an event. As text, it is the user's key."""

    def __init__(self, user: str, amount: int | None) -> None:
        self.user = user
        self.amount = amount

    def __str__(self) -> str:
        return self.user


def label_of(moves: Moves, listener: Listener) -> str:
    """A granted ability goes by its bearer."""
    bearer = (listener.bearer or listener.monster) if listener.lasting else None
    return power_label(moves.pack, listener.power.ability, bearer.name if bearer else "")


def labelled(who: Fighter, log: Log) -> str:
    """A fighter among the answers to a question."""
    return log.words("{name} ({hp} HP)", name=who.name, hp=who.hp)


class Offer:
    """What a bot is told of the powers that their owner may use, and of those already declared."""

    def __init__(self, owner: str, powers: dict[str, Power], declared: list[Power]) -> None:
        self.owner = owner
        self.powers = powers
        self.declared = declared
        self.amount: int | None = None
        """That of the event which the power has heard."""
