"""Keeps the table in step with what happens: evil, goods, draws, creatures and wounds."""

from collections.abc import Iterable, Mapping

from delvekit.abilities import Data
from delvekit.abilities.runtime.resolving import is_able, use
from delvekit.engine import Blank, Decision, Flow, Log, Pile, decide, draw_from
from delvekit.games.lords.pieces import PAID, Box, Price
from delvekit.games.lords.state import (
    DECOY,
    PALADIN,
    Battle,
    Creature,
    Invader,
    Lord,
    Table,
    seat_name,
)
from delvekit.games.lords.words.prices import GOODS
from delvekit.games.lords.words.scene import Cause, Moves, Scene


def happen(scene: Scene) -> Flow[None]:
    """An ability that nobody chooses. It does what it can, where it cannot do all that it says."""
    if is_able(scene):
        yield from use(scene)


class Referee(Moves):
    def __init__(
        self,
        box: Box,
        options: Data,
        table: Table,
        log: Log,
        piles: Mapping[str, Pile] | None = None,
    ) -> None:
        super().__init__(box, options, table, log)
        self.piles = piles or {}

    def meet(self, kind: str, id: str, only: int | None = None) -> None:
        self.log.met((kind, id), only, stands_in=(kind, id) in self.box.stand_ins)

    def put_away(self, kind: str, id: str) -> None:
        """An event or a combat card leaves with its counters, so another copy starts afresh."""
        self.table.marks.pop(f"{kind} {id}", None)
        for lord in self.lords if self.stages else ():
            lord.marks.pop(f"{kind} {id}", None)

    # Evil and the paladin

    def change_evil(self, seat: int, by: int) -> None:
        lord, track = self.lords[seat], self.figures["evil"]
        least: int = track["least"]
        most: int = track["most"]
        evil = min(max(lord.evil + by, least), most)  # L4
        if evil != lord.evil:
            way = "rises" if evil > lord.evil else "falls"
            lord.evil = evil
            if self.log.is_read:
                self.tell(seat, "evil", "{way} to evil {evil}.", way=way, evil=evil)
            self.call_paladin()

    def call_paladin(self) -> None:
        """L44 to L46. A captured paladin is in no party, so he never moves (L49)."""
        threshold = self.figures["evil"]["paladin"]
        most, paladin = self.lords[0].evil, self.table.paladin
        for lord in self.lords:
            if lord.evil > most:
                most = lord.evil
        if most < threshold and (paladin or self.options["paladin_follows"] == "threshold"):
            return
        self.table.paladin = None
        for host in self.lords:
            if host.evil < most:
                for invader in host.party:
                    if invader.role == PALADIN:
                        host.party.remove(paladin := invader)
                        break
        if paladin:
            evilest = [seat for seat in self.turn_order() if self.lords[seat].evil == most][-1]
            self.lords[evilest].party.insert(0, paladin)
            self.tell(evilest, "paladin", "draws the paladin, {name}.", name=paladin.name)
            if self.log.is_read:
                self.log.why("From evil {n}, he goes to the evilest player.", n=threshold)

    # Paying

    def pay(
        self, seat: int, price: Price, payee: Creature | None = None, cause: Cause = None
    ) -> Flow[None]:
        self.tell_paid(seat, price)
        for resource in PAID:
            if resource in price:
                yield from self.spend(seat, resource, price[resource], payee)

    def spend(self, seat: int, resource: str, number: int, payee: Creature | None) -> Flow[None]:
        if resource == "work":
            lord = self.lords[seat]
            labourers = min(number, self.spare_labourers(lord))  # L89
            lord.laboured += labourers
            lord.busy += number - labourers
        elif resource == "evil":
            self.change_evil(seat, number)
        else:
            yield from self._remove(seat, resource, number, payee)

    # Gaining and losing

    def gain(self, seat: int, resource: str, number: int, cause: Cause = None) -> Flow[None]:
        lord = self.lords[seat]
        if resource == "evil":
            self.change_evil(seat, number)
        elif resource == "traps":
            yield from self.draw_traps(seat, number)
        elif number:
            setattr(lord, resource, getattr(lord, resource) + number)
            self._tell_goods(seat, "gain", resource, number)

    def lose(self, seat: int, resource: str, number: int, cause: Cause = None) -> Flow[None]:
        number = min(number, self.stock(self.lords[seat], resource))
        if resource == "evil":
            self.change_evil(seat, -number)
        elif resource == "tunnels":
            yield from self._collapse(seat, number)
        elif number:
            self._tell_goods(seat, "lose", resource, number)
            yield from self._remove(seat, resource, number)

    def _tell_goods(self, seat: int, kind: str, resource: str, number: int) -> None:
        if self.log.is_read:
            said = "gains {goods}." if kind == "gain" else "loses {goods}."
            self.tell(seat, kind, said, goods=GOODS[resource](number))

    def _remove(
        self, seat: int, resource: str, number: int, spared: Creature | None = None
    ) -> Flow[None]:
        lord = self.lords[seat]
        if resource == "traps":
            for _ in range(number):
                yield from self.discard_trap(seat)
        elif resource == "monsters":
            for _ in range(number):
                others = [each for each in self.monsters(lord.creatures) if each is not spared]
                if monster := (yield from self.pick(seat, others, "Give up which monster?")):
                    yield from self.dismiss(seat, monster)
        elif resource == "prisoners":
            for _ in range(number):
                yield from self.free_prisoner(seat, "Free which prisoner?")
        else:
            setattr(lord, resource, max(0, getattr(lord, resource) - number))
            if resource == "imps":
                lord.busy = max(0, lord.busy - number)

    def free_prisoner(self, seat: int, prompt: str) -> Flow[None]:
        prison = self.lords[seat].prison
        if among := {each.key: each for each in prison}:
            options = {key: each.name for key, each in among.items()}
            key = yield from decide(Decision(seat, "free", prompt, options))
            prison.remove(among[key])
            self.tell(seat, "free", "must free {name}.", name=options[key])

    def _collapse(self, seat: int, number: int) -> Flow[None]:
        lord = self.lords[seat]
        for _ in range(number):
            if options := {place: place for place in self.box.grid.collapsible(lord)}:
                place = yield from decide(Decision(seat, "collapse", "Lose which tunnel?", options))
                del lord.tiles[place]
                self.tell(seat, "lose", "loses the tunnel at {place}.", place=place)
            else:
                self.log.why("No tunnel can be lost without cutting the dungeon in two.")
                return

    # Decks

    def draw(
        self, kind: str, prompt: str, unlisted: tuple[Blank, ...] = (), only: int | None = None
    ) -> Flow[str]:
        """The top piece of a deck, or nothing from an empty one (L102)."""
        pile = self.piles.get(kind)
        if not pile or not pile.size:
            return ""
        stream = f"{kind}/{self.table.year}"
        return (yield from draw_from(pile, self.box.pack, kind, prompt, stream, unlisted, only))

    def turn_up_card(self, round: int, only: int | None = None) -> Flow[str]:
        """A round's combat card, which is settled by the first look at it (L12)."""
        cards = self.table.cards
        if not cards[round - 1]:
            prompt = self.log.words("Which is the combat card of round {n}?", n=round)
            cards[round - 1] = yield from self.draw("combat_cards", prompt, only=only)
        return cards[round - 1]

    # Traps and creatures

    def traps_left(self) -> int:
        return self.piles["traps"].size if self.piles else 0

    def draw_traps(self, seat: int, number: int) -> Flow[None]:
        drawn = 0
        while drawn < number and self.traps_left():  # L102
            pile = self.piles["traps"]
            prompt = self.log.words("Which trap does {who} draw?", who=seat_name(seat))
            id = yield from draw_from(pile, self.box.pack, "traps", prompt, "traps", only=seat)
            self.lords[seat].traps.append(id)
            self.meet("traps", id, seat)
            self.tell(seat, "draw", "draws {name}.", seat, name=self.box.name("traps", id))
            if self.log.is_read and (text := self.text(self.box.trap(id, self.table.year))):
                self.log.why("{text}", seat, text=text)
            drawn += 1
        if number:
            self._tell_goods(seat, "gain", "traps", drawn)

    def discard_trap(self, seat: int) -> Flow[None]:
        hand = self.lords[seat].traps
        if options := {id: self.box.name("traps", id) for id in hand}:
            asked = Decision(seat, "discard trap", "Discard which trap?", options, secret=True)
            id = yield from decide(asked)
            hand.remove(id)
            self.tell(seat, "discard", "discards {name}.", seat, name=options[id])

    def pick(self, seat: int, creatures: Iterable[Creature], prompt: str) -> Flow[Creature | None]:
        among = {creature.key: creature for creature in creatures}
        if not among:
            return None
        options = {key: self.label(creature) for key, creature in among.items()}
        return among[(yield from decide(Decision(seat, "give up", prompt, options)))]

    def exhaust(self, seat: int, creature: Creature, cause: Cause = None) -> Flow[None]:
        """It leaves any battle, even if something keeps it ready."""
        battle = self.lords[seat].battle
        if battle and creature.key in battle.creatures:
            battle.creatures.remove(creature.key)

        def do(_: int) -> None:
            creature.ready = False

        return self.befall(seat, "exhaust", creature, do, None, cause)

    def dismiss(self, seat: int, creature: Creature, cause: Cause = None) -> Flow[None]:
        return self.befall(
            seat, "dismiss", creature, lambda _: self._part(seat, creature), None, cause
        )

    def _part(self, seat: int, creature: Creature) -> None:
        lord = self.lords[seat]
        if creature not in lord.creatures:
            return
        lord.creatures.remove(creature)
        if lord.battle and creature.key in lord.battle.creatures:
            lord.battle.creatures.remove(creature.key)
        self.tell(seat, "dismiss", "parts with {name}.", name=self.box.creatures[creature.id].name)

    # Wounds

    def strike(self, seat: int, invader: Invader, damage: int, cause: Cause) -> Flow[bool]:
        yield from ()
        return self.wound(self.lords[seat], invader, damage)

    def tire(self, seat: int, fatigue: int, cause: Cause) -> Flow[None]:
        """L61."""
        lord = self.lords[seat]
        for _ in range(fatigue):
            if lord.invaded:
                self.wound(lord, lord.party[0], 1)
        yield from ()

    def sicken(self, seat: int, invader: Invader, poison: int) -> Flow[None]:
        self.wound(self.lords[seat], invader, poison, preventable=False)
        yield from ()

    def unprevented(self, battle: Battle, invader: Invader, damage: int) -> int:
        if invader.key in battle.immune:
            return 0
        if absorbed := min(damage, battle.shield):
            battle.shield -= absorbed
            self.log("shield", "The shield absorbs {n}.", n=absorbed)
        return damage - absorbed

    def wound(self, lord: Lord, invader: Invader, damage: int, preventable: bool = True) -> bool:
        """L59."""
        battle, log, at = lord.battle, self.log, lord.place_of(invader)
        if at < 0:
            return False
        if preventable and battle and (battle.shield or battle.immune):
            damage = self.unprevented(battle, invader, damage)
        if damage <= 0:
            return False
        invader.wounds += damage
        if invader.wounds < invader.hp:
            if log.is_read:
                said = "{name} takes {n}, and has {left} left."
                log("wound", said, name=invader.name, n=damage, left=invader.left)
            return False
        invader.wounds = invader.hp
        lord.party.pop(at)
        if invader.role == DECOY:
            log("wound", "The decoy takes {n}, and vanishes.", n=damage)
            return False
        lord.prison.append(invader)
        if battle and not lord.invaded:
            battle.won = True
        if log.is_read:
            log("capture", "{name} takes {n}, and is captured.", name=invader.name, n=damage)
        return True

    def heal(
        self, seat: int, among: Iterable[Invader], wounds: int, cause: Cause = None
    ) -> Flow[None]:
        for invader in list(among) if wounds else ():
            if share := min(wounds, invader.wounds):
                wounds -= share
                yield from self.mend(seat, invader, share, cause)

    def mend(self, seat: int, invader: Invader, wounds: int, cause: Cause) -> Flow[None]:
        def do(n: int) -> Flow[int | None]:
            healed = min(n, invader.wounds) if invader.left else 0
            invader.wounds -= healed
            self.log("heal", "{name} is healed by {n}.", name=invader.name, n=healed)
            yield from ()
            return healed

        return self.befall(seat, "heal", invader, do, wounds, cause)
