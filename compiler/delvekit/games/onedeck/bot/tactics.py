"""How the smart bot uses skills and potions: it tries each on a copy of the table, and solves."""

from collections import Counter
from itertools import cycle
from typing import Final

from delvekit.abilities import Ways
from delvekit.abilities.core.counters import AddCounter
from delvekit.engine import Decision
from delvekit.engine.codec import copy_of
from delvekit.games.onedeck.bot.judge import POTION, Judge, pick_way
from delvekit.games.onedeck.pieces import Power
from delvekit.games.onedeck.rules.advice import DAMAGE, GAME, Advice
from delvekit.games.onedeck.rules.firing import Skipped
from delvekit.games.onedeck.rules.placing import power_moves
from delvekit.games.onedeck.rules.referee import Defeat, Referee, reader
from delvekit.games.onedeck.state import ANY, HEROIC, Die, Table, Uncovered
from delvekit.games.onedeck.words.costs import DiceCost
from delvekit.games.onedeck.words.dice import Altering
from delvekit.games.onedeck.words.scene import DieChoice

EFFORT: Final = 40
"""The solver's steps while skills are compared. The placement that is played is solved exactly."""
_MOST_CHANCES: Final = 2
"""How many of a skill's chances, beyond its dice, are tried every way."""
_MIDDLING_ROLLS = ("4", "3", "5", "2")


class Tactics:
    """One moment of placing: what the dice cover as they are, and what would help."""

    def __init__(self, referee: Referee) -> None:
        self.referee, self.advice = referee, Advice(referee)
        self.solver = self.advice.solver()
        self.placement = self.solver.solve(*_rolled(referee), EFFORT)
        used, bout = self.placement.dice(), referee.bout
        pool = referee.table.pool()
        if bout.stage == "over":  # Whatever is left will cover nothing now.
            used = set()
        self.spare = Counter((h.id, die) for at, (h, die) in enumerate(pool) if at not in used)
        self.wanted = [
            box
            for at, box in enumerate(bout.boxes)
            if not bout.placed[at] and at not in self.placement.covers
        ]

    def best_move(self, decision: Decision) -> str | None:
        """The skill or potion that gains most, if any is worth using."""
        now = self.placement.cost
        is_clean = now <= self.advice.cost(Uncovered())
        if is_clean and not self.referee.cards.builds_up:
            return None
        moves = power_moves(self.referee)
        for key, (power, _) in moves.items():
            if _only_charges(power):
                return key
        gains = {}
        for key, (power, _) in moves.items():
            later = Judge(self.referee, power).later() if power.lasts else 0
            if is_clean and later <= 0 and not power.ability.uses("wound_boss"):
                continue
            is_free = power.role == "skill" and not power.ability.costs
            if is_free and power.ability.limit == "once_per_encounter" and power.only_adds:
                return key
            is_scarce = power.role == "potion" or power.ability.limit == "once_per_dungeon"
            price = POTION * is_scarce
            if not is_scarce or power.lasts or now - self.advice.cost(Uncovered()) > price:
                gains[key] = now - self._cost_after(key) - price + later
        for potion in () if is_clean else self.referee.invisibility():
            gains[f"drink {potion.piece[1]}"] = now - POTION - 2
        best = max(gains, key=gains.__getitem__, default=None)
        return best if best and gains[best] > 0 and best in decision.options else None

    def _cost_after(self, key: str, fallen: tuple[str, ...] = ()) -> float:
        """On average over its chances, of which the first have `fallen` so."""
        before = self.referee.table
        trial = reader(self.referee.cards, copy_of(before, Table))
        flow, rolls = power_moves(trial, key)[key][1](), cycle(_MIDDLING_ROLLS)
        spare, given = self.spare.copy(), list(fallen)
        try:
            request = next(flow)
            while True:
                if isinstance(request, Decision):
                    answer = self._answer(request, spare, trial)
                elif request.topic == "die":
                    answer = next(rolls)
                elif given:
                    answer = given.pop(0)
                elif request.draw or len(fallen) >= _MOST_CHANCES:
                    answer = next(iter(request.options))
                else:
                    falls = request.falls().items()
                    return sum(p * self._cost_after(key, (*fallen, each)) for each, p in falls)
                request = flow.send(answer)
        except StopIteration:
            pass
        except Skipped:
            return 0
        except Defeat:
            return 2 * GAME
        after = trial.table
        hurt = sum(h.damage for h in after.heroes) - sum(h.damage for h in before.heroes)
        same_stakes = not hurt and after.potions == before.potions and after.bout == before.bout
        same_stakes = same_stakes and after.wounds == before.wounds
        solver = self.solver if same_stakes else Advice(trial).solver()
        spent = max(0, before.deck - after.deck) - DAMAGE * (after.wounds - before.wounds)
        return solver.cost(*_rolled(trial), EFFORT) + DAMAGE * hurt + spent

    def answer(self, decision: Decision, referee: Referee) -> str:
        """A choice within a skill, made just as it was in the trial."""
        return self._answer(decision, self.spare, referee)

    def _answer(self, asked: Decision, spare: Counter[tuple[str, Die]], referee: Referee) -> str:
        if asked.topic == "die":
            return self._die(asked, spare)
        if asked.topic == "color":
            return max(asked.options, key=self._need)
        if asked.topic == "hero":
            return pick_hero(asked, referee)
        if isinstance(asked.about, Ways):
            return pick_way(asked.about, referee)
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
        choice: DieChoice = decision.about
        hero, dice, asker, owed = choice

        def appeal(key: str) -> float:
            die = dice[key]
            is_spare = spare[hero, die] > 0
            giving_up = 10 * is_spare - die.value - 3 * (die.color == HEROIC)
            if isinstance(asker, DiceCost):
                return float(giving_up + 5 * (asker.worth(die) >= owed))
            assert isinstance(asker, Altering)
            new = asker.after(die, owed)
            if asker.name in ("keep", "save"):
                return float(10 * is_spare + die.value * (1 if is_spare else -1))
            if new is None:
                return float(giving_up + (asker.name == "reroll") * min(2, self._need(die.color)))
            if new.color != die.color:
                return 10 * is_spare + 2 * self._helps(new) + die.value / 10
            return (1 + 2 * is_spare) * (self._helps(new) + 0.3) * (new.value > die.value) + (
                new.value - die.value
            ) / 10

        key = max(dice, key=appeal)
        die = dice[key]
        if "stop" in decision.options and isinstance(asker, Altering):
            new = asker.after(die, owed)
            if spare[hero, die] <= 0 and not (new and new.value > die.value):
                return "stop"
        spare[hero, die] -= 1
        return key


def pick_hero(decision: Decision, referee: Referee) -> str:
    heroes = [hero for hero in referee.table.heroes if hero.id in decision.options]
    if decision.about == "damage":
        return max(heroes, key=referee.spare).id
    if decision.about == "heal":
        return min(heroes, key=lambda hero: (not hero.damage, referee.spare(hero))).id
    if decision.about == "item_to_xp":
        return max(heroes, key=lambda hero: len(hero.items)).id
    return max(heroes, key=lambda hero: (len(hero.dice), len(hero.skills))).id


def _only_charges(power: Power) -> bool:
    """A skill that does nothing but gain counters, for nothing, is always worth using."""
    ability = power.ability
    is_free = power.role == "skill" and not ability.costs and ability.limit == "once_per_encounter"
    return (
        is_free
        and power.has_counters
        and all(
            isinstance(verb, AddCounter) and min(verb.value.values()) > 0
            for verb in ability.steps.verbs
        )
    )


def _rolled(referee: Referee) -> tuple[list[Die], int]:
    """The pool, and the heroic dice that are left to trade for."""
    return [die for _, die in referee.table.pool()], referee.supply(HEROIC)
