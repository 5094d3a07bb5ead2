"""What a placement is worth, and the one to suggest."""

from typing import Final

from delvekit.diagnostics import several
from delvekit.games.onedeck.rules.referee import Referee
from delvekit.games.onedeck.rules.solver import Placement, Solver, uncovered
from delvekit.games.onedeck.state import HEROIC, Uncovered
from delvekit.games.onedeck.words.nouns import stakes
from delvekit.games.onedeck.words.scene import Toll

# What things cost, in time.
DAMAGE: Final = 4.0
LOOT: Final = 8.0
GAME: Final = 1000.0
_NO_TRADE: Final = 99
"""More dice than there are."""


class Advice:
    """The encounter under way, weighed. It reads the table only when first asked."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self._known_spare: list[tuple[int, int]] | None = None
        self._known_potions: int | None = None
        self._known_skull: float | None = None
        self._placement: Placement | None = None

    @property
    def _spare(self) -> list[tuple[int, int]]:
        """Each hero's spare health and what a potion gives them, the healthier first."""
        if self._known_spare is None:
            referee = self.referee
            self._known_spare = sorted(
                [(referee.spare(h), referee.healing(h)) for h in referee.table.heroes]
            )[::-1]
        return self._known_spare

    def _potions_for(self, damage: int) -> int:
        """The fewest that keep everyone up, once the damage is split."""
        each, over = divmod(damage, len(self._spare))
        return sum(
            max(0, -((spare - each - (at < over)) // healing))
            for at, (spare, healing) in enumerate(self._spare)
        )

    def is_fatal(self, damage: int) -> bool:
        """Even with every potion drunk."""
        return damage > self._spare[-1][0] and self._potions_for(damage) > self._potions

    @property
    def _potions(self) -> int:
        if self._known_potions is None:
            table = self.referee.table
            self._known_potions = table.potions * all(map(self.referee.may_heal, table.heroes))
        return self._known_potions

    def _on_stairs(self, toll: Toll) -> int:
        """The damage that the toll's time does (O51)."""
        referee, table = self.referee, self.referee.table
        tokens = 0 if referee.at_boss else table.stairs + max(0, toll.time - table.deck)
        return int(tokens // referee.figures["stairs_time"])

    @property
    def _skull(self) -> float:
        """The fight is a race: a wound is worth the damage that the party can afford for it."""
        if self._known_skull is None:
            table = self.referee.table
            life = sum(spare for spare, _ in self._spare) + table.potions * self._spare[0][1]
            needed = max(1, self.referee.boss.health - table.wounds)
            self._known_skull = DAMAGE * min(2.5, max(0.8, life / needed))
        return self._known_skull

    def cost(self, left: Uncovered) -> float:
        referee, table = self.referee, self.referee.table
        toll = referee.toll(left)
        if not referee.at_boss:
            damage = toll.hearts + self._on_stairs(toll)
            return (
                DAMAGE * damage + toll.time + LOOT * (not toll.loot) + GAME * self.is_fatal(damage)
            )
        wounds = self._wounds(toll)
        cost = DAMAGE * toll.hearts - self._skull * (wounds - table.wounds)
        if self.is_fatal(toll.hearts):
            return cost + GAME
        return cost - GAME * (wounds >= referee.boss.health)

    def _wounds(self, toll: Toll) -> int:
        skulls = sum(box.skulls for box in self.referee.bout.boxes) - toll.left.skulls
        return max(0, self.referee.table.wounds - toll.boss_heals) + skulls

    def solver(self) -> Solver:
        bout = self.referee.bout
        size = bout.trade_dice if self.referee.may("trade") else _NO_TRADE
        return Solver(bout.boxes, self.cost, size, bout.covered(), bout.shown() or ())

    @property
    def placement(self) -> Placement:
        if self._placement is None:
            dice = [die for _, die in self.referee.table.pool()]
            self._placement = self.solver().solve(dice, self.referee.supply(HEROIC))
        return self._placement

    def toll_as_it_stands(self) -> Toll:
        bout = self.referee.bout
        return self.referee.toll(uncovered(bout.boxes, bout.covered()))

    def _outcome(self, toll: Toll) -> str:
        referee = self.referee
        said = [stakes(toll.hearts, 0 if referee.at_boss else toll.time) or "no consequences"]
        if self._on_stairs(toll):
            said.append(f"{self._on_stairs(toll)} damage from the stairs")
        if fall := self._fall(toll):
            return ", ".join([*said, fall + " before the boss is wounded" * referee.at_boss])
        if potions := self._potions_for(toll.hearts):
            said.append(f"{several(potions, 'potion')} to survive it")
        if referee.at_boss:
            said.append(f"the boss ends on {several(self._wounds(toll), 'wound')}")
        if toll.returns:
            return ", ".join([*said, "the card returns to the deck"])
        return ", ".join(said + ["no loot"] * (not toll.loot and not referee.at_boss))

    def _fall(self, toll: Toll) -> str:
        """Who falls, if someone does. The stairs' damage can be shared out at will."""
        referee, heroes = self.referee, self.referee.table.heroes
        life = sum(spare for spare, _ in self._spare)
        life += self._potions * max(healing for _, healing in self._spare)
        if not self.is_fatal(toll.hearts) and toll.hearts + self._on_stairs(toll) <= life:
            return ""
        powers = [*referee.effects(), *(p for hero in heroes for p in referee.powers(hero))]
        may_heal = any(p.ability.when == "damaged" and p.ability.uses("heal") for p in powers)
        who = heroes[0].name if len(heroes) == 1 else "a hero"
        return f"{who} {'may fall' if may_heal else 'falls'}"

    def label(self) -> str:
        outcome = self._outcome(self.referee.toll(self.placement.left))
        return f"Accept the suggested placement: {outcome}"

    def label_as_it_stands(self) -> str:
        return f"Done placing: {self._outcome(self.toll_as_it_stands())}"
