"""Locking, choosing, placing, resolving and retrieving orders, with the dummies' part in each."""

from collections.abc import Iterable

from delvekit.abilities.runtime.resolving import is_ready, use
from delvekit.diagnostics import series
from delvekit.engine import Chance, Decision, Flow, decide
from delvekit.games.lords.rules.accounts import why_idle
from delvekit.games.lords.rules.referee import Referee
from delvekit.games.lords.state import DUMMY, FREE, seat_name
from delvekit.games.lords.words.prices import price_text
from delvekit.games.lords.words.scene import Scene
from delvekit.games.lords.words.voice import NUMERALS

_ORDINALS = ("first", "second", "third", "fourth")


def _cards(referee: Referee, but: Iterable[str]) -> dict[str, str]:
    cards = referee.box.orders.copy()
    for id in but:
        del cards[id]
    return cards


def _tell_locks(referee: Referee, seat: int) -> None:
    if referee.log.is_read:
        names = series([referee.box.orders[id] for id in referee.lords[seat].locked])
        referee.tell(seat, "lock", "has {orders} locked.", orders=names or "nothing")


def _deal(
    referee: Referee, number: int, but: list[str], whose: str, only: int | None = None
) -> Flow[list[str]]:
    """Some order cards at random."""
    dealt: list[str] = []
    prompt, secret = (
        referee.log.words("Which order is drawn for {who}?", who=whose),
        only is not None,
    )
    while len(dealt) < number and (cards := _cards(referee, [*but, *dealt])):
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
        _tell_locks(referee, seat)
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
            if referee.log.is_read:
                referee.log.scenery()
                referee.log("dummy", said, n=at + 1, name=name, space=NUMERALS[space])
                referee.log.about(None)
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
            prompt = referee.log.words("Your {nth} order?", nth=nth)
            asked = Decision(seat, "order", prompt, cards, when, secret=True)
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
                referee.log.about(seat)
                yield from _use_space(referee, seat, id, at)
    referee.log.about(None)


def _use_space(referee: Referee, seat: int, id: str, at: int) -> Flow[None]:
    """L24."""
    name, space, log = referee.box.orders[id], referee.spaces(id)[at], referee.log
    scene = Scene(referee, space, seat)
    scene.owing = price = space.price
    if not is_ready(scene):
        is_poor = log.is_read and not referee.can_pay(seat, price)
        _fail(referee, seat, id, f"cannot pay {price_text(price)}" if is_poor else "can do nothing")
        if log.is_read and (why := why_idle(scene)):
            log.why("{why}", why=why)
        return
    prompt = log.words("{name} {space}.", name=name, space=NUMERALS[at])
    options = {"use": referee.text(space), "decline": "Decline."}
    if (yield Decision(seat, "space", prompt, options, (id, at), "use")) == "decline":
        _fail(referee, seat, id, "declines")
        return
    referee.tell(seat, "use", "uses {name} {space}.", name=name, space=NUMERALS[at])
    yield from use(scene)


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
        _tell_locks(referee, seat)
    for dummy in referee.table.dummies:
        dummy.locked, dummy.orders = dummy.orders, []
    referee.table.spaces = {}
