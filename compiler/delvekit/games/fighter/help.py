"""How to play, and what the words and icons mean."""

from delvekit.engine import Setup
from delvekit.games.help import Help, printed_lines
from delvekit.pack import Pack

_HOW_TO_PLAY = (
    "You are heroes who win or lose together, and you fight by bouncing dice onto a target. Each "
    "round the party moves to a new room and meets a monster there.",
    "The heroes throw one die each, in turn. The nearer the middle it lands, the more damage it "
    "deals, and after a miss the monster hurts the thrower. Monsters, rooms and weapons may call "
    "for a special throw.",
    "A beaten monster pays gold, which buys equipment and white dice in shops. Keep some white "
    "dice for the boss: kill it before your dice or your heroes give out, and you win.",
)


def help_for(pack: Pack, setup: Setup) -> Help:
    printed = printed_lines(pack, "references")
    return Help(_HOW_TO_PLAY, printed)
