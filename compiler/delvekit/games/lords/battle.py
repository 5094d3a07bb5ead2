"""One battle, step by step (L53 to L65)."""

from delvekit.engine import Decision, Flow, decide
from delvekit.games.lords.box import CombatCard
from delvekit.games.lords.referee import Referee
from delvekit.games.lords.scene import Scene
from delvekit.games.lords.state import DECOY, Creature
from delvekit.games.lords.wording import label
from delvekit.games.lords.words import Effect
from delvekit.games.lords.words.fighting import Aimed, Stall


class Fight:
    def __init__(self, referee: Referee, seat: int, card: CombatCard) -> None:
        self.referee, self.seat, self.card = referee, seat, card
        self.box, self.log, self.lord = referee.box, referee.log, referee.lords[seat]
        assert self.lord.battle is not None
        self.battle = self.lord.battle

    @property
    def is_on(self) -> bool:
        return not self.battle.won and self.lord.invaded

    def run(self) -> Flow[None]:
        if not self.is_on:  # The paladin, its only invader, has gone elsewhere.
            self._clear()
        elif not self.battle.place:
            yield from self._free_prisoner()
            self._clear()
        else:
            self.referee.tell(self.seat, "battle", "fights at {place}.", place=self.battle.place)
            if room := self.lord.tiles[self.battle.place]:
                for ability in self.box.rooms[room].at("battle"):
                    yield from Scene(self.referee, self.seat).resolve(ability)
            yield from self.from_traps()

    def from_traps(self) -> Flow[None]:
        """Each step is skipped once the whole party is captured (L64)."""
        while self.battle.traps and self.is_on:
            options = {id: self.box.name("traps", id) for id in self.battle.traps}
            asked = Decision(self.seat, "spring", "Spring which trap first?", options)
            yield from self._spring((yield from decide(asked)))
        yield from self._cast("fast")
        yield from self.from_creatures()

    def from_creatures(self) -> Flow[None]:
        while self.is_on and (attacks := self._attacks()):  # L57
            options = {
                key: f"{self.referee.label(creature)}: {label(mode)}"
                for key, (creature, mode) in attacks.items()
            }
            key = yield from decide(Decision(self.seat, "attack", "Who acts next?", options))
            yield from self._attack(*attacks[key])
        if self.is_on and self.referee.options["unable_creatures"] == "exhausted":  # L58
            self._exhaust_the_rest()
        yield from self._cast("slow")
        if self.is_on and self.battle.attacked and "healing" not in self.battle.skipped:  # L60
            Scene(self.referee, self.seat).heal(self.lord.power("priest"))
        if self.is_on:
            self._conquest()
        self._clear()

    def _spring(self, id: str) -> Flow[None]:
        referee, battle, year = self.referee, self.battle, self.referee.table.year
        trap, scene = self.box.trap(id, year), Scene(referee, self.seat)
        price = self.box.trap_price(id, year, self.lord.tiles[battle.place])
        battle.traps.remove(id)
        if not (referee.can_pay(self.seat, price) and trap.test.holds(scene)):
            self.lord.traps.append(id)
            return
        name = self.box.name("traps", id)
        referee.tell(self.seat, "ability", "springs {name}. {text}", name=name, text=label(trap))
        yield from referee.pay(self.seat, price)  # L54
        scene.volley = volley = dict[str, int]()
        yield from scene.carry_out(trap)
        disarm = max(0, self.lord.power("thief") - battle.disarmed)  # L55
        for invader in [each for each in self.lord.party if each.key in volley]:
            if disarmed := min(disarm, volley[invader.key]):
                disarm -= disarmed
                battle.disarmed += disarmed
                self.log("disarm", "Disarming saves {name} {n}.", name=invader.name, n=disarmed)
            scene.wound(invader, volley[invader.key] - disarmed)

    def _cast(self, speed: str) -> Flow[None]:
        """L56."""
        card = self.card
        if not card.spell or card.speed != speed or not self.is_on:
            return
        if self.lord.power("wizard") < self.referee.table.round:
            return
        if "spells" in self.battle.skipped:
            self.log("spell", "{name} is cancelled.", name=card.name)
            return
        self.log(
            "ability", "The party casts {name}. {text}", name=card.name, text=label(card.spell)
        )
        yield from Scene(self.referee, self.seat).resolve(card.spell)

    def _attacks(self) -> dict[str, tuple[Creature, Effect]]:
        attacks = {}
        for creature in self.lord.committed():
            scene = Scene(self.referee, self.seat, creature)
            for name, mode in self.box.creatures[creature.id].modes.items():
                if _is_able(mode, scene):
                    attacks[f"{creature.key} {name}"] = (creature, mode)
        return attacks

    def _attack(self, creature: Creature, mode: Effect) -> Flow[None]:
        scene, name = Scene(self.referee, self.seat, creature), self.referee.label(creature)
        self.log("ability", "{name}: {text}", name=name, text=label(mode))
        self.battle.creatures.remove(creature.key)
        creature.ready = mode.data.get("stays_ready", False)  # L58
        yield from mode.pay(scene)
        yield from scene.carry_out(mode)

    def _exhaust_the_rest(self) -> None:
        for creature in self.lord.committed():
            name = self.referee.label(creature)
            self.log("exhaust", "{name} cannot act, and is exhausted all the same.", name=name)
            self.battle.creatures.remove(creature.key)
            creature.ready = False

    def _conquest(self) -> None:
        referee, lord, place = self.referee, self.lord, self.battle.place
        if "conquest" in self.battle.skipped:  # L87
            self.log("stall", "The party is stalled.")
            return
        if self.card.fatigue:
            self.log("fatigue", "Fatigue {n}.", n=self.card.fatigue)
        scene = Scene(referee, self.seat)
        for _ in range(self.card.fatigue):  # L61
            if lord.invaded:
                scene.wound(lord.party[0], 1)
        if lord.invaded:  # L62
            lord.conquered.append(place)
            referee.tell(self.seat, "conquest", "loses the tile at {place}.", place=place)
            for invader in lord.party:
                if invader.piece:
                    self.log.harmed(invader.piece, 1)
            referee.change_evil(self.seat, -referee.figures["conquest_relief"])

    def _free_prisoner(self) -> Flow[None]:
        """L65."""
        if among := {each.key: each for each in self.lord.prison}:
            options = {key: each.name for key, each in among.items()}
            prompt = "No tile is left to defend. Free which prisoner?"
            key = yield from decide(Decision(self.seat, "free", prompt, options))
            self.lord.prison.remove(among[key])
            self.referee.tell(self.seat, "free", "must free {name}.", name=options[key])

    def _clear(self) -> None:
        """Traps that never sprang go back to the hand."""
        self.lord.traps += self.battle.traps
        self.lord.party = [each for each in self.lord.party if each.role != DECOY]
        self.lord.battle = None


def _is_able(mode: Effect, scene: Scene) -> bool:
    """A mode that is aimed needs someone to aim at, unless it also stalls."""
    if not (mode.affordable(scene) and mode.test.holds(scene)):
        return False
    if aimed := [verb for verb in mode.steps.verbs if isinstance(verb, Aimed | Stall)]:
        return any(verb.matters(scene) for verb in aimed)
    return bool(mode.manual) or mode.steps.matters(scene)


def end_round(referee: Referee) -> None:
    """Poison strikes wherever its victim now is."""
    for seat in referee.turn_order():
        for invader in [each for each in referee.lords[seat].party if each.poison]:
            poison, invader.poison = invader.poison, 0
            referee.log("poison", "The poison works on {name}.", name=invader.name)
            Scene(referee, seat).wound(invader, poison, preventable=False)
