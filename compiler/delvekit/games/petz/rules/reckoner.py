"""What is in force for a player, and what it adds up to. It needs only what a seat can see."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from delvekit import abilities
from delvekit.abilities import Ability, InPlay, Subject
from delvekit.abilities.effects import stage
from delvekit.abilities.effects.present import Effects, Present
from delvekit.abilities.runtime.events import Event
from delvekit.engine import Flow, Log, PieceRef
from delvekit.games.petz.pieces import Taste
from delvekit.games.petz.setup import Facts
from delvekit.games.petz.state import Pet, Player, Table
from delvekit.games.petz.words.artifacts import Influence
from delvekit.games.petz.words.effects import WHOSE
from delvekit.games.petz.words.formulas import Entry
from delvekit.games.petz.words.scene import Moves, Occasion, Scene


class Bearing(NamedTuple):
    """A piece that works for a player, with the pet that it is or serves."""

    kind: str
    tile: InPlay
    pet: Pet | None = None


class Reckoner(Moves):
    def __init__(self, facts: Facts, table: Table, log: Log) -> None:
        super().__init__(facts.pieces.pack, table, facts.names, log)
        self.pieces, self.figures = facts.pieces, facts.figures
        self.is_wide, self.effects = facts.pieces.is_wide, facts.pieces.effects
        self.focus: PieceRef | None = None
        """The customer who is buying, or the final exhibition that is being held."""
        self._stages: dict[int, Stage] = {}

    def diet(self, pet: Pet) -> str:
        return self.pieces.breed(pet.id).diet

    def guests(self) -> list[PieceRef]:
        """Z106."""
        table = self.table
        if table.step in ("finals", "over"):
            return [self.focus] if self.focus else []
        show, buyers = table.exhibition_in(table.round), table.customers_in(table.round)
        found = [("exhibitions", show)] if show else []
        return found + ([self.focus] if self.focus else [("customers", id) for id in buyers])

    def bearings(self, player: Player) -> list[Bearing]:
        """In the order of Z105. A cage with no pet does nothing."""
        found = []
        for pet in player.pets:
            if pet.plot is not None:
                plot = player.plots[pet.plot]
                tiles = {"cages": plot.cage, "add_ons": plot.add_on}
                found += [Bearing(kind, tile, pet) for kind, tile in tiles.items() if tile]
            found.append(Bearing("pets", pet, pet))
        found += [Bearing("artifacts", tile) for tile in player.artifacts]
        for kind, id in self.guests():
            if self.pieces.gear(kind, id).abilities:
                found.append(Bearing(kind, player.share_of(id, kind)))
        return found

    def stage(self, player: Player) -> "Stage | None":
        if self.effects is None:
            return None
        if player.seat not in self._stages:
            made = Stage(self.effects, self, player)
            made.chain = next(iter(self._stages.values()), made).chain
            self._stages[player.seat] = made
        return self._stages[player.seat]

    def modified(self, player: Player, name: str, pet: Pet | None, base: int) -> int:
        stage = self.stage(player)
        return stage.number(name, pet or self.seat(player), base) if stage else base

    def wall(self, player: Player, pet: Pet, name: str) -> int:
        cage = None if pet.plot is None else player.plot_of(pet).cage
        if cage is None:
            return 0
        gear = self.pieces.gear("cages", cage.id)
        printed = gear.strength if name == "strength" else gear.antimagic
        return max(0, self.modified(player, name, pet, printed)) if self.effects else printed

    def price(self, player: Player, pet: Pet) -> int | None:
        """None while it is too small to sell (Z54)."""
        price = self.pieces.breed(pet.id).prices.get(pet.size)
        if price is None:
            return None
        price -= self.figures["sale"]["mutant_discount"] * bool(pet.mutations)  # Z57
        return self.modified(player, "price", pet, price) if self.effects else price

    def bonus(self, player: Player, taste: Taste, pet: Pet | None) -> float:
        """Z107."""
        total = 0.0
        for ability in taste.bonuses:
            scene = Scene(self, ability, InPlay(ability.source.id), Occasion(player, pet))
            (verb,) = ability.steps.verbs
            if isinstance(verb, Influence) and ability.test.holds(scene):
                total += verb.scored(scene)
        return total

    def entries(self, player: Player, taste: Taste) -> list[Entry]:
        entries = taste.formula.entries(player)
        if taste.bonuses:
            entries = [each.plus("bonus", self.bonus(player, taste, each.pet)) for each in entries]
        if self.effects and taste.formula.scope == "customer":
            return [e.plus("effects", self.modified(player, "match", e.pet, 0)) for e in entries]
        return entries

    def befall(
        self, player: Player, event: Event, do: Callable[[int], int | None]
    ) -> Flow[None] | tuple[()]:
        """Something that the rules do, which abilities may hear, change or stop (Z116)."""
        if stage := self.stage(player):
            return stage.simply(event, do)
        do(event.amount or 0)
        return ()


class Stage(stage.Stage):
    """One player's pieces, which hear only what happens in that player's shop (Z115)."""

    def __init__(self, effects: Effects, moves: Reckoner, player: Player) -> None:
        super().__init__(effects, moves.log)
        self.moves, self.player, self.seat = moves, player, moves.seat(player)

    def present(self) -> Sequence[Present]:
        gear = self.moves.pieces.gear
        found = [
            Present(tile, gear(kind, tile.id).abilities, pet or self.seat)
            for kind, tile, pet in self.moves.bearings(self.player)
        ]
        return [*found, Present(self.home(None), (), self.seat)]

    def scene(self, ability: Ability, at: Present) -> Scene:
        pet = at.bearer if isinstance(at.bearer, Pet) else None
        return Scene(self.moves, ability, at.piece, Occasion(self.player, pet))

    def home(self, who: Subject | None) -> InPlay:
        return who if isinstance(who, Pet) else self.player.share_of()

    def bearer(self, scene: abilities.Scene) -> Subject:
        assert isinstance(scene, Scene)
        pet = scene.occasion.pet
        return pet if pet and scene.ability.holder.bearer == "pet" else self.seat

    def event(
        self,
        name: str,
        scene: abilities.Scene,
        who: Subject | None,
        n: int | None = None,
        what: str = "",
    ) -> Event:
        assert isinstance(scene, Scene)
        if WHOSE.get(name) == "player":
            who = self.seat
        elif WHOSE.get(name) == "pet" and who is self.seat:
            who = scene.occasion.pet
        return super().event(name, scene, who, n, what)
