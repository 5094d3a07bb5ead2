"""What minions and imps do: spy, dig, mine, buy traps, hire and build."""

from delvekit.dialect import Acting
from delvekit.dialect.english import several
from delvekit.engine import Decision, decide
from delvekit.games.lords.decks import turn_up_card
from delvekit.games.lords.prices import added, amount_of, price_text
from delvekit.games.lords.scene import Scene, Voice
from delvekit.games.lords.state import TUNNEL, Creature, fresh_key
from delvekit.games.lords.words.triggers import IN_SEASON, VOCABULARY, Step


@VOCABULARY.word
class Spy(Step):
    """L25."""

    name, triggers = "spy", IN_SEASON

    def act(self, scene: Scene) -> Acting:
        referee, spied = scene.referee, scene.lord.spied
        for _ in range(self.value):
            options = {
                str(number): f"Round {number}" + " (seen already)" * (number in spied)
                for number in range(1, len(referee.table.cards) + 1)
            }
            asked = Decision(scene.seat, "spy", "Look at which combat card?", options)
            number = int((yield from decide(asked)))
            referee.tell(scene.seat, "spy", "spies on round {number}.", number=number)
            if id := (yield from turn_up_card(referee, number, scene.seat)):
                spied += [number] * (number not in spied)
                name = referee.box.cards[id].name
                referee.confide(scene.seat, "spy", "sees {name}.", name=name)

    def say(self, voice: Voice) -> str:
        return f"spy on {several(self.value, 'combat card')}"


class Labour(Step):
    """Up to so much, an imp for each and one more if it is supervised (L26)."""

    triggers = IN_SEASON

    def hands(self, scene: Scene) -> int:
        spare = scene.lord.idle - self.value["supervised"]
        return int(max(0, min(self.value["up_to"], spare)))

    def supervision(self) -> str:
        return ", with one more imp to supervise" if self.value["supervised"] else ""


def _dig(scene: Scene, most: int, least: int) -> Acting:
    lord, referee = scene.lord, scene.referee
    for dug in range(most):
        options = {place: f"Dig {place}" for place in referee.box.grid.diggable(lord.tiles)}
        if not options:
            return
        if dug >= least:
            options["stop"] = "Stop digging"
        place = yield from decide(Decision(scene.seat, "dig", "Dig where?", options))
        if place == "stop":
            return
        lord.tiles[place] = TUNNEL
        referee.tell(scene.seat, "dig", "digs {place}.", place=place)


@VOCABULARY.word
class Dig(Labour):
    name = "dig"

    def act(self, scene: Scene) -> Acting:
        lord, before = scene.lord, len(scene.lord.tiles)
        yield from _dig(scene, self.hands(scene), 1)
        if dug := len(lord.tiles) - before:
            lord.busy += dug + self.value["supervised"]

    def matters(self, scene: Scene) -> bool:
        return bool(self.hands(scene) and scene.referee.box.grid.diggable(scene.lord.tiles))

    def say(self, voice: Voice) -> str:
        return f"dig up to {amount_of('tunnels', self.value['up_to'])}{self.supervision()}"


@VOCABULARY.word
class AddTunnels(Step):
    """Tunnels that occupy no imps of their own, such as a room's."""

    name, triggers = "add_tunnels", IN_SEASON

    def act(self, scene: Scene) -> Acting:
        return _dig(scene, self.value, self.value)

    def matters(self, scene: Scene) -> bool:
        return bool(scene.referee.box.grid.diggable(scene.lord.tiles))

    def say(self, voice: Voice) -> str:
        return f"add {amount_of('tunnels', self.value)}"


@VOCABULARY.word
class Mine(Labour):
    name = "mine"

    def most(self, scene: Scene) -> int:
        return min(self.hands(scene), len(scene.lord.open_tunnels()) - scene.lord.mined)  # L28

    def act(self, scene: Scene) -> Acting:
        if options := {str(n): f"{n} gold" for n in range(self.most(scene), 0, -1)}:
            most = next(iter(options))
            asked = Decision(scene.seat, "mine", "Mine how much?", options, default=most)
            gold = int((yield from decide(asked)))
            scene.lord.busy += gold + self.value["supervised"]
            scene.lord.mined += gold
            yield from scene.referee.gain(scene.seat, "gold", gold)

    def matters(self, scene: Scene) -> bool:
        return self.most(scene) > 0

    def say(self, voice: Voice) -> str:
        return f"mine up to {self.value['up_to']} gold{self.supervision()}"


@VOCABULARY.word
class BuyTraps(Step):
    name, triggers = "buy_traps", IN_SEASON

    def act(self, scene: Scene) -> Acting:
        referee = scene.referee
        extra = referee.figures["extra_traps"][referee.table.year - 1]  # L29
        yield from referee.draw_traps(scene.seat, self.value + extra)
        yield from referee.lose(scene.seat, "traps", extra)

    def matters(self, scene: Scene) -> bool:
        return bool(scene.referee.traps_left())

    def say(self, voice: Voice) -> str:
        return f"take {amount_of('traps', self.value)}"


@VOCABULARY.word
class Hire(Step):
    """L30."""

    name, triggers = "hire", IN_SEASON

    def affordable(self, scene: Scene) -> list[str]:
        referee = scene.referee
        return [
            id
            for id in dict.fromkeys(referee.table.creatures)
            if referee.can_pay(scene.seat, added(scene.owing, referee.box.creatures[id].wage))
        ]

    def act(self, scene: Scene) -> Acting:
        referee, lord, breeds = scene.referee, scene.lord, scene.referee.box.creatures
        options = {
            id: f"{breeds[id].name}, for {price_text(breeds[id].wage)}"
            for id in self.affordable(scene)
        }
        if not options:
            return
        for id in options:
            referee.log.offered(("creatures", id))
        id = yield from decide(Decision(scene.seat, "hire", "Hire whom?", options))
        referee.log.chosen(("creatures", id))
        referee.table.creatures.remove(id)
        referee.tell(scene.seat, "hire", "hires {name}.", name=breeds[id].name)
        yield from referee.pay(scene.seat, breeds[id].wage)
        lord.creatures.append(Creature(id, fresh_key(id, [each.key for each in lord.creatures])))

    def matters(self, scene: Scene) -> bool:
        return bool(self.affordable(scene))

    def say(self, voice: Voice) -> str:
        return "hire a creature for its wage"


@VOCABULARY.word
class Build(Step):
    """L31."""

    name, triggers = "build", IN_SEASON

    def sites(self, scene: Scene) -> dict[str, list[str]]:
        box, offer = scene.referee.box, scene.referee.table.rooms
        return {id: at for id in offer if (at := box.grid.sites(scene.lord, box.rooms[id].zones))}

    def act(self, scene: Scene) -> Acting:
        referee, seat, sites = scene.referee, scene.seat, self.sites(scene)
        names = {id: referee.box.rooms[id].name for id in sites}
        if not names:
            return
        for id in names:
            referee.log.offered(("rooms", id))
        id = yield from decide(Decision(seat, "room", "Build which room?", names))
        referee.log.chosen(("rooms", id))
        options = {place: place for place in sites[id]}
        place = yield from decide(Decision(seat, "site", f"Build {names[id]} where?", options, id))
        referee.table.rooms.remove(id)
        scene.lord.tiles[place] = id
        referee.tell(seat, "build", "builds {name} at {place}.", name=names[id], place=place)

    def matters(self, scene: Scene) -> bool:
        return bool(self.sites(scene))

    def say(self, voice: Voice) -> str:
        return "build a room"
