"""What a placement is worth, and the one to suggest."""

from functools import cached_property

from delvekit.abilities.english import several
from delvekit.games.onedeck.dice import HEROIC, Die, stakes
from delvekit.games.onedeck.happening import Toll
from delvekit.games.onedeck.referee import Referee
from delvekit.games.onedeck.solver import Placement, Solver, Uncovered, uncovered
from delvekit.games.onedeck.state import Bout, Hero, Table

# What things cost, in time.
DAMAGE = 4.0
LOOT = 8.0
GAME = 1000.0


def pool_of(table: Table) -> list[tuple[Hero, Die]]:
    return [(hero, die) for hero in table.heroes for die in hero.dice]


def covered(bout: Bout) -> set[int]:
    return {at for at, dice in enumerate(bout.placed) if dice}


class Advice:
    """The encounter under way, weighed. It reads the table only when first asked."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee

    @cached_property
    def _spare(self) -> list[tuple[int, int]]:
        """Each hero's spare health and what a potion gives them, the healthier first."""
        referee = self.referee
        return sorted([(referee.spare(h), referee.healing(h)) for h in referee.table.heroes])[::-1]

    def is_fatal(self, damage: int) -> bool:
        """Even with every potion drunk."""
        each, over = divmod(damage, len(self._spare))
        needed = sum(
            max(0, -((spare - each - (at < over)) // healing))
            for at, (spare, healing) in enumerate(self._spare)
        )
        return needed > self.referee.table.potions

    @cached_property
    def _skull(self) -> float:
        """The fight is a race: a wound is worth the damage that the party can afford for it."""
        table = self.referee.table
        life = sum(spare for spare, _ in self._spare) + table.potions * self._spare[0][1]
        needed = max(1, self.referee.cards.dungeon.boss.health - table.wounds)
        return DAMAGE * min(2.5, max(0.8, life / needed))

    def cost(self, left: Uncovered) -> float:
        referee, table = self.referee, self.referee.table
        toll = referee.toll(left)
        if not referee.at_boss:
            on_stairs = max(0, toll.time - table.deck)
            damage: int = toll.hearts + (table.stairs + on_stairs) // referee.figures["stairs_time"]
            return (
                DAMAGE * damage + toll.time + LOOT * (not toll.loot) + GAME * self.is_fatal(damage)
            )
        wounds = self._wounds(toll)
        cost = DAMAGE * toll.hearts - self._skull * (wounds - table.wounds)
        if self.is_fatal(toll.hearts):
            return cost + GAME
        return cost - GAME * (wounds >= referee.cards.dungeon.boss.health)

    def _wounds(self, toll: Toll) -> int:
        skulls = sum(box.skulls for box in self.referee.bout.boxes) - toll.left.skulls
        return max(0, self.referee.table.wounds - toll.boss_heals) + skulls

    def solver(self) -> Solver:
        bout = self.referee.bout
        return Solver(bout.boxes, self.cost, bout.trade_dice, covered(bout))

    @cached_property
    def placement(self) -> Placement:
        dice = [die for _, die in pool_of(self.referee.table)]
        return self.solver().solve(dice, self.referee.supply(HEROIC))

    def toll_as_it_stands(self) -> Toll:
        bout = self.referee.bout
        return self.referee.toll(uncovered(bout.boxes, covered(bout)))

    def _outcome(self, toll: Toll) -> str:
        referee = self.referee
        said = [stakes(toll.hearts, 0 if referee.at_boss else toll.time) or "no consequences"]
        if referee.at_boss:
            said.append(f"the boss ends on {several(self._wounds(toll), 'wound')}")
        return ", ".join(said + ["no loot"] * (not toll.loot and not referee.at_boss))

    def label(self) -> str:
        outcome = self._outcome(self.referee.toll(self.placement.left))
        return f"Accept the suggested placement: {outcome}"

    def label_as_it_stands(self) -> str:
        return f"Done placing: {self._outcome(self.toll_as_it_stands())}"
