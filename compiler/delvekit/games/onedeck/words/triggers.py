"""The moments at which abilities resolve."""

from delvekit.abilities import Trigger

_HERO, _CARD = ("hero",), ("card",)
_ROLL = (*_HERO, *_CARD)

TRIGGERS = [
    Trigger(
        "always", "A standing rule, read as each turn and each encounter begins.", only_reckons=True
    ),
    Trigger("floor_starts", "A floor begins, the first one included."),
    Trigger("turn_starts", "A turn's opening time has been spent."),
    Trigger("explores", "The party has dealt doors."),
    Trigger("door_opens", "A closed door is turned over.", _CARD),
    Trigger("flees", "The party flees a door that it has just opened.", _CARD),
    Trigger("faced", "An encounter or a boss round begins, before any feat.", _CARD),
    Trigger("before_roll", "A hero is about to roll: the time for feats.", _ROLL),
    Trigger("rolled", "One die has been rolled or rerolled.", (*_ROLL, "die")),
    Trigger("after_roll", "A hero has rolled all their dice, and used no skill yet.", _ROLL),
    Trigger("placing", "A skill or a potion is used, while dice are being placed.", _ROLL),
    Trigger("covered", "A box has been covered, for the first time in this encounter.", _ROLL),
    Trigger("skill_used", "A hero has used a skill.", _HERO),
    Trigger(
        "consequences",
        "The uncovered boxes are added up, less prevention.",
        _CARD,
        only_reckons=True,
    ),
    Trigger("damaged", "A hero has taken damage.", (*_HERO, "amount")),
    Trigger("wounded", "The boss has taken a round's wounds, and survives them.", ("amount",)),
    Trigger("dies", "The boss's wounds have reached its health. It may still `become` another."),
    Trigger(
        "encounter_ends", "An encounter's or a round's consequences have been suffered.", _CARD
    ),
    Trigger("loots", "A card has been taken as loot."),
    Trigger("levels_up", "The party has gained a level."),
    Trigger("turn_ends", "A turn is over, and the stairs have not yet been offered."),
    Trigger("descends", "The party takes the stairs."),
]
SUPPLIES = {"hero": "one hero in question", "die": "die just rolled", "card": "encounter card"}

RECKONED = tuple(each.name for each in TRIGGERS if each.only_reckons)
EVENTS = tuple(each.name for each in TRIGGERS if not each.only_reckons)
ABOUT_A_HERO = tuple(each.name for each in TRIGGERS if "hero" in each.roles)
BETWEEN_ENCOUNTERS = (
    "floor_starts",
    "turn_starts",
    "explores",
    "door_opens",
    "flees",
    "descends",
    "loots",
    "levels_up",
    "turn_ends",
)
WITH_DICE = ("rolled", "after_roll", "placing", "covered")
