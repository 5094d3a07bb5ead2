"""Phase 5: pets are sold, and idle imps clean or earn."""

from typing import NamedTuple

from delvekit.diagnostics import several
from delvekit.engine import Flow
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


def _offers(referee: Referee, player: Player, customers: list[str]) -> dict[str, Offer]:
    offers = {}
    for id in customers:
        for match in referee.pieces.taste("customers", id).formula.entries(player):
            pet = match.pet
            assert pet is not None
            price = referee.pieces.breed(pet.id).prices.get(pet.size)
            if price is None or match.total <= 0:  # Z54
                continue
            price -= referee.figures["sale"]["mutant_discount"] * bool(pet.mutations)  # Z57
            if player.gold + price >= 0:  # Z58
                offers[f"{id} {entry_key(match)}"] = Offer(id, pet, match, price)
    return offers


def _label(referee: Referee, offer: Offer) -> str:
    customer, price = referee.pieces.name("customers", offer.customer), number(offer.price)
    return f"{offer.pet.name} to {customer} for {price} gold; match {offer.match.working()}"


def sell(referee: Referee, player: Player) -> Flow[None]:
    if not player.pets:
        return
    customers, figures = referee.table.customers_in(referee.table.round), referee.figures["sale"]
    may_use_platform = True
    while offers := _offers(referee, player, customers):
        options = referee.labelled(offers, lambda key: _label(referee, offers[key]))
        options["done"] = "Sell no more"
        about = {key: Bid(o.customer, plot_key(o.pet), o.match.total) for key, o in offers.items()}
        key = yield from referee.ask(player, "sell", "Do you sell a pet?", options, about)
        if key == "done":
            return
        customer, pet, match, price = offers[key]
        times, where = figures["reputation"], ""  # Z55
        if player.platform and may_use_platform:  # Z56
            prompt = referee.log.words(
                "Take an imp off the platform, for {more} reputation instead of {less}?",
                more=number(figures["platform"] * match.total),
                less=number(times * match.total),
            )
            if (
                yield from referee.ask(player, "platform", prompt, YES_OR_NO, None, "yes")
            ) == "yes":
                player.platform -= 1
                player.busy += 1
                times, where = figures["platform"], " from the platform"
                may_use_platform = referee.options["platform_sales"] == "each"
        customers.remove(customer)
        referee.part_with(player, pet)
        player.gold = max(0, player.gold + price)
        referee.score(player, "sales", times * match.total)
        if not referee.log.is_read:
            continue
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
            points=number(times * match.total),
            total=number(player.reputation),
            price=number(price),
        )


def discard_needs(referee: Referee) -> None:
    """Z59."""
    for player in referee.table.players:
        for pet in player.pets:
            referee.discard(pet.cards)
            pet.cards = []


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
        gold = player.idle * figures["gold"]
        player.gold += gold
        template = "{who} earns {gold} gold with {imps}."
        referee.tell(player, "earned", template, gold=gold, imps=several(player.idle, "imp"))
        player.idle, player.busy = 0, player.busy + player.idle
