"""Pay day, tax and monsters' demands, and the verbs that call for them."""

from collections.abc import Sequence
from functools import partial

from delvekit.abilities import Acting, Verb, Words, Written
from delvekit.diagnostics import FieldPath, series
from delvekit.engine import Decision, Flow, decide
from delvekit.games.lords.pieces import Price
from delvekit.games.lords.state import Creature
from delvekit.games.lords.words.prices import GOODS, demands, price_text
from delvekit.games.lords.words.scene import PLAYERS, Moves, Scene
from delvekit.games.lords.words.voice import Voice
from delvekit.phrases import Pattern, capital, phrase

_WAGES = {"wage": Pattern("its wage"), "part_wage": Pattern("any one unit of its wage")}
_ULTIMATUMS = {
    "withdraw": Pattern("pay {price} or withdraw it"),
    "exhaust": Pattern("pay {price} or exhaust it"),
    "discard": Pattern("pay {price} or discard it"),
}


def pay_day(moves: Moves, seat: int) -> Flow[None]:
    yield from moves.befall(seat, "pay_day", PLAYERS[seat], lambda _: _wages(moves, seat))
    yield from moves.moment("pay_day_ends", [seat])


def _asking(moves: Moves, seat: int) -> Flow[list[Creature]]:
    """L118."""
    staff, asking = moves.lords[seat].creatures, list[Creature]()
    if not moves.stages:
        return staff
    for creature in list(staff):
        yield from moves.befall(seat, "wage", creature, partial(_ask, asking, creature))
    return [each for each in asking if each in staff]


def _ask(asking: list[Creature], creature: Creature, _: int) -> None:
    asking.append(creature)


def _wages(moves: Moves, seat: int) -> Flow[None]:
    """L37. The owner settles them in any order, so one spent as a wage needs none (L90)."""
    lord, penalty, is_read = moves.lords[seat], moves.figures["unpaid_evil"], moves.log.is_read
    unpaid = {creature.key: creature for creature in (yield from _asking(moves, seat))}
    while unpaid:
        options = {}
        for key, creature in unpaid.items():
            wage, name = moves.box.creatures[creature.id].wage, moves.label(creature)
            if moves.can_pay(seat, wage, creature):
                options[f"pay {key}"] = f"Pay {name}: {price_text(wage)}" if is_read else ""
            options[f"dismiss {key}"] = (
                f"Dismiss {name}, and gain {penalty} evil" if is_read else ""
            )
        answer = yield from decide(Decision(seat, "wage", "Pay day. Who is next?", options))
        verb, _, key = answer.partition(" ")
        creature = unpaid.pop(key)
        if verb == "pay":
            moves.tell(seat, "wage", "keeps {name}.", name=moves.label(creature))
            yield from moves.pay(seat, moves.box.creatures[creature.id].wage, creature)
        else:
            if is_read and f"pay {key}" not in options:
                owed = price_text(moves.box.creatures[creature.id].wage)
                said = "{name} cannot be paid its wage of {owed}."
                moves.log.why(said, name=creature.name, owed=owed)
            yield from moves.dismiss(seat, creature)
            yield from moves.gain(seat, "evil", penalty)
        unpaid = {each.key: each for each in lord.creatures if each.key in unpaid}


def tax(moves: Moves, seat: int) -> Flow[None]:
    """L39."""
    return moves.befall(seat, "tax", PLAYERS[seat], partial(_tax, moves, seat), moves.tax_due(seat))


def _tax(moves: Moves, seat: int, due: int) -> Flow[None]:
    lord, log = moves.lords[seat], moves.log
    most = min(due, lord.gold) if moves.can_pay(seat, {"gold": 1}) else 0
    options = {
        str(paid): _tax_label(paid, due) if log.is_read else "" for paid in range(most, -1, -1)
    }
    prompt = log.words("The tax is {due} gold.", due=due)
    asked = Decision(seat, "tax", prompt, options, default=next(iter(options)))
    paid = int((yield from decide(asked)))
    yield from moves.befall(
        seat, "pay", PLAYERS[seat], lambda n: moves.spend(seat, "gold", n, None), paid, what="gold"
    )
    moves.tell(seat, "tax", "pays {paid} of {due} gold in tax.", paid=paid, due=due)
    yield from moves.gain(seat, "debt", due - paid)


def _tax_label(paid: int, due: int) -> str:
    return f"Pay {paid} gold" + f", and take {GOODS['debt'](due - paid)}" * (paid < due)


class Tax(Verb[Scene, Voice]):
    name = "tax"
    triggers = ("event",)

    def act(self, scene: Scene) -> Acting:
        return tax(scene.moves, scene.seat)

    def say(self, voice: Voice) -> str:
        return phrase("pay tax on your dungeon")


class PayDay(Verb[Scene, Voice]):
    name = "pay_day"
    triggers = ("event",)

    def act(self, scene: Scene) -> Acting:
        yield from scene.moves.moment("pay_day", [scene.seat])
        yield from pay_day(scene.moves, scene.seat)

    def say(self, voice: Voice) -> str:
        return phrase("hold a pay day")


class PayMonsters(Verb[Scene, Voice]):
    """A spell asks the monsters in its battle, and an event all of them."""

    # A step joined on with "and" would read as part of the penalty.
    name = "pay_monsters"
    triggers = ("event", "spell", "battle_starts")
    branches = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.penalty: str = written.data["or"]

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return [((*self.field[:-1], "or"), "party")] if self.penalty == "withdraw" else []

    def prices(self, wage: Price) -> dict[str, Price]:
        if self.value == "part_wage" and wage:
            return {f"pay {what}": {what: 1} for what in wage}
        return {"pay": wage if isinstance(self.value, str) else self.value}

    def act(self, scene: Scene) -> Acting:
        lord = scene.lord
        for monster in scene.moves.monsters(lord.committed() if lord.battle else lord.creatures):
            if monster in lord.creatures and (monster.ready or self.penalty == "discard"):
                yield from self._demand(scene, monster)

    def _demand(self, scene: Scene, monster: Creature) -> Acting:
        moves, seat, log = scene.moves, scene.seat, scene.log
        prices = self.prices(moves.box.creatures[monster.id].wage)
        options = {
            key: capital(series(demands(price)) or "pay nothing") if log.is_read else ""
            for key, price in prices.items()
            if moves.can_pay(seat, price, monster)
        }
        options["refuse"] = log.words("Refuse, and {penalty} it", penalty=self.penalty)
        prompt = log.words("{name} wants paying.", name=moves.label(monster))
        answer = yield from decide(Decision(seat, "demand", prompt, options, (monster.id, prices)))
        if answer != "refuse":
            yield from moves.pay(seat, prices[answer], monster)
        else:
            if log.is_read and len(options) == 1:
                log.why("{name} wants paying, and cannot be paid.", name=monster.name)
            yield from punish(scene, monster, self.penalty)

    def say(self, voice: Voice) -> str:
        price = _WAGES[self.value] if isinstance(self.value, str) else price_text(self.value)
        demand = _ULTIMATUMS[self.penalty](price=price)
        if voice.when in ("spell", "battle_starts"):
            return phrase("for each monster in this battle, {demand}", demand=demand)
        return phrase("for each monster, {demand}", demand=demand)


def punish(scene: Scene, monster: Creature, penalty: str) -> Acting:
    """Withdraw, exhaust or discard it. One that is withdrawn stays ready (L58)."""
    moves, battle = scene.moves, scene.lord.battle
    if penalty == "discard":
        yield from moves.dismiss(scene.seat, monster, scene)
        return
    said = "withdraws {name}." if penalty == "withdraw" else "has {name} exhausted."
    moves.tell(scene.seat, penalty, said, name=moves.label(monster))
    if penalty == "exhaust":
        yield from moves.exhaust(scene.seat, monster, scene)
    elif battle and monster.key in battle.creatures:
        battle.creatures.remove(monster.key)


WORDS: Words = (Tax, PayDay, PayMonsters)
