"""Paying, gaining and losing."""

from collections.abc import Iterable, Mapping
from typing import Any

from delvekit.diagnostics import FieldPath, series
from delvekit.dialect import Acting, Amount, Cost, Word
from delvekit.dialect.english import Clause, capital
from delvekit.engine import Decision, decide
from delvekit.games.lords import dues
from delvekit.games.lords.prices import NOUNS, Price, amount_of, demand_text, price_text
from delvekit.games.lords.scene import Scene, Voice
from delvekit.games.lords.state import Creature
from delvekit.games.lords.words.triggers import IN_PLAY, VOCABULARY, Step, Words


def _cost(resource: str, moments: tuple[str, ...] | None = None) -> None:
    @VOCABULARY.word
    class Paid(Cost[Scene, Voice]):
        name, triggers = resource, moments

        def affordable(self, scene: Scene) -> bool:
            return scene.referee.can_pay(scene.seat, {resource: self.value}, scene.creature)

        def act(self, scene: Scene) -> Acting:
            return scene.referee.pay(scene.seat, {resource: self.value}, scene.creature)

        def say(self, voice: Voice) -> str:
            return amount_of(resource, self.value)


_cost("work", ("production",))
for _resource in ("gold", "food", "imps", "traps", "monsters", "evil"):
    _cost(_resource)


class Goods(Step):
    """A step that names an amount of each of some resources."""

    triggers = IN_PLAY

    def __init__(self, data: Mapping[str, Any], field: FieldPath, vocabulary: Words) -> None:
        super().__init__(data, field, vocabulary)
        self.amounts = {
            what: Amount(written, (*self.field, what), vocabulary)
            for what in NOUNS
            if (written := self.value.get(what, "half")) != "half"
        }
        self.halved = [what for what in NOUNS if self.value.get(what) == "half"]

    def parts(self) -> Iterable[Word[Scene, Voice]]:
        return [part for amount in self.amounts.values() for part in amount.parts()]

    def say(self, voice: Voice) -> str:
        goods = [amount_of(what, n.times) + n.each(voice) for what, n in self.amounts.items()]
        goods += [f"half your {NOUNS[what][1]} (rounded down)" for what in self.halved]
        return Clause(self.name, series(goods))


@VOCABULARY.word
class Gain(Goods):
    name = "gain"

    def act(self, scene: Scene) -> Acting:
        for what, amount in self.amounts.items():
            yield from scene.referee.gain(scene.seat, what, amount.of(scene))


@VOCABULARY.word
class Lose(Goods):
    name = "lose"

    def act(self, scene: Scene) -> Acting:
        referee = scene.referee
        for what, amount in self.amounts.items():
            yield from referee.lose(scene.seat, what, amount.of(scene))
        for what in self.halved:
            yield from referee.lose(scene.seat, what, referee.stock(scene.lord, what) // 2)

    def matters(self, scene: Scene) -> bool:
        referee, lord = scene.referee, scene.lord
        if "tunnels" in self.amounts and not referee.box.grid.collapsible(lord):
            return False
        return all(
            what == "evil" or referee.stock(lord, what) >= amount.of(scene)
            for what, amount in self.amounts.items()
        )


@VOCABULARY.word
class LoseFirst(Step):
    name, triggers = "lose_first", IN_PLAY

    def act(self, scene: Scene) -> Acting:
        for what in self.value:
            if scene.referee.stock(scene.lord, what):
                yield from scene.referee.lose(scene.seat, what, 1)
                return

    def matters(self, scene: Scene) -> bool:
        return any(scene.referee.stock(scene.lord, what) for what in self.value)

    def say(self, voice: Voice) -> str:
        return "lose " + ", or failing that ".join(amount_of(what, 1) for what in self.value)


@VOCABULARY.word
class Tax(Step):
    name, triggers = "tax", ("event",)

    def act(self, scene: Scene) -> Acting:
        return dues.tax(scene.referee, scene.seat)

    def say(self, voice: Voice) -> str:
        return "pay tax on your dungeon"


@VOCABULARY.word
class PayDay(Step):
    name, triggers = "pay_day", ("event",)

    def act(self, scene: Scene) -> Acting:
        return dues.pay_day(scene.referee, scene.seat)

    def say(self, voice: Voice) -> str:
        return "hold a pay day"


@VOCABULARY.word
class PayMonsters(Step):
    """A spell asks the monsters in its battle, and an event all of them."""

    name, triggers, fast = "pay_monsters", ("event", "spell"), True

    def __init__(self, data: Mapping[str, Any], field: FieldPath, vocabulary: Words) -> None:
        super().__init__(data, field, vocabulary)
        self.penalty: str = data["or"]

    def needs(self) -> Iterable[tuple[FieldPath, str]]:
        return [((*self.field[:-1], "or"), "party")] if self.penalty == "withdraw" else []

    def prices(self, wage: Price) -> dict[str, Price]:
        if self.value == "part_wage" and wage:
            return {f"pay {what}": {what: 1} for what in wage}
        return {"pay": wage if isinstance(self.value, str) else self.value}

    def act(self, scene: Scene) -> Acting:
        referee, lord = scene.referee, scene.lord
        for monster in referee.monsters(lord.committed() if lord.battle else lord.creatures):
            if monster in lord.creatures and (monster.ready or self.penalty == "discard"):
                yield from self._demand(scene, monster)

    def _demand(self, scene: Scene, monster: Creature) -> Acting:
        referee, seat, name = scene.referee, scene.seat, scene.referee.label(monster)
        prices = self.prices(referee.box.creatures[monster.id].wage)
        options = {
            key: capital(demand_text(price))
            for key, price in prices.items()
            if referee.can_pay(seat, price, monster)
        }
        options["refuse"] = f"Refuse, and {self.penalty} it"
        asked = Decision(seat, "demand", f"{name} wants paying.", options, (monster.id, prices))
        answer = yield from decide(asked)
        if answer != "refuse":
            yield from referee.pay(seat, prices[answer], monster)
        else:
            punish(scene, monster, self.penalty)

    def say(self, voice: Voice) -> str:
        named = {"wage": "its wage", "part_wage": "any one unit of its wage"}
        price = named[self.value] if isinstance(self.value, str) else price_text(self.value)
        where = " in this battle" * voice.in_battle
        return f"for each monster{where}, pay {price} or {self.penalty} it"


def punish(scene: Scene, monster: Creature, penalty: str) -> None:
    """Withdraw, exhaust or discard it. One that is withdrawn stays ready (L58)."""
    referee, battle = scene.referee, scene.lord.battle
    if penalty == "discard":
        referee.dismiss(scene.seat, monster)
        return
    said = "withdraws {name}." if penalty == "withdraw" else "has {name} exhausted."
    referee.tell(scene.seat, penalty, said, name=referee.label(monster))
    monster.ready = penalty == "withdraw"
    if battle and monster.key in battle.creatures:
        battle.creatures.remove(monster.key)
