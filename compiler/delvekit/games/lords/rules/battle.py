"""One battle, step by step (L53 to L65)."""

from delvekit.abilities.runtime.resolving import is_able, matters, use
from delvekit.engine import Decision, Flow, decide
from delvekit.games.lords.pieces import CombatCard
from delvekit.games.lords.rules.accounts import BattleAccount
from delvekit.games.lords.rules.referee import Referee, happen
from delvekit.games.lords.state import DECOY, Creature
from delvekit.games.lords.words.fighting import Stall
from delvekit.games.lords.words.party import Move, Reorder
from delvekit.games.lords.words.scene import PLAYERS, Scene
from delvekit.games.lords.words.targets import Aimed
from delvekit.games.lords.words.voice import passives_label


class Fight:
    def __init__(self, referee: Referee, seat: int, card: CombatCard) -> None:
        self.referee, self.seat, self.card = referee, seat, card
        self.box, self.log, self.lord = referee.box, referee.log, referee.lords[seat]
        assert self.lord.battle is not None
        self.battle = self.lord.battle
        self.account: BattleAccount | None = None
        """Kept only where people will read it."""

    @property
    def is_on(self) -> bool:
        return not self.battle.won and self.lord.invaded

    def run(self) -> Flow[None]:
        if not self.is_on:  # The paladin, its only invader, has gone elsewhere.
            self._clear()
        elif not self.battle.place:
            prompt = "No tile is left to defend. Free which prisoner?"
            yield from self.referee.free_prisoner(self.seat, prompt)  # L65
            self._clear()
        else:
            if self.log.is_read:
                said = "fights at {place}."
                self.referee.tell(self.seat, "battle", said, place=self.battle.place)
                self.account = BattleAccount(self.referee, self.seat)
            if room := self.lord.tiles[self.battle.place]:
                for ability in self.box.rooms[room].at("battle"):
                    yield from happen(
                        Scene(self.referee, ability, self.seat, place=self.battle.place)
                    )
                if self.account:
                    self.account.enter(self.box.rooms[room].name, is_always=False)
            if self.referee.stages:
                self.battle.card = self.card.id
                yield from self.referee.moment("battle_starts", [self.seat])
                if self.account:
                    self.account.enter("As the battle starts", is_always=False)
            yield from self.from_traps()

    def from_traps(self) -> Flow[None]:
        """Each step is skipped once the whole party is captured (L64)."""
        while self.battle.traps and self.is_on:
            id = self.battle.traps[0]
            if len(self.battle.traps) > 1:
                options = {id: self.box.name("traps", id) for id in self.battle.traps}
                id = yield from decide(
                    Decision(self.seat, "spring", "Spring which trap first?", options)
                )
            yield from self._spring(id)
        if self.card.speed == "fast":
            yield from self._cast()
        yield from self.from_creatures()

    def from_creatures(self) -> Flow[None]:
        while self.battle.creatures and self.is_on and (attacks := self._attacks()):  # L57
            options = {key: self._label(scene) for key, scene in attacks.items()}
            key = yield from decide(Decision(self.seat, "attack", "Who acts next?", options))
            yield from self._attack(attacks[key])
            if self.account and (creature := attacks[key].creature):
                self.account.enter(creature.name)
        is_any_left = self.battle.creatures and self.is_on
        if is_any_left and self.referee.options["unable_creatures"] == "exhausted":  # L58
            yield from self._exhaust_the_rest()
        if self.card.speed == "slow":
            yield from self._cast()
        heals = self.battle.attacked and self.is_on and "healing" not in self.battle.skipped
        if heals and (heal := self.lord.power("priest")):  # L60
            yield from self.referee.heal(self.seat, self.lord.party, heal)
            if self.account:
                self.account.enter("Healing", f"the party has heal {heal}")
        elif self.account and self.is_on and self.lord.power("priest"):
            why = "cancelled" if "healing" in self.battle.skipped else "no creature attacked"
            self.account.enter("Healing", why)
        if self.is_on:
            yield from self._conquest()
        if self.referee.stages:
            yield from self.referee.moment("battle_ends", [self.seat])
        self._clear()
        if self.account:
            self.account.close(self.battle.place)

    def _spring(self, id: str) -> Flow[None]:
        referee, battle, year = self.referee, self.battle, self.referee.table.year
        scene = Scene(referee, self.box.trap_in(self.lord.tiles[battle.place], id, year), self.seat)
        battle.traps.remove(id)
        if not is_able(scene):
            self.lord.traps.append(id)
            said = "{name} cannot be paid for, and goes back to the hand."
            self.log.why(said, self.seat, name=scene.ability.holder.name)
            return
        name = scene.ability.holder.name
        if self.log.is_read:
            text = referee.text(self.box.trap(id, year))
            text += passives_label(self.box, ("traps", id)) if text else ""
            referee.tell(self.seat, "ability", "springs {name}. {text}", name=name, text=text)
        if referee.stages and id not in battle.sprung:
            battle.sprung = sorted([*battle.sprung, id])
            referee.stages[self.seat].changed()
        volley: dict[str, int] = {}
        scene.volley = volley
        yield from use(scene)  # L54
        disarm = max(0, self.lord.power("thief") - battle.disarmed)  # L55
        before = battle.disarmed
        for invader in [each for each in self.lord.party if each.key in volley]:
            sure = 0
            for key, n in scene.past_disarm:  # L124
                sure += n if key == invader.key else 0
            if disarmed := min(disarm, volley[invader.key] - sure):
                disarm -= disarmed
                battle.disarmed += disarmed
                self.log("disarm", "Disarming saves {name} {n}.", name=invader.name, n=disarmed)
            yield from referee.strike(self.seat, invader, volley[invader.key] - disarmed, scene)
        if self.account:
            saved = battle.disarmed - before
            self.account.enter(name, f"{saved} disarmed" if saved else "")

    def _cast(self) -> Flow[None]:
        """L56."""
        card = self.card
        if not card.spell or not self.is_on:
            return
        magic, needed = self.lord.power("wizard"), self.referee.table.round
        if magic < needed:
            if self.account:
                said = "{name} is not cast: the party has magic {magic}, and needs {needed}."
                self.log.why(said, name=card.name, magic=magic, needed=needed)
                self.account.enter(
                    f"Spell: {card.name}", f"not cast: magic {magic}, needs {needed}"
                )
            return
        if "spells" in self.battle.skipped:
            self.log("spell", "{name} is cancelled.", name=card.name)
            if self.account:
                self.account.enter(f"Spell: {card.name}", "cancelled")
            return
        text = self.referee.text(card.spell)
        self.log("ability", "The party casts {name}. {text}", name=card.name, text=text)
        scene, you = Scene(self.referee, card.spell, self.seat), PLAYERS[self.seat]
        yield from self.referee.befall(self.seat, "cast", you, lambda _: happen(scene), None, scene)
        if self.account:
            self.account.enter(f"Spell: {card.name}", f"cast with magic {magic}")

    def _attacks(self) -> dict[str, Scene]:
        attacks = {}
        for creature in self.lord.committed():
            for name, mode in self.box.creatures[creature.id].modes.items():
                scene = Scene(self.referee, mode, self.seat, creature)
                if is_able(scene) and _has_a_use(scene) and not self._is_barred(scene):
                    attacks[f"{creature.key} {name}"] = scene
        return attacks

    def _is_barred(self, scene: Scene) -> bool:
        if not self.referee.stages:
            return False
        stage = self.referee.stages[self.seat]
        return stage.is_forbidden(stage.event("attack", scene, scene.creature))

    def _label(self, scene: Scene) -> str:
        if not (self.log.is_read and scene.creature):
            return ""
        return f"{self.referee.label(scene.creature)}: {self.referee.text(scene.ability)}"

    def _attack(self, scene: Scene) -> Flow[None]:
        creature, mode = scene.creature, scene.ability
        assert creature is not None
        if self.log.is_read:
            name, text = self.referee.label(creature), self.referee.text(mode)
            self.log("ability", "{name}: {text}", name=name, text=text)
        self.battle.creatures.remove(creature.key)
        stays_ready = mode in self.box.creatures[creature.id].lasting  # L58
        if self.referee.stages:
            return self._attack_aloud(scene, creature, stays_ready)
        creature.ready = stays_ready
        return use(scene)

    def _attack_aloud(self, scene: Scene, creature: Creature, stays_ready: bool) -> Flow[None]:
        """An attack that is cancelled is not paid for, and exhausts all the same (L112)."""
        self.battle.acted = sorted([*self.battle.acted, creature.key])
        if not stays_ready:
            yield from self.referee.exhaust(self.seat, creature, scene)
        yield from self.referee.befall(
            self.seat, "attack", creature, lambda _: happen(scene), None, scene
        )

    def _exhaust_the_rest(self) -> Flow[None]:
        for creature in self.lord.committed():
            name = self.referee.label(creature)
            self.log("exhaust", "{name} cannot act, and is exhausted all the same.", name=name)
            yield from self.referee.exhaust(self.seat, creature)

    def _conquest(self) -> Flow[None]:
        referee, seat, you = self.referee, self.seat, PLAYERS[self.seat]
        if "conquest" in self.battle.skipped:  # L87
            self.log("stall", "The party is stalled.")
            if self.account:
                self.account.enter("Stalled", "no fatigue and no conquest")
            return
        if fatigue := referee.number(seat, "fatigue", you, self.card.fatigue):
            if self.log.is_read:
                self.log("fatigue", "Fatigue {n}.", n=fatigue)
            yield from referee.tire(seat, fatigue, ("combat_cards", self.card.id))
            if self.account:
                self.account.enter("Fatigue")
        if self.lord.invaded:  # L62
            yield from referee.befall(seat, "conquer", you, self._lose_tile)

    def _lose_tile(self, _: int) -> Flow[None]:
        referee, lord, place = self.referee, self.lord, self.battle.place
        if not lord.invaded:  # Whatever heard of it has captured the last of them.
            return
        lord.conquered.append(place)
        if self.log.is_charted:
            self.log.lost(1)
        if self.log.is_read:
            referee.tell(self.seat, "conquest", "loses the tile at {place}.", place=place)
        for invader in lord.party:
            if piece := invader.piece:
                self.log.harmed(piece, 1)
        evil = lord.evil
        yield from referee.lose(self.seat, "evil", referee.figures["conquest_relief"])
        if self.account and lord.evil < evil:
            self.log.why("A lost tile lowers evil.")

    def _clear(self) -> None:
        """Traps that never sprang go back to the hand."""
        self.lord.traps += self.battle.traps
        self.lord.party = [each for each in self.lord.party if each.role != DECOY]
        self.lord.battle = None


def _has_a_use(scene: Scene) -> bool:
    """A mode that is aimed needs someone to aim at, unless it also stalls."""
    is_aimed = False
    for verb in scene.ability.steps.verbs:
        if isinstance(verb, (Aimed, Stall, Move, Reorder)):
            if verb.matters(scene):
                return True
            is_aimed = True
    return not is_aimed and matters(scene)


def end_round(referee: Referee) -> Flow[None]:
    """Poison strikes wherever its victim now is."""
    for seat in referee.turn_order():
        for invader in [each for each in referee.lords[seat].party if each.poison]:
            poison, invader.poison = invader.poison, 0
            referee.log.about(seat)
            referee.log("poison", "The poison works on {name}.", name=invader.name)
            yield from referee.sicken(seat, invader, poison)
            referee.log.about(None)
