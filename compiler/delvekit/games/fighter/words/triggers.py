"""The moments at which abilities resolve."""

from delvekit.abilities import Trigger

THROWN = ("throws", "hits", "misses")
LANDED = (*THROWN, "kills")
IN_A_FIGHT = ("fight_starts", "before_throw", *THROWN, "struck", "any_time")
_FOE = ("monster",)
_DIE = (*_FOE, "die")

TRIGGERS = [
    Trigger("fight_starts", "The monster has been revealed.", _FOE),
    Trigger("before_throw", "A hero has taken a die, and has yet to choose weapons.", _DIE),
    Trigger("throws", "The die has come to rest, hit or miss.", _DIE),
    Trigger("hits", "The throw has hit, and its damage is not yet dealt.", _DIE),
    Trigger("misses", "The throw has missed. A monster acts after its damage.", _DIE),
    Trigger("struck", "A hero is about to take a miss's damage.", _FOE),
    Trigger("kills", "The hero's throw has taken the monster's last HP.", ("die",)),
    Trigger("dies", "The monster has no HP left. Only it, a room or a dungeon acts then.", _FOE),
    Trigger("clean_up", "The fight is over, and the fainted have been revived."),
    Trigger("any_time", "Between turns and fights, and wherever it could change a throw.", _FOE),
]
SUPPLIES = {"die": "thrown die", "monster": "monster", "hero": "hero who has the ability"}
