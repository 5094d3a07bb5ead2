"""When abilities resolve. A mode, a trap, a spell, an event and a space each have one moment."""

from delvekit.abilities import Trigger

TRIGGERS = [
    Trigger("order", "A minion uses an order space."),
    Trigger("production", "The owner runs a room."),
    Trigger("event", "A special event strikes each player in turn."),
    Trigger("battle", "A battle starts in this room.", ["party"]),
    Trigger("trap", "A trap springs.", ["party"]),
    Trigger("spell", "The invaders cast the combat card's spell.", ["party"]),
    Trigger("attack", "A creature uses one of its modes.", ["party"]),
    Trigger("scoring", "The game ends with this piece in the dungeon.", ["titles"]),
    Trigger("appears", "It is hired or built, or joins a party."),
    Trigger("season_starts", "The season's offer has been laid out."),
    Trigger("season_ends", "The season's adventurers have been assigned."),
    Trigger("pay_day", "A pay day begins."),
    Trigger("round_starts", "A round of combat begins, before any planning.", ["party"]),
    Trigger("battle_starts", "A battle starts, before any trap.", ["party"]),
    Trigger("battle_ends", "A battle has been fought."),
    Trigger("round_ends", "A round of combat ends, after its poison."),
    Trigger("year_ends", "The year's combat is over."),
    Trigger("would", "An event is heard, before or after it happens.", ["party"]),
]
SUPPLIES = {"party": "invading party", "titles": "award of titles"}

SEASONAL = ("appears", "season_starts", "season_ends", "pay_day")
MOMENTS = (*SEASONAL, "round_starts", "battle_starts", "battle_ends", "round_ends", "year_ends")
"""Those of abilities that work by themselves."""
IN_SEASON = ("order", "production", "event", *SEASONAL, "would")
DEFENDING = ("battle", "trap", "attack", "battle_starts", "would")
CASTING = ("spell", "battle_starts", "would")
HARMING = ("battle", "trap", "attack", *MOMENTS, "would")
HELPING = ("spell", *MOMENTS, "would")
IN_PLAY = ("order", "production", "event", "battle", "trap", "attack", "spell", *MOMENTS, "would")
