"""The one way in which each treasure, gem and curse comes to a character, or leaves them."""

from delvekit.diagnostics import several
from delvekit.games.party.state import Character, Held, Monster
from delvekit.games.party.words.curses import lift_curses
from delvekit.games.party.words.scene import Moves


def gain_treasure(moves: Moves, who: Character, held: Held) -> None:
    who.treasures.append(held)
    moves.changed()


def lose_treasure(moves: Moves, who: Character, held: Held) -> None:
    who.treasures.remove(held)
    moves.changed()


def return_stolen(moves: Moves, thief: Monster) -> None:
    """Each treasure goes back to whoever it was taken from (P113)."""
    for stolen in thief.stolen:
        owner = moves.table.characters[stolen.owner]
        gain_treasure(moves, owner, stolen.treasure)
        name = moves.coaster(stolen.treasure).name
        moves.log("returned", "{who} gets {name} back.", who=owner.name, name=name)
    thief.stolen = []


def gems_of(moves: Moves, who: Character) -> int:
    """What they have to spend."""
    return max(0, moves.coasters.gems_of(moves.table.character_behind(who), moves.table))


def change_gems(moves: Moves, who: Character, change: int, deed: str) -> None:
    """Treasures give no change, so this is in gem and debt tokens (P109)."""
    who = moves.table.character_behind(who)
    who.purse += change
    if change and moves.log.is_read:
        gems, left = several(abs(change), "gem"), moves.coasters.gems_of(who, moves.table)
        template = "{who} {deed} {gems}, and has {left}."
        moves.log("gems", template, who=who.name, deed=deed, gems=gems, left=left)


def gain_curse(moves: Moves, who: Character, curse: Held) -> None:
    who.curses.append(curse)
    moves.changed()


def lose_curses(moves: Moves, who: Character, curses: list[Held]) -> None:
    lift_curses(moves.table, who, curses)
    moves.changed()
