"""Pay day and tax."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from delvekit.engine import Decision, Flow, decide
from delvekit.games.lords.prices import amount_of, price_text

if TYPE_CHECKING:
    from delvekit.games.lords.referee import Referee


def pay_day(referee: Referee, seat: int) -> Flow[None]:
    """L37. The owner settles them in any order, so one spent as a wage needs none (L90)."""
    lord, penalty = referee.lords[seat], referee.figures["unpaid_evil"]
    unpaid = {creature.key: creature for creature in lord.creatures}
    while unpaid:
        options = {}
        for key, creature in unpaid.items():
            wage, name = referee.box.creatures[creature.id].wage, referee.label(creature)
            if referee.can_pay(seat, wage, creature):
                options[f"pay {key}"] = f"Pay {name}: {price_text(wage)}"
            options[f"dismiss {key}"] = f"Dismiss {name}, and gain {penalty} evil"
        answer = yield from decide(Decision(seat, "wage", "Pay day. Who is next?", options))
        verb, _, key = answer.partition(" ")
        creature = unpaid.pop(key)
        if verb == "pay":
            referee.tell(seat, "wage", "keeps {name}.", name=referee.label(creature))
            yield from referee.pay(seat, referee.box.creatures[creature.id].wage, creature)
        else:
            referee.dismiss(seat, creature)
            referee.change_evil(seat, penalty)
        unpaid = {each.key: each for each in lord.creatures if each.key in unpaid}


def tax_on(tiles: int, figures: Mapping[str, Any]) -> int:
    """L38."""
    return -(-tiles // int(figures["tiles_per_gold"]))


def tax(referee: Referee, seat: int) -> Flow[None]:
    """L39."""
    lord = referee.lords[seat]
    due = tax_on(len(lord.tiles), referee.figures)
    options = {
        str(paid): f"Pay {paid} gold" + f", and take {amount_of('debt', due - paid)}" * (paid < due)
        for paid in range(min(due, lord.gold), -1, -1)
    }
    asked = Decision(seat, "tax", f"The tax is {due} gold.", options, default=next(iter(options)))
    paid = int((yield from decide(asked)))
    lord.gold = max(0, lord.gold - paid)
    referee.tell(seat, "tax", "pays {paid} of {due} gold in tax.", paid=paid, due=due)
    yield from referee.gain(seat, "debt", due - paid)
