"""The referee, with what it does for words outside the battle."""

from delvekit.diagnostics import several
from delvekit.engine import Flow, Log, Setup
from delvekit.games.party.pieces import Coaster, Coasters, Level
from delvekit.games.party.rules import battle, stack, treasure
from delvekit.games.party.rules.referee import Referee
from delvekit.games.party.setup import Encounter, encounter_at, level_name
from delvekit.games.party.state import Character, State, Stop
from delvekit.games.party.words.outside import Wanted
from delvekit.games.party.words.scene import Attack, Scene


class Guide(Referee):
    """Its `encounters` are the dungeon's, as written. The table's course says what is left."""

    def __init__(
        self, coasters: Coasters, setup: Setup, encounters: list[Encounter], state: State, log: Log
    ) -> None:
        super().__init__(coasters, setup, encounters, state, log)
        self._fetched = state.fetched

    @property
    def encounter(self) -> Encounter:
        table = self.table
        if table.course:
            return encounter_at(self.encounters, table.course[table.encounter])
        return self.encounters[table.encounter]

    def length(self) -> int:
        return len(self.table.course or self.encounters)

    def course(self) -> list[Stop]:
        if not self.table.course:
            self.table.course = [Stop(each.level, at) for at, each in enumerate(self.encounters)]
        return self.table.course

    def skips_of(self, stop: Stop) -> tuple[str, ...]:
        return encounter_at(self.encounters, stop).skips

    def look_at(self, stop: Stop) -> Flow[None]:
        """Its room and its monster lie face up from now on (P123)."""
        encounter, number = encounter_at(self.encounters, stop), self.course().index(stop) + 1
        stop.is_known = True
        self.log("look", "The party looks at encounter {number}.", number=number)
        for kind, part in (("rooms", "room"), ("monsters", "monster")):
            if kind not in stop.seen and part not in encounter.skips:
                coaster = yield from stack.turn_up(self, kind, encounter)
                if coaster:
                    stop.seen[kind] = coaster.id
                    self.show(coaster)

    def show(self, coaster: Coaster) -> None:
        if not self.log.is_read:
            return
        about = [level_name(coaster.level)] if coaster.level else []
        if coaster.kind == "treasures":
            about = [several(coaster.gems, "gem")]
        elif coaster.hp is not None:
            about += [f"{coaster.hp} HP", f"Damage {coaster.damage}"]
        template = "{name}: {about}." if about else "{name}."
        self.log("shown", template, name=coaster.name, about=", ".join(about))
        self.read_out(coaster)

    def has_spare(self, kind: str, level: Level, wanted: Wanted = None) -> bool:
        return bool(stack.spares(self, kind, level, wanted))

    def draw_spare(self, kind: str, level: Level, wanted: Wanted = None) -> Flow[Coaster | None]:
        return stack.draw_spare(self, kind, level, wanted)

    def can_fetch(self, id: str) -> bool:
        copies: int = (self.pack.whole or self.pack).piece("treasures", id)["count"]
        return self._fetched.get(id, 0) < copies

    def fetch(self, id: str) -> Coaster:
        self._fetched[id] = self._fetched.get(id, 0) + 1
        return self.coasters.get("treasures", id)

    def find(self, found: Coaster, finder: Character) -> Flow[None]:
        return treasure.find(self, found, finder, False)

    def try_bounce(self, who: Character, at: str) -> Flow[bool]:
        return self.bounce(who, "test", at)

    def strike(self, attack: Attack) -> Flow[None]:
        return battle.strike(self, attack)

    def start_over(self, scene: Scene) -> Flow[None]:
        """Each time is a link in the chain, which so puts an end to it (P147)."""
        if self.chain.enter(scene.ability.holder.name):
            try:
                yield from scene.ability.steps.run(scene)
            finally:
                self.chain.leave()
