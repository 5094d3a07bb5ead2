"""How the smart bot uses skills and potions: it tries each on a copy of the table, and solves."""

from collections import Counter
from dataclasses import replace
from itertools import cycle

from delvekit.engine import Chance, Decision
from delvekit.games.onedeck.advice import DAMAGE, GAME, Advice, pool_of
from delvekit.games.onedeck.dice import ANY, HEROIC, Die
from delvekit.games.onedeck.placing import power_moves
from delvekit.games.onedeck.referee import Defeat, Referee, Skipped
from delvekit.games.onedeck.solver import Placement, Solver, Uncovered
from delvekit.games.onedeck.state import Table
from delvekit.games.onedeck.words.costs import DiceCost
from delvekit.games.onedeck.words.pool import Altering

EFFORT = 40
"""The solver's steps while skills are compared. The placement that is played is solved exactly."""
POTION = 2.6 * DAMAGE
_MIDDLING_ROLLS = ("4", "3", "5", "2")


class Tactics:
    """One moment of placing: what the dice cover as they are, and what would help."""

    def __init__(self, referee: Referee) -> None:
        self.referee, self.advice = referee, Advice(referee)
        self.solver = self.advice.solver()
        self.placement = _solved(referee, self.solver)
        used, bout = self.placement.dice(), referee.bout
        pool = pool_of(referee.table)
        self.spare = Counter((h.id, die) for at, (h, die) in enumerate(pool) if at not in used)
        self.wanted = [
            box
            for at, box in enumerate(bout.boxes)
            if not bout.placed[at] and at not in self.placement.covers
        ]

    def best_move(self, decision: Decision) -> str | None:
        """The skill or potion that gains most, if any is worth using."""
        now = self.placement.cost
        if now <= self.advice.cost(Uncovered()):
            return None
        gains = {}
        for key, (power, _) in power_moves(self.referee).items():
            is_free = power.role == "skill" and not power.ability.costs
            if is_free and power.ability.limit == "once_per_encounter" and power.only_adds:
                return key
            is_scarce = power.role == "potion" or power.ability.limit == "once_per_dungeon"
            price = POTION * is_scarce
            if not is_scarce or now - self.advice.cost(Uncovered()) > price:
                gains[key] = now - self._cost_after(key) - price
        for potion in self.referee.invisibility():
            gains[f"drink {potion.piece[1]}"] = now - POTION - 2
        best = max(gains, key=gains.__getitem__, default=None)
        return best if best and gains[best] > 0 and best in decision.options else None

    def _cost_after(self, key: str) -> float:
        before = self.referee.table
        trial = self.referee.rules.reader(_trial_copy(before))
        flow, rolls = power_moves(trial)[key][1](), cycle(_MIDDLING_ROLLS)
        spare = self.spare.copy()
        try:
            request = next(flow)
            while True:
                is_roll = isinstance(request, Chance)
                request = flow.send(next(rolls) if is_roll else self._answer(request, spare, trial))
        except StopIteration:
            pass
        except Skipped:
            return 0
        except Defeat:
            return 2 * GAME
        after = trial.table
        hurt = sum(h.damage for h in after.heroes) - sum(h.damage for h in before.heroes)
        same_stakes = not hurt and after.potions == before.potions and after.bout == before.bout
        solver = self.solver if same_stakes else Advice(trial).solver()
        return _solved(trial, solver).cost + DAMAGE * hurt + before.deck - after.deck

    def answer(self, decision: Decision, referee: Referee) -> str:
        """A choice within a skill, made just as it was in the trial."""
        return self._answer(decision, self.spare, referee)

    def _answer(
        self, asked: Decision | Chance, spare: Counter[tuple[str, Die]], referee: Referee
    ) -> str:
        if isinstance(asked, Decision) and asked.topic == "die":
            return self._die(asked, spare)
        if isinstance(asked, Decision) and asked.topic == "color":
            return max(asked.options, key=self._need)
        if isinstance(asked, Decision) and asked.topic == "hero":
            return pick_hero(asked, referee)
        return next(iter(asked.options))

    def _need(self, color: str) -> float:
        boxes = [box for box in self.wanted if color == HEROIC or box.color in (color, ANY)]
        return sum(1 + box.hearts + box.skulls + 3 * box.armor for box in boxes)

    def _helps(self, die: Die) -> float:
        boxes = [box for box in self.wanted if box.takes(die)]
        worth = [
            (1 + b.hearts + b.skulls + 3 * b.armor) * min(1, die.value / b.number) for b in boxes
        ]
        return max(worth, default=0)

    def _die(self, decision: Decision, spare: Counter[tuple[str, Die]]) -> str:
        verb, hero, dice, about = decision.about

        def appeal(key: str) -> float:
            die: Die = dice[key]
            is_spare = spare[hero, die] > 0
            giving_up = 10 * is_spare - die.value - 3 * (die.color == HEROIC)
            if verb == "pay":
                cost: DiceCost = about[0]
                return float(giving_up + 5 * (cost.worth(die) >= about[1]))
            altering: Altering = about
            new = altering.after(die)
            if new is None:
                return float(giving_up + (verb == "reroll") * min(2, self._need(die.color)))
            if new.color != die.color:
                return 10 * is_spare + 2 * self._helps(new) + die.value / 10
            return (1 + 2 * is_spare) * (self._helps(new) + 0.3) * (new.value > die.value) + (
                new.value - die.value
            ) / 10

        key = max(dice, key=appeal)
        die = dice[key]
        if "stop" in decision.options:
            new = about.after(die)
            if spare[hero, die] <= 0 and not (new and new.value > die.value):
                return "stop"
        spare[hero, die] -= 1
        return str(key)


def pick_hero(decision: Decision, referee: Referee) -> str:
    heroes = [hero for hero in referee.table.heroes if hero.id in decision.options]
    if decision.about == "damage":
        return max(heroes, key=referee.spare).id
    if decision.about == "heal":
        return min(heroes, key=lambda hero: (not hero.damage, referee.spare(hero))).id
    if decision.about == "item_to_xp":
        return max(heroes, key=lambda hero: len(hero.items)).id
    return max(heroes, key=lambda hero: (len(hero.dice), len(hero.skills))).id


def _solved(referee: Referee, solver: Solver) -> Placement:
    return solver.solve([die for _, die in pool_of(referee.table)], referee.supply(HEROIC), EFFORT)


def _trial_copy(table: Table) -> Table:
    """A copy of all that a skill can change, made more quickly than a whole one."""
    assert table.bout is not None
    heroes = [replace(h, dice=h.dice[:], items=h.items[:]) for h in table.heroes]
    bout = replace(table.bout, conversions=table.bout.conversions[:])
    used, spent, xp = table.used[:], table.spent[:], table.xp[:]
    return replace(table, heroes=heroes, bout=bout, used=used, spent=spent, xp=xp)
