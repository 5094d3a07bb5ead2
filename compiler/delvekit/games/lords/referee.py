"""What every part of the game does to a player's goods: paying, gaining, losing, and evil."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from delvekit.engine import Decision, Event, Flow, Log, Pile, decide, draw_from
from delvekit.games.lords.box import Box
from delvekit.games.lords.prices import NOUNS, Price, amount_of, price_text
from delvekit.games.lords.state import PALADIN, Creature, Lord, Table


@lru_cache
def seat_name(seat: int) -> str:
    return f"Player {seat + 1}"


@lru_cache
def _clockwise(starter: int, players: int) -> tuple[int, ...]:
    return tuple((starter + n) % players for n in range(players))


class Referee:
    def __init__(
        self,
        box: Box,
        options: Mapping[str, Any],
        table: Table,
        log: Log,
        piles: Mapping[str, Pile] | None = None,
    ) -> None:
        self.box, self.figures, self.options = box, box.figures, options
        self.table, self.lords, self.log = table, table.lords, log
        self.piles = piles or {}

    def turn_order(self) -> tuple[int, ...]:
        return _clockwise(self.table.starter, len(self.lords))

    def tell(self, seat: int, kind: str, template: str, **data: Any) -> None:
        data["who"] = seat_name(seat)
        self.log.events.append(Event(kind, "{who} " + template, data))

    def confide(self, seat: int, kind: str, template: str, **data: Any) -> None:
        """Tell one seat alone."""
        self.log(kind, "{who} " + template, only=seat, who=seat_name(seat), **data)

    def meet(self, kind: str, id: str, only: int | None = None) -> None:
        self.log.met((kind, id), only)
        if (kind, id) in self.box.stand_ins:
            self.log.stood_in((kind, id))

    # Evil and the paladin

    def change_evil(self, seat: int, by: int) -> None:
        lord, track = self.lords[seat], self.figures["evil"]
        evil = min(max(lord.evil + by, track["least"]), track["most"])  # L4
        if evil != lord.evil:
            way = "rises" if evil > lord.evil else "falls"
            lord.evil = evil
            self.tell(seat, "evil", "{way} to evil {evil}.", way=way, evil=evil)
            self.call_paladin()

    def call_paladin(self) -> None:
        """L44 to L46. A captured paladin is in no party, so he never moves (L49)."""
        threshold = self.figures["evil"]["paladin"]
        most, paladin = max([lord.evil for lord in self.lords]), self.table.paladin
        if most < threshold and (paladin or self.options["paladin_follows"] == "threshold"):
            return
        self.table.paladin = None
        for host in self.lords:
            if host.evil < most:
                for invader in host.party:
                    if invader.role == PALADIN:
                        host.party.remove(paladin := invader)
                        break
        if paladin:
            evilest = [seat for seat in self.turn_order() if self.lords[seat].evil == most][-1]
            self.lords[evilest].party.insert(0, paladin)
            self.tell(evilest, "paladin", "draws the paladin, {name}.", name=paladin.name)

    # Paying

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

    def pay(self, seat: int, price: Price, payee: Creature | None = None) -> Flow[None]:
        if not price:
            return
        lord = self.lords[seat]
        if goods := {what: n for what, n in price.items() if what not in ("evil", "work")}:
            self.tell(seat, "pay", "pays {price}.", price=price_text(goods))
        if work := price.get("work", 0):
            labourers = min(work, self.spare_labourers(lord))  # L89
            lord.laboured += labourers
            lord.busy += work - labourers
        for resource in NOUNS:
            if resource in goods:
                yield from self._remove(seat, resource, price[resource], payee)
        if "evil" in price:
            self.change_evil(seat, price["evil"])

    # Gaining and losing

    def gain(self, seat: int, resource: str, number: int) -> Flow[None]:
        lord = self.lords[seat]
        if resource == "evil":
            self.change_evil(seat, number)
        elif resource == "traps":
            yield from self.draw_traps(seat, number)
        elif number:
            setattr(lord, resource, getattr(lord, resource) + number)
            self.tell(seat, "gain", "gains {goods}.", goods=amount_of(resource, number))

    def lose(self, seat: int, resource: str, number: int) -> Flow[None]:
        """As much of it as the player has."""
        number = min(number, self.stock(self.lords[seat], resource))
        if resource == "evil":
            self.change_evil(seat, -number)
        elif resource == "tunnels":
            yield from self._collapse(seat, number)
        elif number:
            self.tell(seat, "lose", "loses {goods}.", goods=amount_of(resource, number))
            yield from self._remove(seat, resource, number)

    def _remove(
        self, seat: int, resource: str, number: int, spared: Creature | None = None
    ) -> Flow[None]:
        lord = self.lords[seat]
        if resource == "traps":
            for _ in range(number):
                yield from self.discard_trap(seat)
        elif resource == "monsters":
            for _ in range(number):
                others = [each for each in self.monsters(lord.creatures) if each is not spared]
                if monster := (yield from self.pick(seat, others, "Give up which monster?")):
                    self.dismiss(seat, monster)
        else:
            setattr(lord, resource, max(0, getattr(lord, resource) - number))
            if resource == "imps":
                lord.busy = max(0, lord.busy - number)

    def _collapse(self, seat: int, number: int) -> Flow[None]:
        lord = self.lords[seat]
        for _ in range(number):
            if options := {place: place for place in self.box.grid.collapsible(lord)}:
                place = yield from decide(Decision(seat, "collapse", "Lose which tunnel?", options))
                del lord.tiles[place]
                self.tell(seat, "lose", "loses the tunnel at {place}.", place=place)

    # Traps and creatures

    def traps_left(self) -> int:
        return self.piles["traps"].size if self.piles else 0

    def draw_traps(self, seat: int, number: int) -> Flow[None]:
        drawn = 0
        while drawn < number and self.traps_left():  # L102
            pile = self.piles["traps"]
            prompt = f"Which trap does {seat_name(seat)} draw?"
            id = yield from draw_from(pile, self.box.pack, "traps", prompt, "traps", only=seat)
            self.lords[seat].traps.append(id)
            self.meet("traps", id, seat)
            self.confide(seat, "draw", "draws {name}.", name=self.box.name("traps", id))
            drawn += 1
        if number:
            self.tell(seat, "gain", "gains {goods}.", goods=amount_of("traps", drawn))

    def discard_trap(self, seat: int) -> Flow[None]:
        hand = self.lords[seat].traps
        if options := {id: self.box.name("traps", id) for id in hand}:
            asked = Decision(seat, "discard trap", "Discard which trap?", options, secret=True)
            id = yield from decide(asked)
            hand.remove(id)
            self.confide(seat, "discard", "discards {name}.", name=options[id])

    def pick(self, seat: int, creatures: Iterable[Creature], prompt: str) -> Flow[Creature | None]:
        """The owner picks one of their creatures to suffer something."""
        among = {creature.key: creature for creature in creatures}
        if not among:
            return None
        options = {key: self.label(creature) for key, creature in among.items()}
        return among[(yield from decide(Decision(seat, "give up", prompt, options)))]

    def label(self, creature: Creature) -> str:
        name = self.box.creatures[creature.id].name
        if creature.key != creature.id:
            name += " " + creature.key.rpartition("#")[2]
        return name if creature.ready else f"{name} (exhausted)"

    def dismiss(self, seat: int, creature: Creature) -> None:
        lord = self.lords[seat]
        lord.creatures.remove(creature)
        if lord.battle and creature.key in lord.battle.creatures:
            lord.battle.creatures.remove(creature.key)
        self.tell(seat, "dismiss", "parts with {name}.", name=self.box.creatures[creature.id].name)
