"""Asking how a handful of dice falls."""

from collections.abc import Sequence

from delvekit.engine import Flow, roll_die
from delvekit.games.onedeck.state import Die, Hero, listed
from delvekit.games.onedeck.words.scene import Moves


def throw(moves: Moves, hero: Hero, dice: Sequence[Die]) -> Flow[list[Die]]:
    """The dice are asked for in one unbroken run, so that they can be typed on one line."""
    log, rolled = moves.log, []
    for at, die in enumerate(dice):
        prompt = _prompt(hero, [each.color for each in dice], at) if log.is_read else ""
        value = yield from roll_die(prompt, f"{die.color} {moves.table.bouts}", hero.seat)
        rolled.append(Die(die.color, value, die.armor_only))
    if rolled and log.is_read:
        log("rolled", "{name} rolls {dice}.", name=hero.name, dice=listed(rolled))
    return rolled


def _prompt(hero: Hero, colors: list[str], at: int) -> str:
    handful = ", ".join(f"{colors.count(color)} {color}" for color in dict.fromkeys(colors))
    return f"{hero.name} rolls {handful}. Die {at + 1} of {len(colors)}, {colors[at]}?"
