"""What an ability sees as it resolves, and the moves that its words may make."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar, Final, TypeAlias

from delvekit import abilities
from delvekit.abilities import Ability, AnyVerb, Chooser, Data, InPlay, Seat, Subject
from delvekit.abilities.effects.stage import Stage
from delvekit.engine import Decision, Flow, Log, PieceRef
from delvekit.games.lords.pieces import SEATS, Box, Price
from delvekit.games.lords.state import Battle, Creature, Invader, Lord, Table, seat_name
from delvekit.games.lords.words.prices import handed_over, price_text
from delvekit.games.lords.words.voice import Voice, label

_ON_THE_TABLE = ("locations", "events", "combat_cards")
_ROUND: Final = list(range(SEATS))
PLAYERS: Final = tuple(Seat(seat_name(seat)) for seat in range(SEATS))
"""Each player as a subject."""
Cause: TypeAlias = "Scene | PieceRef | None"
"""The ability or the piece that makes something happen, where the rules alone do not."""
Deed: TypeAlias = Callable[[int], Flow[int | None] | None]
"""It is given the amount, and may say how much came of it."""


class Moves:
    """The table, and what a word may have done to it. The referee carries these out."""

    stages: Sequence[Stage] = ()
    """One for each player's dungeon, in a set that has events and effects."""

    def __init__(self, box: Box, options: Data, table: Table, log: Log) -> None:
        self.box, self.figures, self.options = box, box.figures, options
        self.table, self.lords, self.log = table, table.lords, log
        self.standings: dict[str, list[int]] = {}
        """During an event: by seat, the bids and whatever else it compares."""

    def turn_order(self) -> list[int]:
        starter, seats = self.table.starter, len(self.lords)
        return _ROUND[starter:seats] + _ROUND[:starter]

    def spaces(self, location: str) -> tuple[Ability, ...]:
        return self.box.locations[location].surcharged[self.options["hire_surcharge"]]

    def monsters(self, creatures: Iterable[Creature]) -> list[Creature]:
        """L8: a rule for monsters leaves ghosts out."""
        return [each for each in creatures if not self.box.creatures[each.id].ghost]

    def spare_labourers(self, lord: Lord) -> int:
        labourers = sum(self.box.creatures[each.id].labourer for each in lord.creatures)
        return max(0, labourers - lord.laboured)

    def stock(self, lord: Lord, resource: str) -> int:
        match resource:
            case "traps":
                return len(lord.traps)
            case "monsters":
                return len(self.monsters(lord.creatures))
            case "prisoners":
                return len(lord.prison)
            case "tunnels":
                return len(lord.open_tunnels())
            case "work":
                return lord.idle + self.spare_labourers(lord)
        number: int = getattr(lord, resource)
        return number

    def can_pay(self, seat: int, price: Price, payee: Creature | None = None) -> bool:
        """`payee` is the creature that asks the price, and so cannot be part of it."""
        lord = self.lords[seat]
        for resource, number in price.items():
            if resource == "evil":
                held = self.figures["evil"]["most"] - lord.evil  # L5
            elif resource == "monsters":
                held = sum(each is not payee for each in self.monsters(lord.creatures))
            else:
                held = self.stock(lord, resource)
            if held < number:
                return False
        return True

    def tell(
        self, seat: int, kind: str, template: str, only: int | None = None, **data: object
    ) -> None:
        if self.log.is_read:
            self.log(kind, "{who} " + template, only, who=seat_name(seat), **data)

    def tell_paid(self, seat: int, price: Price) -> None:
        if self.log.is_read and (goods := handed_over(price)):
            self.tell(seat, "pay", "pays {price}.", price=price_text(goods))

    def text(self, ability: Ability) -> str:
        return label(self.box.pack, ability) if self.log.is_read else ""

    def label(self, creature: Creature) -> str:
        if not self.log.is_read:
            return ""
        name = self.box.creatures[creature.id].name
        if creature.key != creature.id:
            name += " " + creature.key.rpartition("#")[2]
        return name if creature.ready else f"{name} (exhausted)"

    def number(self, seat: int, name: str, who: Subject, base: int) -> int:
        """Something that effects can change, which never comes out below 0."""
        return max(0, self.stages[seat].number(name, who, base)) if self.stages else base

    def tax_due(self, seat: int) -> int:
        return self.number(seat, "tax", PLAYERS[seat], self.box.tax_on(len(self.lords[seat].tiles)))

    def befall(
        self,
        seat: int,
        name: str,
        who: Subject,
        do: Deed,
        n: int | None = None,
        cause: Cause = None,
        what: str = "",
    ) -> Flow[None]:
        """Do something that abilities could hear of."""
        acting = do(n or 0)
        if acting is not None:
            yield from acting

    def moment(self, when: str, seats: Iterable[int]) -> Flow[None]:
        """Resolve what waits for it in these dungeons, and end what lasts until then."""
        yield from ()

    def settle(self) -> Flow[None]:
        """Greet the pieces that have just appeared."""
        yield from ()

    def traps_left(self) -> int:
        raise NotImplementedError

    def pay(
        self, seat: int, price: Price, payee: Creature | None = None, cause: Cause = None
    ) -> Flow[None]:
        raise NotImplementedError

    def spend(self, seat: int, resource: str, number: int, payee: Creature | None) -> Flow[None]:
        """One part of a price, which has been told as a whole."""
        raise NotImplementedError

    def gain(self, seat: int, resource: str, number: int, cause: Cause = None) -> Flow[None]:
        raise NotImplementedError

    def lose(self, seat: int, resource: str, number: int, cause: Cause = None) -> Flow[None]:
        """As much of it as the player has."""
        raise NotImplementedError

    def change_evil(self, seat: int, by: int) -> None:
        raise NotImplementedError

    def turn_up_card(self, round: int, only: int | None = None) -> Flow[str]:
        raise NotImplementedError

    def pick(self, seat: int, creatures: Iterable[Creature], prompt: str) -> Flow[Creature | None]:
        """The owner picks one of their creatures to suffer something."""
        raise NotImplementedError

    def dismiss(self, seat: int, creature: Creature, cause: Cause = None) -> Flow[None]:
        raise NotImplementedError

    def exhaust(self, seat: int, creature: Creature, cause: Cause = None) -> Flow[None]:
        raise NotImplementedError

    def strike(self, seat: int, invader: Invader, damage: int, cause: Cause) -> Flow[bool]:
        """A blow. Say whether it captures them."""
        raise NotImplementedError

    def wound(self, lord: Lord, invader: Invader, damage: int, preventable: bool = True) -> bool:
        """Say whether the damage captures them."""
        raise NotImplementedError

    def heal(
        self, seat: int, among: Iterable[Invader], wounds: int, cause: Cause = None
    ) -> Flow[None]:
        """So many in all, front first."""
        raise NotImplementedError


class Scene(abilities.Scene):
    way_topic: ClassVar[str] = "way"
    hides_idle_ways: ClassVar[bool] = True

    captured = False
    """Whether the last damage captured anyone."""
    blow: int | None = 0
    """The damage that is being aimed, for a bot. None is as much as it takes."""
    volley: dict[str, int] | None = None
    """A trap's damage by target, held back so that it lands all at once (L55)."""
    past_disarm: Sequence[tuple[str, int]] = ()
    """The parts of it that cannot be disarmed (L124)."""
    owing: Price | None = None
    """The price of an order space that is still being considered."""
    sole_titles = 0
    points = 0
    invader: Invader | None = None
    """The one whose ability it is."""
    released: Invader | None = None
    """One who has left, and can still be asked about as `same`."""
    is_listening = False
    """It is finding out whether an event concerns it, so one just captured still counts."""
    _piece: InPlay | None = None

    def __init__(
        self,
        moves: Moves,
        ability: Ability,
        seat: int,
        creature: Creature | None = None,
        place: str = "",
    ) -> None:
        """`place` is where a room lies."""
        super().__init__(ability, moves.log)
        self.moves, self.seat, self.lord = moves, seat, moves.lords[seat]
        self.creature, self.place = creature, place
        if moves.stages:
            self.stage = moves.stages[seat]

    @property
    def battle(self) -> Battle:
        """Outside a battle, what would alter one comes to nothing (L109)."""
        return self.lord.battle or Battle("")

    @property
    def attacker(self) -> Creature | None:
        """Only a mode is an attack."""
        return self.creature if self.ability.when == "attack" else None

    @property
    def bearer(self) -> Subject:
        return self.invader or self.creature or PLAYERS[self.seat]

    def lay_on(self, piece: InPlay) -> None:
        self._piece = piece

    # What the shared words ask of a host.

    def piece(self) -> InPlay:
        """A trap is gone once it has sprung, so nothing of it is kept."""
        if self._piece is None:
            kind, id, _ = self.ability.source
            self._piece = InPlay(id)
            if spot := self.creature.spot if self.creature else self.place:
                self._piece = self.lord.marks.setdefault(spot, self._piece)
            elif kind in _ON_THE_TABLE:
                self._piece = self.moves.table.marks.setdefault(f"{kind} {id}", self._piece)
        return self._piece

    def chooser(self) -> Chooser:
        return Chooser(self.seat, seat_name(self.seat))

    def voice(self) -> Voice:
        return Voice(self.moves.box.pack, self.ability)

    def stream(self, purpose: str) -> str:
        table = self.moves.table
        return f"{purpose}/{table.year}/{table.season}/{table.round}/{self.seat}"

    def about(self) -> int:
        return self.seat

    def taken_up(self) -> None:
        self.owing = None
        if self.ability.costs:
            self.moves.tell_paid(self.seat, self.ability.price)

    def whom(self, verb: AnyVerb, able: Mapping[str, Subject]) -> Decision:
        options = dict.fromkeys(able, "")
        if self.log.is_read:
            options = {key: self._called(who) for key, who in able.items()}
        if verb.name in ("damage", "poison", "toughen"):
            if self.log.is_read and len(able) > 1:
                self._tell_blow(verb)
            return Decision(self.seat, "target", "At whom?", options, self.blow)
        said = "{piece}: {verb} whom?" if verb.name == verb.event() != "mark" else "{piece}: whom?"
        prompt = self.log.words(said, piece=self.ability.holder.name, verb=verb.name)
        return Decision(self.seat, "choose", prompt, options, verb)

    def _tell_blow(self, verb: AnyVerb) -> None:
        """The question is the same for each hit of an ability."""
        hits = [each for each in self.ability.verbs() if each.name in ("damage", "poison")]
        if verb in hits:
            nth = f"Hit {hits.index(verb) + 1} of {len(hits)}" if len(hits) > 1 else "This hit"
            n = "enough" if self.blow is None else str(self.blow)
            name, said = self.ability.holder.name, "{nth} by {name} deals {n} {harm}"
            said += "." if self.volley is None or verb.name == "poison" else ", before disarm."
            self.log.why(said, self.seat, nth=nth, name=name, n=n, harm=verb.name)

    def _called(self, who: Subject) -> str:
        if isinstance(who, Invader):
            return f"{who.name} ({who.role}, {who.left} left)"
        return self.moves.label(who) if isinstance(who, Creature) else who.name
