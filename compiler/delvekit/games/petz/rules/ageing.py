"""Phase 6: pets grow, food spoils, imps come home and the starting player changes."""

from functools import partial

from delvekit.abilities.runtime.events import Event
from delvekit.engine import Flow
from delvekit.games.petz.rules.care import pay_for_losses
from delvekit.games.petz.rules.referee import Referee
from delvekit.games.petz.words.nouns import goods


def age(referee: Referee) -> Flow[None]:
    table = referee.table
    for player in table.in_order():
        for pet in player.pets:  # Z61
            by = referee.pieces.breed(pet.id).grows_to[pet.size] - pet.size
            if referee.effects:
                room = referee.figures["sizes"]["full"] - pet.size
                by = min(room, referee.modified(player, "growth", pet, by)) * player.keeps(pet)
            if by > 0:
                grow = partial(referee.grow, player, pet)
                yield from referee.befall(player, Event("grow", pet, by), grow)
        yield from referee.at(player, "ageing")  # Z98
        if player.lost:  # Z103
            yield from pay_for_losses(referee, player)
        spoiled = {}
        for food, ages in player.food.items():  # Z62
            ages.insert(0, 0)
            if oldest := ages.pop():
                spoiled[food] = oldest
        if spoiled and referee.log.is_read:
            referee.tell(player, "spoiled", "{who} throws out {food}.", food=goods(spoiled))
            referee.log.why("It has been kept too long, and has spoiled.")
    for player in table.in_order() if referee.is_wide else ():
        yield from referee.at(player, "round_ends")
        yield from pay_for_losses(referee, player)
    for player in table.players:
        for pet in player.pets:
            pet.is_content = True
        player.idle, player.busy = player.idle + player.busy, 0  # Z63
        player.revealed, player.shovels = False, []
        player.scoops = player.guards = player.doubles = 0
    table.taken = {}  # Z64
    if table.round < referee.plan.rounds:
        table.order = _next_order(referee)


def _next_order(referee: Referee) -> list[int]:
    table = referee.table
    seats = len(table.players)

    def clockwise(first: int) -> list[int]:
        return [(first + step) % seats for step in range(seats)]

    def reputation(seat: int) -> float:
        return table.players[seat].reputation

    order = clockwise(table.order[0] + 1)  # Z65
    if seats == 4 and table.round + 1 == referee.plan.rounds:
        order = clockwise(min(order, key=reputation))  # Z66
        if referee.options["ranked_last_round"]:  # Z102
            order.sort(key=reputation)
    return order
