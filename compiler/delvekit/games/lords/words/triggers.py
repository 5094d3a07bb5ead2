"""When abilities resolve. Only a room says when: every other piece has one moment."""

from delvekit.abilities import Trigger

TRIGGERS = [
    Trigger("order", "A minion uses an order space."),
    Trigger("production", "The owner runs a room."),
    Trigger("event", "A special event strikes each player in turn."),
    Trigger("battle", "A battle starts in this room.", ["party"]),
    Trigger("trap", "A trap springs.", ["party"]),
    Trigger("spell", "The invaders cast the combat card's spell.", ["party"]),
    Trigger("attack", "A creature uses one of its modes.", ["party"]),
    Trigger("scoring", "The game ends with this room unconquered.", ["titles"]),
]
SUPPLIES = {"party": "invading party", "titles": "award of titles"}

IN_SEASON = ("order", "production", "event")
DEFENDING = ("battle", "trap", "attack")
IN_BATTLE = (*DEFENDING, "spell")
IN_PLAY = (*IN_SEASON, *IN_BATTLE)
