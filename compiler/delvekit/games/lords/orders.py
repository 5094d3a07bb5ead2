"""Locking, choosing, placing, resolving and retrieving orders, with the dummies' part in each."""

from collections.abc import Iterable

from delvekit.diagnostics import series
from delvekit.engine import Chance, Decision, Flow, decide
from delvekit.games.lords.box import Location, price_of
from delvekit.games.lords.prices import price_text
from delvekit.games.lords.referee import Referee, seat_name
from delvekit.games.lords.scene import Scene
from delvekit.games.lords.state import DUMMY, FREE
from delvekit.games.lords.wording import label, label_at

NUMERALS = ("I", "II", "III", "IV")
_ORDINALS = ("first", "second", "third", "fourth")


def _cards(referee: Referee, but: Iterable[str]) -> dict[str, str]:
    cards = referee.box.orders.copy()
    for id in but:
        del cards[id]
    return cards


def _names(referee: Referee, orders: Iterable[str]) -> str:
    return series([referee.box.orders[id] for id in orders]) or "nothing"


def _deal(
    referee: Referee, number: int, but: list[str], whose: str, only: int | None = None
) -> Flow[list[str]]:
    """Some order cards at random."""
    dealt: list[str] = []
    while len(dealt) < number and (cards := _cards(referee, [*but, *dealt])):
        prompt, secret = f"Which order is drawn for {whose}?", only is not None
        dealt.append((yield Chance("draw order", prompt, cards, None, whose, only, secret, True)))
    return dealt


def lock_first_orders(referee: Referee) -> Flow[None]:
    """L11, L70."""
    start = referee.figures["start"]
    for seat in referee.turn_order():
        lord, whose = referee.lords[seat], seat_name(seat)
        if referee.options["first_locks"] == "random":
            lord.orders = yield from _deal(referee, start["locks"], [], whose)
            continue
        dealt = yield from _deal(referee, start["locks"] + 1, [], whose, seat)
        for _ in range(start["locks"]):
            options = {id: referee.box.orders[id] for id in dealt if id not in lord.orders}
            lord.orders.append((yield Decision(seat, "lock", "Lock which?", options, secret=True)))
    for seat in referee.turn_order():
        lord = referee.lords[seat]
        lord.locked, lord.orders = lord.orders, []
        referee.tell(seat, "lock", "has {orders} locked.", orders=_names(referee, lord.locked))
    for at, dummy in enumerate(referee.table.dummies):
        locks = referee.figures["dummies"]["locks"]
        dummy.locked = yield from _deal(referee, locks, [], f"dummy {at + 1}")


def _block(referee: Referee, at: int, id: str, first: int) -> None:
    """A dummy's minion takes the first free space from `first` on, and nothing else (L74)."""
    spaces = referee.table.spaces[id]
    referee.table.dummies[at].orders.append(id)
    for space in range(first, len(spaces)):
        if spaces[space] == FREE:
            spaces[space] = DUMMY
            name, said = referee.box.orders[id], "Dummy {n} blocks {name} {space}."
            referee.log("dummy", said, n=at + 1, name=name, space=NUMERALS[space])
            return


def choose_orders(referee: Referee) -> Flow[None]:
    table, duel = referee.table, len(referee.lords) == 2
    table.spaces = {id: [FREE] * len(place.spaces) for id, place in referee.box.locations.items()}
    for at, dummy in enumerate(table.dummies):  # L71, L72
        draws = referee.figures["dummies"]["orders"] - duel
        for id in (yield from _deal(referee, draws, dummy.locked, f"dummy {at + 1}")):
            _block(referee, at, id, 1)
    when = table.year, table.season
    for seat in referee.turn_order():  # L20
        lord = referee.lords[seat]
        for nth in _ORDINALS[: referee.figures["start"]["minions"]]:
            cards = _cards(referee, lord.locked + lord.orders)
            asked = Decision(seat, "order", f"Your {nth} order?", cards, when, secret=True)
            lord.orders.append((yield from decide(asked)))
        if duel:  # L73
            cards = _cards(referee, table.dummies[seat].locked + table.dummies[seat].orders)
            asked = Decision(seat, "dummy", "Your dummy's last order?", cards, secret=True)
            lord.dummy_order = yield from decide(asked)


def place_minions(referee: Referee) -> Flow[None]:
    """L21, L22."""
    for seat in referee.turn_order():
        lord = referee.lords[seat]
        if lord.dummy_order is not None:
            _block(referee, seat, lord.dummy_order, 0)
            lord.dummy_order = None
    for nth in range(referee.figures["start"]["minions"]):
        for seat in referee.turn_order():
            id = referee.lords[seat].orders[nth]
            location, spaces = referee.box.locations[id], referee.table.spaces[id]
            if nth == 0 and location.hires and referee.options["early_hire_fee"]:
                fee = {"gold": referee.figures["early_hire_fee"]}
                if not referee.can_pay(seat, fee):
                    _fail(referee, seat, id, "cannot pay the fee for hiring first")
                    continue
                yield from referee.pay(seat, fee)
            if FREE not in spaces:
                _fail(referee, seat, id, "finds no space")
                continue
            space = spaces.index(FREE)
            spaces[space] = seat
            said = "sends a minion to {name} {space}."
            referee.tell(seat, "place", said, name=location.name, space=NUMERALS[space])


def _fail(referee: Referee, seat: int, id: str, why: str) -> None:
    referee.lords[seat].failed.append(id)
    referee.tell(seat, "fail", "{why} at {name}.", why=why, name=referee.box.orders[id])


def resolve_orders(referee: Referee) -> Flow[None]:
    """L23."""
    for id, location in referee.box.locations.items():
        spaces = list(enumerate(referee.table.spaces[id]))
        for at, seat in reversed(spaces) if location.reverse else spaces:
            if seat >= 0:
                yield from _use_space(referee, seat, id, location, at)


def _use_space(referee: Referee, seat: int, id: str, location: Location, at: int) -> Flow[None]:
    """L24."""
    space, scene = location.spaces[at], Scene(referee, seat)
    scene.owing = price = referee.box.space_price(location, at, referee.options)
    if not referee.can_pay(seat, price):
        _fail(referee, seat, id, f"cannot pay {price_text(price)}")
        return
    if not (space.test.holds(scene) and (space.manual or space.steps.matters(scene))):
        _fail(referee, seat, id, "can do nothing")
        return
    use = label(space) if price is price_of(space) else label_at(space, tuple(price.items()))
    prompt, options = f"{location.name} {NUMERALS[at]}.", {"use": use, "decline": "Decline."}
    if (yield Decision(seat, "space", prompt, options, (id, at), "use")) == "decline":
        _fail(referee, seat, id, "declines")
        return
    referee.tell(seat, "use", "uses {name} {space}.", name=location.name, space=NUMERALS[at])
    yield from referee.pay(seat, price)
    scene.owing = {}
    yield from scene.carry_out(space)


def retrieve_orders(referee: Referee) -> Flow[None]:
    """L35, L75."""
    for seat in referee.turn_order():
        lord = referee.lords[seat]
        options = {id: referee.box.orders[id] for id in (lord.orders[0], *lord.failed)}
        prompt = "Take back which order? The others lock."
        asked = Decision(seat, "retrieve", prompt, options, default=lord.orders[0])
        back = yield from decide(asked)
        lord.locked = [id for id in lord.orders if id != back]
        lord.orders, lord.failed = [], []
        referee.tell(seat, "lock", "has {orders} locked.", orders=_names(referee, lord.locked))
    for dummy in referee.table.dummies:
        dummy.locked, dummy.orders = dummy.orders, []
    referee.table.spaces = {}
