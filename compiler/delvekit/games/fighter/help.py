"""How to play, and what the words and icons mean."""

from delvekit.engine import Setup
from delvekit.games.fighter.print.extras import extras
from delvekit.games.help import Help, printed_lines, sheets_of
from delvekit.pack import Pack
from delvekit.phrases import phrase

_HOW_TO_PLAY = (
    "You are heroes who win or lose together, and you fight by bouncing dice onto a target. Each "
    "round the party moves to a new room and meets a monster there.",
    "The heroes throw one die each, in turn. The nearer the middle it lands, the more damage it "
    "deals, and after a miss the monster hurts the thrower. Monsters, rooms and weapons may call "
    "for a special throw.",
    "A beaten monster pays gold, which buys equipment and white dice in shops. Keep some white "
    "dice for the boss: kill it before your dice or your heroes give out, and you win.",
)


def _scar(pack: Pack) -> str:
    if pack.figures["fatal_scar"] == 1:
        return phrase("A hero who fainted is out of the game after the fight.")
    if not pack.figures["scar_hp"]:
        return phrase("A hero who fainted gets up after the fight, and loses one ability for good.")
    return phrase(
        "A hero who fainted gets up after the fight with fewer HP, and loses one ability for good."
    )


def _terms(pack: Pack) -> dict[str, str]:
    return {
        phrase("Leader"): phrase(
            "The leader throws first in the first fight, and has the last word on where the party "
            "goes and what it buys."
        ),
        phrase("Hero dice"): phrase(
            "There are three, and each is thrown once. When they are used up, throw a white "
            "die, or take all three back at the cost of the monster's damage to every hero."
        ),
        phrase("White dice"): phrase(
            "A white die is thrown only when no hero die is left, and only once. Against the boss, "
            "the hero dice cannot be taken back."
        ),
        phrase("Hero icon"): phrase(
            "If the die stops with the icon up, the thrower's ability of the die's colour works. A "
            "white die's colour is chosen after the throw."
        ),
        phrase("Special throw"): phrase(
            "All those of the room, the monster and the chosen weapons must be made at once, "
            "or the throw is a miss."
        ),
        phrase("Scar"): _scar(pack),
        phrase("Equipment"): phrase(
            "A hero has slots for weapons, armor and items. A weapon adds to a hit and asks for a "
            "special throw. Cards may change hands between fights."
        ),
        phrase("Gold"): phrase("The party shares its gold, and spends it in shops."),
        phrase("Shop"): phrase(
            "After the fight in a shop, the party buys as much as it likes and can pay for: cards, "
            "white dice and healing."
        ),
    }


def help_for(pack: Pack, setup: Setup) -> Help:
    printed = printed_lines(sheets_of(pack, setup, extras, "references"))
    return Help(_HOW_TO_PLAY, printed, terms=_terms(pack))
