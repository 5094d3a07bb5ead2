"""The moments at which abilities resolve."""

from delvekit.abilities import Trigger

_BATTLE = ("monster", "battle")
_ATTACK = (*_BATTLE, "character", "attacker")
_BOUNCED = (*_ATTACK, "coin")

TRIGGERS = [
    Trigger("room_entered", "The room is revealed, before its trap and its curse."),
    Trigger("appears", "A monster enters play: revealed, summoned, or in a new form.", _BATTLE),
    Trigger("battle_starts", "The monster is revealed.", _BATTLE),
    Trigger("round_starts", "A round of the battle is about to start with the hero.", _BATTLE),
    Trigger(
        "turn_starts",
        "The turn of the event's character starts, even one that they lose.",
        (*_BATTLE, "character"),
    ),
    Trigger("before_bounce", "A character is about to attack.", _ATTACK),
    Trigger("would_hit", "The bounce has landed, and its damage can still change.", _BOUNCED),
    Trigger("hits", "The hit's damage has been dealt.", _BOUNCED),
    Trigger("misses", "The bounce has missed, and the monster has yet to strike.", _BOUNCED),
    Trigger("would_strike", "The monster strikes, and its damage can still change.", _BOUNCED),
    Trigger("strikes", "The strike has done at least 1 damage.", _BOUNCED),
    Trigger("turn_ends", "An attack is over, hit or miss, and the battle goes on.", _BOUNCED),
    Trigger(
        "fallen_turn",
        "Play comes round to the event's character, who is knocked out.",
        (*_BATTLE, "character"),
    ),
    Trigger("round_ends", "Play has gone once round the table, and the battle goes on.", _BATTLE),
    Trigger(
        "knocked_out",
        "A character has fallen to 0 HP. Outside a battle, there is no monster to affect.",
        (*_BATTLE, "character"),
    ),
    Trigger(
        "dies",
        "The monster has fallen to 0 HP. The event's character is its slayer.",
        (*_BATTLE, "character"),
    ),
    Trigger("battle_ends", "The party has won or escaped, and is back at full HP.", _BATTLE),
    Trigger(
        "treasure_revealed",
        "A treasure is turned up, before its trap. The event's character is its finder. "
        "On a treasure it means that one, unless `whose` says otherwise.",
        ("character",),
    ),
    Trigger("between_encounters", "An encounter is over, and the next is still face down."),
    Trigger("game_ends", "The Boss's treasure is taken, and gems are about to be counted."),
]
OUTSIDE = ("room_entered", "treasure_revealed", "between_encounters", "game_ends")
"""The triggers at which no monster is on the table."""
ROUNDS = ("round_starts", "round_ends")
SUPPLIES = {
    "self": "bearer to default to, so the step needs `to`,",
    "bearer": "bearer",
    "character": "one character",
    "attacker": "attacker",
    "monster": "monster",
    "battle": "battle",
    "owner": "companion's owner",
    "coin": "bounced coin",
}
