"""What minions and imps do: spy, dig, mine, buy traps, hire and build."""

from delvekit.abilities import Acting, Amount, Measured, Verb, Words, Written
from delvekit.engine import Decision, decide
from delvekit.games.lords.pieces import added
from delvekit.games.lords.state import TUNNEL
from delvekit.games.lords.words.prices import GOODS, price_text
from delvekit.games.lords.words.scene import Scene
from delvekit.games.lords.words.triggers import IN_SEASON
from delvekit.games.lords.words.voice import Voice, card_label
from delvekit.phrases import phrase


class Spy(Measured[Scene, Voice]):
    """L25."""

    name = "spy"
    triggers = IN_SEASON

    def act(self, scene: Scene) -> Acting:
        moves, spied = scene.moves, scene.lord.spied
        for _ in range(self.amount.of(scene) if moves.table.cards else 0):
            options = {
                str(number): scene.log.words(
                    "Round {n} (seen already)" if number in spied else "Round {n}", n=number
                )
                for number in range(1, len(moves.table.cards) + 1)
            }
            asked = Decision(scene.seat, "spy", "Look at which combat card?", options)
            number = int((yield from decide(asked)))
            moves.tell(scene.seat, "spy", "spies on round {number}.", number=number)
            if id := (yield from moves.turn_up_card(number, scene.seat)):
                spied += [number] * (number not in spied)
                name = moves.box.cards[id].name
                moves.tell(scene.seat, "spy", "sees {name}.", scene.seat, name=name)
                if scene.log.is_read:
                    text = card_label(moves.box, moves.box.cards[id])
                    scene.log.why("{text}", scene.seat, text=text)

    def matters(self, scene: Scene) -> bool:
        return bool(self.amount.of(scene))

    def say(self, voice: Voice) -> str:
        cards = self.amount.plural(
            "{n} combat card",
            "{n} combat cards",
        )
        return phrase("spy on {cards}", cards=self.amount.each(cards, voice))


class Labour(Verb[Scene, Voice]):
    """Up to so much, an imp for each and one more if it is supervised (L26)."""

    triggers = IN_SEASON

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.up_to = Amount(self.value["up_to"], (*self.field, "up_to"), written.reader)
        self.supervised: bool = self.value["supervised"]
        self.parts = self.up_to.parts

    def hands(self, scene: Scene) -> int:
        return max(0, min(self.up_to.of(scene), scene.lord.idle - self.supervised))

    def goods(self, resource: str, voice: Voice) -> str:
        return self.up_to.say(GOODS[resource], voice)

    def with_supervision(self, work: str) -> str:
        supervised = phrase("{work}, with one more imp to supervise", work=work)
        return supervised if self.supervised else work


def _dig(scene: Scene, most: int, least: int) -> Acting:
    lord, moves = scene.lord, scene.moves
    for dug in range(most):
        options = {
            place: scene.log.words("Dig {place}", place=place)
            for place in moves.box.grid.diggable(lord.tiles)
        }
        if not options:
            return
        if dug >= least:
            options["stop"] = scene.log.words("Stop digging")
        place = yield from decide(
            Decision(scene.seat, "dig", scene.log.words("Dig where?"), options, most - dug)
        )
        if place == "stop":
            return
        lord.tiles[place] = TUNNEL
        moves.tell(scene.seat, "dig", "digs {place}.", place=place)


class Dig(Labour):
    name = "dig"

    def act(self, scene: Scene) -> Acting:
        lord, before = scene.lord, len(scene.lord.tiles)
        yield from _dig(scene, self.hands(scene), 1)
        if dug := len(lord.tiles) - before:
            lord.busy += dug + self.supervised

    def matters(self, scene: Scene) -> bool:
        return bool(self.hands(scene) and scene.moves.box.grid.diggable(scene.lord.tiles))

    def say(self, voice: Voice) -> str:
        return self.with_supervision(
            phrase("dig up to {goods}", goods=self.goods("tunnels", voice))
        )


class AddTunnels(Measured[Scene, Voice]):
    """Tunnels that occupy no imps of their own, such as a room's."""

    name = "add_tunnels"
    triggers = IN_SEASON

    def act(self, scene: Scene) -> Acting:
        number = self.amount.of(scene)
        return _dig(scene, number, number)

    def matters(self, scene: Scene) -> bool:
        return bool(self.amount.of(scene) and scene.moves.box.grid.diggable(scene.lord.tiles))

    def say(self, voice: Voice) -> str:
        return phrase("add {goods}", goods=self.amount.say(GOODS["tunnels"], voice))


class Mine(Labour):
    name = "mine"

    def most(self, scene: Scene) -> int:
        return min(self.hands(scene), len(scene.lord.open_tunnels()) - scene.lord.mined)  # L28

    def act(self, scene: Scene) -> Acting:
        if options := {
            str(n): scene.log.words("{n} gold", n=n) for n in range(self.most(scene), 0, -1)
        }:
            most = next(iter(options))
            asked = Decision(
                scene.seat, "mine", scene.log.words("Mine how much?"), options, default=most
            )
            gold = int((yield from decide(asked)))
            scene.lord.busy += gold + self.supervised
            scene.lord.mined += gold
            yield from scene.moves.gain(scene.seat, "gold", gold, scene)

    def matters(self, scene: Scene) -> bool:
        return self.most(scene) > 0

    def say(self, voice: Voice) -> str:
        return self.with_supervision(phrase("mine up to {goods}", goods=self.goods("gold", voice)))


class BuyTraps(Measured[Scene, Voice]):
    name = "buy_traps"
    triggers = IN_SEASON

    def act(self, scene: Scene) -> Acting:
        moves = scene.moves
        extra = moves.figures["extra_traps"][moves.table.year - 1]  # L29
        if number := self.amount.of(scene):
            yield from moves.gain(scene.seat, "traps", number + extra, scene)
            yield from moves.lose(scene.seat, "traps", extra, scene)

    def matters(self, scene: Scene) -> bool:
        return bool(self.amount.of(scene) and scene.moves.traps_left())

    def say(self, voice: Voice) -> str:
        return phrase("take {goods}", goods=self.amount.say(GOODS["traps"], voice))


class Hire(Verb[Scene, Voice]):
    """L30."""

    name = "hire"
    triggers = IN_SEASON

    def affordable(self, scene: Scene) -> list[str]:
        moves = scene.moves
        return [
            id
            for id in dict.fromkeys(moves.table.creatures)
            if moves.can_pay(scene.seat, added(scene.owing or {}, moves.box.creatures[id].wage))
        ]

    def act(self, scene: Scene) -> Acting:
        moves, lord, breeds = scene.moves, scene.lord, scene.moves.box.creatures
        options = {
            id: f"{breeds[id].name}, for {price_text(breeds[id].wage)}" if scene.log.is_read else ""
            for id in self.affordable(scene)
        }
        if not options:
            return
        for id in options:
            moves.log.offered(("creatures", id))
        id = yield from decide(Decision(scene.seat, "hire", scene.log.words("Hire whom?"), options))
        moves.log.chosen(("creatures", id))
        moves.table.creatures.remove(id)
        moves.tell(scene.seat, "hire", "hires {name}.", name=breeds[id].name)
        yield from moves.pay(scene.seat, breeds[id].wage, cause=("creatures", id))
        lord.creatures.append(moves.box.creature(id, lord))
        lord.marks.pop(lord.creatures[-1].spot, None)  # Those of a copy that has left.
        yield from moves.settle()

    def matters(self, scene: Scene) -> bool:
        return bool(self.affordable(scene))

    def say(self, voice: Voice) -> str:
        return phrase("hire a creature for its wage")


class Build(Verb[Scene, Voice]):
    """L31."""

    name = "build"
    triggers = IN_SEASON

    def sites(self, scene: Scene) -> dict[str, list[str]]:
        box, offer = scene.moves.box, scene.moves.table.rooms
        return {id: at for id in offer if (at := box.grid.sites(scene.lord, box.rooms[id].zones))}

    def act(self, scene: Scene) -> Acting:
        moves, seat, sites = scene.moves, scene.seat, self.sites(scene)
        names = {id: moves.box.rooms[id].name for id in sites}
        if not names:
            return
        for id in names:
            moves.log.offered(("rooms", id))
        id = yield from decide(Decision(seat, "room", scene.log.words("Build which room?"), names))
        moves.log.chosen(("rooms", id))
        options = {place: place for place in sites[id]}
        prompt = scene.log.words("Build {name} where?", name=names[id])
        place = yield from decide(Decision(seat, "site", prompt, options, id))
        moves.table.rooms.remove(id)
        scene.lord.tiles[place] = id
        moves.tell(seat, "build", "builds {name} at {place}.", name=names[id], place=place)
        yield from moves.settle()

    def matters(self, scene: Scene) -> bool:
        return bool(self.sites(scene))

    def say(self, voice: Voice) -> str:
        return phrase("build a room")


WORDS: Words = (Spy, Dig, AddTunnels, Mine, BuyTraps, Hire, Build)
