"""Dice going into and out of a hero's pool."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from delvekit.engine import Flow, roll_die
from delvekit.games.onedeck.dice import Die, listed
from delvekit.games.onedeck.happening import Happening
from delvekit.games.onedeck.state import Hero

if TYPE_CHECKING:
    from delvekit.games.onedeck.referee import Referee


def roll(referee: Referee, hero: Hero, colors: Sequence[str]) -> Flow[list[Die]]:
    """Roll what the supply can give (O22), and say how the dice fell."""
    counts = {c: min(colors.count(c), referee.supply(c)) for c in dict.fromkeys(colors)}
    if sum(counts.values()) < len(colors):
        referee.log("supply", "The supply is {n} short.", n=len(colors) - sum(counts.values()))
    rolled = yield from _throw(
        referee, hero, [Die(c, 0) for c, n in counts.items() for _ in range(n)]
    )
    hero.dice += rolled
    yield from _rolled(referee, hero, rolled)
    return rolled


def reroll(referee: Referee, hero: Hero, dice: Sequence[Die]) -> Flow[None]:
    rolled = yield from _throw(referee, hero, dice)
    for die in dice:
        hero.dice.remove(die)
    hero.dice += rolled
    yield from _rolled(referee, hero, rolled)  # O71


def _throw(referee: Referee, hero: Hero, dice: Sequence[Die]) -> Flow[list[Die]]:
    """The dice are asked for in one unbroken run, so that they can be typed on one line."""
    colors = [die.color for die in dice]
    handful = ", ".join(f"{colors.count(color)} {color}" for color in dict.fromkeys(colors))
    rolled = []
    for at, die in enumerate(dice):
        prompt = f"{hero.name} rolls {handful}. Die {at + 1} of {len(dice)}, {die.color}?"
        if not at and len(dice) > 1:
            prompt += " You can type them all on one line."
        value = yield from roll_die(prompt, f"{die.color} {referee.table.bouts}", hero.seat)
        rolled.append(Die(die.color, value, die.armor_only))
    if rolled:
        referee.log("rolled", "{name} rolls {dice}.", name=hero.name, dice=listed(rolled))
    return rolled


def _rolled(referee: Referee, hero: Hero, dice: Sequence[Die]) -> Flow[None]:
    if "rolled" in referee.cards.heard or any(
        p.ability.when == "rolled" for p in referee.effects()
    ):
        for die in dice:
            event = Happening()
            event.die = die
            yield from referee.fire("rolled", hero, event)


def gain(referee: Referee, hero: Hero, die: Die) -> None:
    hero.dice.append(die)
    referee.log("gained", "{name} gains {die}.", name=hero.name, die=die.label)


def discard(referee: Referee, hero: Hero, die: Die, verb: str = "discards") -> None:
    hero.dice.remove(die)
    referee.log("discarded", "{name} {verb} {die}.", name=hero.name, verb=verb, die=die.label)
