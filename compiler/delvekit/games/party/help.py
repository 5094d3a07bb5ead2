"""How to play, and what the words and icons mean."""

from delvekit.engine import Setup
from delvekit.games.help import Help
from delvekit.games.party.print.kit import rules_in_brief
from delvekit.pack import Pack
from delvekit.phrases import phrase

_HOW_TO_PLAY = (
    "You are a party of adventurers, and you fight by bouncing a coin onto a coaster. Each "
    "encounter is a room, then a monster, then a treasure, and the last is the Boss.",
    "In a battle the characters bounce in turn. A hit takes your Damage off the monster's HP, and"
    " after a miss the monster strikes you. Powers are chosen before the bounce, and are used up "
    "even if it misses.",
    "Whoever kills the monster takes its treasure, and everyone heals. If all are knocked out, "
    "all lose. If the Boss falls, the player with the most gems wins.",
)


def _terms() -> dict[str, str]:
    return {
        phrase("HP"): phrase(
            "A character at 0 HP is knocked out, and takes no more turns in this encounter."
        ),
        phrase("Damage"): phrase(
            "A hit deals the character's Damage, their Bonus if the monster has its type, and "
            "whatever abilities add."
        ),
        phrase("Defense"): phrase(
            "Defense comes off each strike, down to 1. It is no help against traps or curses."
        ),
        phrase("Powers"): phrase(
            "Bonuses and monsters' powers need no declaring. A character's power works once "
            "in each encounter, or with a star once in the dungeon."
        ),
        phrase("Trap"): phrase(
            "A hit disarms the trap, and a miss springs it on that character. Either way, "
            "the party goes in."
        ),
        phrase("Curse"): phrase(
            "The first who misses is cursed, and nobody else. If nobody misses, nobody is."
        ),
        phrase("Gems"): phrase(
            "A player adds up all their characters' gems. Tied players share the win."
        ),
    }


def _icons() -> dict[str, str]:
    return {
        "star": phrase("This power works once in the dungeon."),
        "gem": phrase("Gems, which decide who wins."),
        "heart": phrase("HP."),
        "damage": phrase("Damage."),
        "defense": phrase("Defense."),
    }


def help_for(pack: Pack, setup: Setup) -> Help:
    printed = rules_in_brief(pack, setup)
    return Help(_HOW_TO_PLAY, printed, terms=_terms(), icons=_icons())
