"""The referee of a set whose abilities work by themselves: all that it does can be heard."""

from collections.abc import Iterable, Mapping
from functools import partial

from delvekit.abilities import Data, Subject
from delvekit.abilities.effects.present import Present
from delvekit.abilities.runtime.events import Event
from delvekit.engine import Flow, Log, Pile
from delvekit.games.lords.pieces import PAID, Box, Price
from delvekit.games.lords.rules.referee import Referee
from delvekit.games.lords.rules.stage import Stage
from delvekit.games.lords.state import DECOY, Creature, Invader, Table
from delvekit.games.lords.words.scene import PLAYERS, Cause, Deed, Scene

_GREETED = "appears"
"""Among a piece's spent abilities, it says that the piece has appeared."""


def referee_for(
    box: Box, options: Data, table: Table, log: Log, piles: Mapping[str, Pile] | None = None
) -> Referee:
    return (Host if box.effects else Referee)(box, options, table, log, piles)


class Host(Referee):
    def __init__(
        self,
        box: Box,
        options: Data,
        table: Table,
        log: Log,
        piles: Mapping[str, Pile] | None = None,
    ) -> None:
        super().__init__(box, options, table, log, piles)
        assert box.effects is not None
        self._stages = [Stage(box.effects, self, seat) for seat in range(len(table.lords))]
        self.stages = self._stages

    # Moments

    def moment(self, when: str, seats: Iterable[int]) -> Flow[None]:
        """All are listed first, so a piece that changes hands does not work twice."""
        stages = [self._stages[seat] for seat in seats]
        untils = [when, "round_ends"] if when == "season_ends" else [when]
        for stage in stages:
            stage.changed()
        stages = [stage for stage in stages if not stage.concerns.isdisjoint(untils)]
        ending = [stage.ending(untils) for stage in stages]
        waiting = []
        for stage in stages:
            printed = [(each, at) for at in stage.present() for each in at.abilities]
            scenes = [stage.scene(each, at) for each, at in printed if each.when == when]
            waiting += [(stage, scene) for scene in [*scenes, *stage.granted([when])]]
        for stage, scene in waiting:
            if any(at.piece is scene.piece() for at in stage.present()):
                yield from stage.play(scene)
        for stage, due in zip(stages, ending, strict=True):
            stage.end(due)

    def settle(self) -> Flow[None]:
        for seat in self.turn_order():
            stage = self._stages[seat]
            stage.changed()
            can_appear = "appears" in stage.concerns
            while can_appear and (at := next(filter(_is_new, stage.present()), None)):
                at.piece.spent[_GREETED] = _GREETED
                for ability in at.abilities:
                    if ability.when == "appears":
                        yield from stage.play(stage.scene(ability, at))

    # Events

    def _event(
        self, seat: int, name: str, who: Subject, n: int | None, cause: Cause, what: str = ""
    ) -> Event:
        if isinstance(cause, Scene):
            return self._stages[seat].event(name, cause, who, n, what)
        return Event(name, who, n, None, [cause] if cause else (), what)

    def befall(
        self,
        seat: int,
        name: str,
        who: Subject,
        do: Deed,
        n: int | None = None,
        cause: Cause = None,
        what: str = "",
    ) -> Flow[None]:
        stage = self._stages[seat]

        def doing(n: int) -> Flow[int | None]:
            acting = do(n)
            return None if acting is None else (yield from acting)

        leaving = (
            [who] if name in ("capture", "dismiss") and isinstance(who, Invader | Creature) else []
        )
        before, stage.leaving = stage.leaving, stage.leaving + leaving
        yield from stage.happen(self._event(seat, name, who, n, cause, what), doing)
        stage.leaving = before
        if leaving:
            stage.changed()

    def can_pay(self, seat: int, price: Price, payee: Creature | None = None) -> bool:
        if "pay" not in self._stages[seat].concerns:
            return super().can_pay(seat, price, payee)
        sources = [("creatures", payee.id)] if payee else []
        events = [Event("pay", PLAYERS[seat], None, None, sources, what) for what in price]
        is_forbidden = any(map(self._stages[seat].is_forbidden, events))
        return not is_forbidden and super().can_pay(seat, price, payee)

    def pay(
        self, seat: int, price: Price, payee: Creature | None = None, cause: Cause = None
    ) -> Flow[None]:
        """A wage comes from the creature that asks for it."""
        cause = cause or (("creatures", payee.id) if payee else None)
        for what in PAID:
            if what in price:
                do = partial(self._hand_over, seat, what, payee)
                yield from self.befall(seat, "pay", PLAYERS[seat], do, price[what], cause, what)

    def _hand_over(self, seat: int, what: str, payee: Creature | None, n: int) -> Flow[int | None]:
        while n and not super().can_pay(seat, {what: n}, payee):  # It may have been raised.
            n -= 1
        self.tell_paid(seat, {what: n} if n else {})
        yield from self.spend(seat, what, n, payee)
        return n

    def gain(self, seat: int, resource: str, number: int, cause: Cause = None) -> Flow[None]:
        do = partial(super().gain, seat, resource)
        return self.befall(seat, "gain", PLAYERS[seat], do, number, cause, resource)

    def lose(self, seat: int, resource: str, number: int, cause: Cause = None) -> Flow[None]:
        do = partial(super().lose, seat, resource)
        number = min(number, self.stock(self.lords[seat], resource))
        return self.befall(seat, "lose", PLAYERS[seat], do, number, cause, resource)

    # Damage

    def strike(self, seat: int, invader: Invader, damage: int, cause: Cause) -> Flow[bool]:
        lord = self.lords[seat]
        if damage <= 0 or invader not in lord.party:
            return False
        if guarded := min(damage, self.number(seat, "defense", invader, 0)):
            self.log("defense", "{name}'s Defense stops {n}.", name=invader.name, n=guarded)
        exposed = -min(0, self._stages[seat].number("defense", invader, 0))
        self._stages[seat].used("defense", invader)
        yield from self._harm(seat, invader, damage - guarded + exposed, cause)
        return any(each is invader for each in lord.prison)

    def tire(self, seat: int, fatigue: int, cause: Cause) -> Flow[None]:
        lord = self.lords[seat]
        for _ in range(fatigue):
            if lord.invaded:
                yield from self._harm(seat, lord.party[0], 1, cause)

    def sicken(self, seat: int, invader: Invader, poison: int) -> Flow[None]:
        """Nothing prevents it, so it is heard only afterwards (L106)."""
        lost = yield from self._land(seat, invader, poison, None)
        yield from self._stages[seat].happened(Event("damage", invader, lost))

    def _harm(self, seat: int, invader: Invader, damage: int, cause: Cause) -> Flow[None]:
        def do(n: int) -> Flow[int | None]:
            battle = self.lords[seat].battle
            n = self.unprevented(battle, invader, n) if battle else n
            return (yield from self._land(seat, invader, n, cause))

        return self.befall(seat, "damage", invader, do, damage, cause)

    def _land(self, seat: int, invader: Invader, damage: int, cause: Cause) -> Flow[int]:
        """Says how many hit points were lost. One whose capture is stopped keeps the last."""
        lord, left = self.lords[seat], invader.left
        if invader not in lord.party:
            return 0
        if damage < left or invader.role == DECOY:
            self.wound(lord, invader, damage, preventable=False)
            return min(damage, left)

        def capture(_: int) -> None:
            self.wound(lord, invader, max(damage, invader.left), preventable=False)

        invader.wounds = invader.hp - 1
        yield from self.befall(seat, "capture", invader, capture, None, cause)
        if not invader.left:
            return left
        self.log("wound", "{name} is still free, with {n} left.", name=invader.name, n=invader.left)
        return left - 1


def _is_new(at: Present) -> bool:
    return _GREETED not in at.piece.spent and any(each.when == "appears" for each in at.abilities)
