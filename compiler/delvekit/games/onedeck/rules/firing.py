"""Resolving abilities at the game's triggers, and reckoning its standing rules."""

from collections.abc import Sequence

from delvekit.abilities.runtime.resolving import at_once, carry_out, is_ready, reckon, resolve, use
from delvekit.engine import Flow, Log
from delvekit.games.onedeck.pieces import Cards, Power
from delvekit.games.onedeck.rules.stage import Stage
from delvekit.games.onedeck.state import Hero, Table, Uncovered
from delvekit.games.onedeck.words.scene import Happening, Moves, Scene, Terms, Toll

CHAIN_DEPTH = 8
CHAINED_A_TURN = 500


class Skipped(Exception):
    """The encounter ends here, and its loot is taken."""


class Firing(Moves):
    def __init__(self, cards: Cards, table: Table, log: Log) -> None:
        super().__init__(cards, table, log)
        self._depth = self._chained = 0
        if cards.effects:
            self.stage = Stage(cards.effects, self, self._play)

    def fire(
        self, when: str, hero: Hero | None = None, event: Happening | None = None
    ) -> Flow[None]:
        """The foe or boss, then the floors from the top, then each hero's feat and skills."""
        hearing = [(power, hero) for power in self.effects() if power.ability.when == when]
        if when in self.cards.heard:
            for owner in [hero] if hero else self.table.heroes:
                hearing += [(p, owner) for p in self.powers(owner) if p.ability.when == when]
        stage = self.stage
        if not hearing and stage is None:
            return
        event = event or Happening()
        scenes = [Scene(self, power, owner, event) for power, owner in hearing]
        if stage is None:
            yield from self._resolve_all(scenes)
            return
        if when == "rolled" and not scenes and not stage.granted([when], hero):
            return
        stage.changed()
        # What is the whole table's lasts until the last hero has had their turn.
        is_last = hero is None or hero is self.table.heroes[-1]
        due = stage.ending([when], [hero] if hero else None)
        due = [each for each in due if is_last or each[0] is not stage.home(None)]
        for scene in stage.granted([when], hero):
            assert isinstance(scene, Scene)
            scene.event = event
            scenes.append(scene)
        if scenes:
            yield from self._resolve_all(scenes)
        stage.end(due)

    def is_heard(self, when: str) -> bool:
        """Whether any ability could be waiting for the trigger."""
        if when in self.cards.heard or (self.stage and self.stage.granted([when])):
            return True
        return any(power.ability.when == when for power in self.effects())

    def _resolve_all(self, scenes: Sequence[Scene]) -> Flow[None]:
        self._chained += self._depth > 0
        if self._depth and (self._depth >= CHAIN_DEPTH or self._chained > CHAINED_A_TURN):
            self.log("capped", "A chain of abilities is cut short.")
            return
        self._depth += 1
        form = self.table.form
        try:
            for scene in scenes:
                if self.table.form == form or scene.power.is_heros:  # O80
                    yield from self._play(scene)
        finally:
            self._depth -= 1

    def _play(self, scene: Scene) -> Flow[None]:
        if self.suits(scene.power) and (yield from resolve(scene)):
            yield from self._follow_up(scene)

    def lapse(self, when: str) -> None:
        """End what lasts until a moment that has gone by without its abilities."""
        if self.stage:
            self.stage.end(self.stage.ending([when]))

    def is_ready(self, scene: Scene) -> bool:
        return self.suits(scene.power) and is_ready(scene)

    def use(self, scene: Scene) -> Flow[None]:
        """A skill or a potion that the players have picked from a menu."""
        yield from use(scene)
        yield from self._follow_up(scene)

    def _follow_up(self, scene: Scene) -> Flow[None]:
        if scene.power.role == "skill" and scene.ability.when != "skill_used":
            yield from self.fire("skill_used", scene.hero)
        if scene.event.skips:
            raise Skipped

    def _unheard(self, power: Power, hero: Hero | None, event: Happening) -> Scene:
        """For what is worked out with no questions asked, and so is no event."""
        scene = Scene(self, power, hero, event)
        scene.stage = None
        return scene

    def reveal(self, powers: Sequence[Power], hero: Hero | None = None) -> None:
        """Prompt the manual rules that have no trigger."""
        for power in powers:
            if power.ability.when is None:
                at_once(carry_out(self._unheard(power, hero, Happening())))

    def introduce(self, powers: Sequence[Power]) -> None:
        """Tell the table of the rules of a boss's new form."""
        for power in powers if self.log.is_read else ():
            if power.ability.when is not None:
                self.log("text", "{text}", text=self.label(power))
        self.reveal(powers)

    def _reckon(self, when: str, event: Happening, told: bool) -> None:
        for power in self.effects():
            if power.ability.when == when:
                reckon(self._unheard(power, None, event), told)
        for hero in self.table.heroes if when in self.cards.heard else ():
            for power in self.traits(hero):
                if power.ability.when == when:
                    reckon(self._unheard(power, hero, event), told)

    def terms(self, told: bool = False) -> Terms:
        event = Happening()
        event.terms = Terms(self.figures["doors"], self.level["heroic"], self.figures["trade_dice"])
        self._reckon("always", event, told)
        return event.terms

    def toll(self, left: Uncovered, told: bool = False) -> Toll:
        """Prevention first, then the extras of the foe and the floors (O32, O34)."""
        bout, event = self.bout, Happening()
        hearts = max(0, left.hearts - bout.prevented_hearts)
        time = left.time - bout.prevented_time
        if bout.conversions:
            converted = sorted(bout.conversions)[:hearts]
            hearts, time = hearts - len(converted), time + sum(converted)
        event.toll = Toll(left, hearts, max(0, time))
        self._reckon("consequences", event, told)
        return event.toll
