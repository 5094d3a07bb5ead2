"""Setting up, and phase 1: tiles are revealed, income is paid and the market is restocked."""

from delvekit.engine import Flow
from delvekit.games.petz.pieces import NOUNS
from delvekit.games.petz.rules.referee import Referee
from delvekit.games.petz.setup import ROWS
from delvekit.games.petz.state import Booking
from delvekit.games.petz.words.cards import COLORS
from delvekit.games.petz.words.nouns import one_food
from delvekit.games.petz.words.scene import Occasion
from delvekit.games.petz.words.spaces import COUNTS, FOOD_DUMMIES, space_name
from delvekit.pack.markup import plain


def set_up(referee: Referee) -> Flow[None]:
    table, dungeon = referee.table, referee.plan.dungeon
    referee.log.heading("{name}", name=dungeon["name"])
    if "story" in dungeon and referee.log.is_read:
        referee.log("text", "{text}", text=plain(dungeon["story"]))
    start = referee.figures["start"]
    for player in table.in_order():  # Z10
        referee.score(player, "start", start["reputation"])
        yield from referee.draw_needs(player, COLORS * start["cards"])
    for id in referee.plan.finals:
        referee.meet("exhibitions", id)


def refresh(referee: Referee) -> Flow[None]:
    table, log = referee.table, referee.log
    log.heading("Round {round} of {rounds}", round=table.round, rounds=referee.plan.rounds)
    if log.is_charted:
        log.stage((0, table.round), f"Round {table.round}")
    if log.is_read:
        order = ", ".join([referee.names[seat] for seat in table.order])
        log("order", "Turn order: {order}.", order=order)
        log.scenery()
        if spaces := ", ".join(map(space_name, referee.plan.blocked[table.round].elements())):
            log("blockers", "Blockers stand on: {spaces}.", spaces=spaces)
    yield from _reveal(referee, "exhibitions", table.exhibitions)
    yield from _reveal(referee, "customers", table.customers)
    log.about(None)
    yield from _pay_income(referee)
    log.scenery()
    _stock_stands(referee)
    if table.round > 1:
        _clear_market(referee)
    for row, kind in ROWS.items():  # Z15, Z20–Z23
        dealt = yield from referee.deal(row, kind, table.round)
        getattr(table.market, row).extend(dealt)
        if dealt and log.is_read:
            what = f"{row} pets" if kind == "pets" else f"{NOUNS[kind]}s"
            names = ", ".join([referee.pieces.name(kind, id) for id in dealt])
            log("market", "New {what}: {names}.", what=what, names=names)
    log.about(None)
    if referee.is_wide:
        yield from prompt_rules(referee)
        for player in table.in_order():
            yield from referee.at(player, "round_starts")


def prompt_rules(referee: Referee) -> Flow[None]:
    """The manual rules with no moment on the tiles that have just come into play (Z106)."""
    for kind, id in referee.guests():
        if None in (gear := referee.pieces.gear(kind, id)).moments:
            is_for_all = not any(each.test.conditions for each in gear.abilities if not each.when)
            for player in referee.table.in_order()[: 1 if is_for_all else None]:
                yield from referee.use(Occasion(player), kind, player.share_of(id, kind), None)


def _reveal(referee: Referee, kind: str, booked: list[Booking]) -> Flow[None]:
    """A face-down tile is drawn only as it is revealed (Z13, Z14, Z17, Z100)."""
    now = referee.table.round
    last = referee.last_revealed(kind)
    for round in range(1 if now == 1 else last, min(last, referee.plan.rounds) + 1):
        for id in (yield from referee.deal(kind, kind, round)):
            booked.append(Booking(round, id))
            if referee.log.is_read:
                template = "The {noun} for round {round}: {tile}."
                tile = referee.pieces.label(kind, id)
                referee.log("reveal", template, noun=NOUNS[kind], round=round, tile=tile)


def _pay_income(referee: Referee) -> Flow[None]:
    income, paid = referee.figures["income"], []
    early = income["early_players"][COUNTS[referee.plan.players]]
    for place, player in enumerate(referee.table.in_order()):  # Z18
        due = referee.modified(player, "income", None, income["early" if place < early else "late"])
        paid.append((yield from referee.received(player, "gold", max(0, due))))
    referee.log("income", "Income in turn order: {paid} gold.", paid=", ".join(map(str, paid)))


def _stock_stands(referee: Referee) -> None:
    table = referee.table
    blocked, show = referee.plan.blocked[table.round], table.exhibition_in(table.round)
    stock = referee.pieces.taste("exhibitions", show).stands if show else None  # Z19
    table.market.stands = {
        stand: {} if stand in blocked else dict(goods)  # Z72
        for stand, goods in (stock or referee.pieces.opening_stands).items()
    }
    mixed = table.market.stands["mixed"]
    for dummy, food in FOOD_DUMMIES.items():  # Z73
        if food in mixed:
            mixed[food] = max(0, mixed[food] - blocked[dummy])


def _clear_market(referee: Referee) -> None:
    market, blocked = referee.table.market, referee.plan.blocked[referee.table.round]
    market.artifacts = []  # Z20
    market.cages = market.cages[-1:]  # Z21
    if "add_on" not in blocked:  # Z22, Z75
        market.add_ons = market.add_ons[-1:]
    for id in market.older:  # Z23, Z101
        breed, stand = referee.pieces.breed(id), market.stands["meat"]
        left = breed.leaves if referee.options["leavings"] else "meat"
        gain = ""
        if left != "nothing" and "meat" not in blocked:
            stand[left] = stand.get(left, 0) + 1
            gain = referee.log.words(", and the meat stand gains 1 {good}", good=one_food(left))
        referee.log("retired", "{pet} leaves the market{gain}.", pet=breed.name, gain=gain)
    market.older, market.young = market.young, []
    if "older" in blocked and market.older:  # Z76
        name = referee.pieces.name("pets", market.older.pop(0))
        referee.log("retired", "The blocker takes {pet}.", pet=name)
