"""Phase 5: pets are sold, and idle imps clean or earn."""

from functools import partial
from typing import NamedTuple

from delvekit.abilities.runtime.events import Event
from delvekit.diagnostics import several
from delvekit.engine import Flow
from delvekit.games.petz.rules.accounts import sum_up_sale, unsold
from delvekit.games.petz.rules.care import clear_one, dirty_plots, scooping
from delvekit.games.petz.rules.exhibitions import entry_key
from delvekit.games.petz.rules.referee import Referee
from delvekit.games.petz.state import Pet, Player, plot_key
from delvekit.games.petz.words.formulas import Entry, number
from delvekit.games.petz.words.scene import YES_OR_NO


class Offer(NamedTuple):
    customer: str
    pet: Pet
    match: Entry
    price: int


class Bid(NamedTuple):
    """An offer as a bot or a browser is told it."""

    customer: str
    plot: str
    match: float


def _sale(pet: Pet, customer: str) -> Event:
    return Event("sell", pet, sources=[("customers", customer)])


def _offers(referee: Referee, player: Player, customers: list[str]) -> dict[str, Offer]:
    offers, stage = {}, referee.stage(player)
    for id in customers:
        referee.focus = "customers", id
        for match in referee.entries(player, referee.pieces.taste("customers", id)):
            pet = match.pet
            assert pet is not None
            if match.total <= 0 or (price := referee.price(player, pet)) is None:  # Z54
                continue
            if player.gold + price >= 0 and not (stage and stage.is_forbidden(_sale(pet, id))):
                offers[f"{id} {entry_key(match)}"] = Offer(id, pet, match, price)  # Z58
    referee.focus = None
    return offers


def _label(referee: Referee, offer: Offer) -> str:
    customer, price = referee.pieces.name("customers", offer.customer), number(offer.price)
    return f"{offer.pet.name} to {customer} for {price} gold; match {offer.match.working()}"


def sell(referee: Referee, player: Player) -> Flow[None]:
    customers = []
    for id in referee.table.customers_in(referee.table.round):
        if not referee.pieces.taste("customers", id).takes_offers:
            customers.append(id)
        elif not referee.table.turn:
            referee.log.about(None)
            yield from _take_offers(referee, id)
            referee.log.about(player.seat)
    may_use_platform = _may_use_platform(referee, player)
    while player.pets and (offers := _offers(referee, player, customers)):
        key = yield from _ask(referee, player, offers, "Do you sell a pet?", "Sell no more")
        if key == "done":
            return
        offer, platform = offers[key], player.platform
        customers.remove(offer.customer)
        yield from _hand_over(referee, player, offer, may_use_platform)
        if player.platform < platform:
            may_use_platform = referee.options["platform_sales"] == "each"
    if referee.log.is_read:
        for why in unsold(referee, player, customers):
            referee.log.why("{why}", why=why)


def _ask(
    referee: Referee, player: Player, offers: dict[str, Offer], prompt: str, none: str
) -> Flow[str]:
    options = referee.labelled(offers, lambda key: _label(referee, offers[key])) | {"done": none}
    about = {key: Bid(o.customer, plot_key(o.pet), o.match.total) for key, o in offers.items()}
    return referee.ask(player, "sell", prompt, options, about)


def _may_use_platform(referee: Referee, player: Player) -> bool:
    is_used = player.platform_used_in == referee.table.round
    return not is_used or referee.options["platform_sales"] == "each"


def _take_offers(referee: Referee, id: str) -> Flow[None]:
    """Z123."""
    name, made = referee.pieces.name("customers", id), []
    for player in referee.table.in_order():
        if offers := _offers(referee, player, [id]):
            prompt = referee.log.words(
                "{name} buys only the best offer. Do you make one?", name=name
            )
            key = yield from _ask(referee, player, offers, prompt, "Offer nothing")
            if offer := offers.get(key):
                made.append((player, offer))
                template, match = "{who} offers {pet} to {name}: match {match}.", offer.match.total
                pet = offer.pet.name
                referee.tell(player, "offered", template, pet=pet, name=name, match=number(match))
    if made:
        player, offer = max(made, key=lambda each: (each[1].match.total, -each[0].reputation))
        platform = player.platform
        yield from _hand_over(referee, player, offer, _may_use_platform(referee, player))
        if player.platform < platform:
            player.platform_used_in = referee.table.round


def _hand_over(
    referee: Referee, player: Player, offer: Offer, may_use_platform: bool
) -> Flow[None]:
    referee.focus = "customers", offer.customer
    close = partial(_close, referee, player, offer, may_use_platform)
    if stage := referee.stage(player):
        yield from stage.happen(_sale(offer.pet, offer.customer), close)
    else:
        yield from close(0)
    referee.focus = None


def _close(
    referee: Referee, player: Player, offer: Offer, may_use_platform: bool, _: int
) -> Flow[None]:
    customer, pet, match, price = offer
    if not player.keeps(pet):
        return
    figures = referee.figures["sale"]
    times, where = figures["reputation"], ""  # Z55
    if player.platform and may_use_platform:  # Z56
        prompt = referee.log.words(
            "Take an imp off the platform, for {more} reputation instead of {less}?",
            more=number(figures["platform"] * match.total),
            less=number(times * match.total),
        )
        if (yield from referee.ask(player, "platform", prompt, YES_OR_NO, None, "yes")) == "yes":
            player.platform -= 1
            player.busy += 1
            times, where = figures["platform"], " from the platform"
    if price > 0:
        price = yield from referee.received(player, "gold", price)
    else:
        player.gold = max(0, player.gold + price)
    points = yield from referee.award(player, "sales", times * match.total)
    if referee.log.is_read:
        referee.tell(
            player,
            "sold",
            "{who} sells {pet} to {customer}{where}. Match: {working}. That is {times}×{match} = "
            "{points} reputation, making {total}, and {price} gold.",
            pet=pet.name,
            customer=referee.pieces.name("customers", customer),
            where=where,
            working=match.working(),
            times=times,
            match=number(match.total),
            points=number(times * match.total)
            + f", changed to {number(points)}" * (points != times * match.total),
            total=number(player.reputation),
            price=number(price),
        )
        sum_up_sale(referee, player, customer, match, times, points, price)
    if referee.is_wide and player.keeps(pet):
        yield from referee.at(player, "sold", pet)
    if player.keeps(pet):
        referee.part_with(player, pet)


def discard_needs(referee: Referee) -> None:
    """Z59."""
    for player in referee.table.players:
        for pet in player.pets:
            referee.discard(pet.assigned or pet.cards)
            pet.cards, pet.assigned = [], []


def chores(referee: Referee, player: Player) -> Flow[None]:
    """Z60. This is the round's last work, so an imp that can count twice does (Z96)."""
    figures, scoops = referee.figures["chores"], 0
    while (scoops or player.idle) and (options := dirty_plots(referee, player, occupied=False)):
        options["done"] = prompt = ""
        if referee.log.is_read:
            idle, gold = several(player.idle, "idle imp"), player.idle * figures["gold"]
            options["done"] = f"No more, leaving {idle} to earn {gold} gold"
            prompt = f"Clear 1 manure from a cage with no pet? {scooping(scoops)}"
        key = yield from referee.ask(player, "clean", prompt, options, scoops)
        if key == "done":
            break
        if not scoops:
            player.idle -= 1
            player.busy += 1
            scoops = figures["manure"] * (2 if player.doubles else 1)
            player.doubles = max(0, player.doubles - 1)
        scoops -= 1
        clear_one(referee, player, key)
    if player.idle:
        imps, player.idle, player.busy = player.idle, 0, player.busy + player.idle
        gold = yield from referee.received(player, "gold", imps * figures["gold"])
        template = "{who} earns {gold} gold with {imps}."
        referee.tell(player, "earned", template, gold=gold, imps=several(imps, "imp"))
