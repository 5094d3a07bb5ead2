"""What an ability sees as it resolves, and the moves that its words may make."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from delvekit import abilities
from delvekit.abilities import Ability, AnyVerb, Chooser, Data, InPlay, Subject
from delvekit.engine import Decision, Flow, Log
from delvekit.games.lords.pieces import Box, Price
from delvekit.games.lords.state import Battle, Creature, Invader, Lord, Table, seat_name
from delvekit.games.lords.words.prices import handed_over, price_text
from delvekit.games.lords.words.voice import Voice, label

_ON_THE_TABLE = ("locations", "events", "combat_cards")


class Moves:
    """The table, and what a word may have done to it. The referee carries these out."""

    def __init__(self, box: Box, options: Data, table: Table, log: Log) -> None:
        self.box, self.figures, self.options = box, box.figures, options
        self.table, self.lords, self.log = table, table.lords, log

    def turn_order(self) -> list[int]:
        starter = self.table.starter
        return [*range(starter, len(self.lords)), *range(starter)]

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

    def traps_left(self) -> int:
        raise NotImplementedError

    def pay(self, seat: int, price: Price, payee: Creature | None = None) -> Flow[None]:
        raise NotImplementedError

    def spend(self, seat: int, resource: str, number: int, payee: Creature | None) -> Flow[None]:
        """One part of a price, which has been told as a whole."""
        raise NotImplementedError

    def gain(self, seat: int, resource: str, number: int) -> Flow[None]:
        raise NotImplementedError

    def lose(self, seat: int, resource: str, number: int) -> Flow[None]:
        """As much of it as the player has."""
        raise NotImplementedError

    def change_evil(self, seat: int, by: int) -> None:
        raise NotImplementedError

    def turn_up_card(self, round: int, only: int | None = None) -> Flow[str]:
        raise NotImplementedError

    def pick(self, seat: int, creatures: Iterable[Creature], prompt: str) -> Flow[Creature | None]:
        """The owner picks one of their creatures to suffer something."""
        raise NotImplementedError

    def dismiss(self, seat: int, creature: Creature) -> None:
        raise NotImplementedError

    def wound(self, lord: Lord, invader: Invader, damage: int, preventable: bool = True) -> bool:
        """Say whether the damage captures them."""
        raise NotImplementedError

    def heal(self, lord: Lord, wounds: int) -> None:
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
    owing: Price | None = None
    """The price of an order space that is still being considered."""
    sole_titles = 0
    points = 0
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

    @property
    def battle(self) -> Battle:
        assert self.lord.battle is not None
        return self.lord.battle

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
            among = [each for each in self.lord.party if each.key in able]
            options = {each.key: f"{each.name} ({each.role}, {each.left} left)" for each in among}
        return Decision(self.seat, "target", "At whom?", options, self.blow)
