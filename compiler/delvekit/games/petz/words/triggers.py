"""The moments at which abilities resolve."""

from delvekit.abilities import Trigger

CAGE_TRIGGERS = [
    Trigger(need, f"The pet in the cage has {need} needs to resolve.", ("pet",))
    for need in ("hunger", "poop", "play", "anger", "magic")
]
ARTIFACT_TRIGGERS = [
    Trigger("acquired", "The artifact is taken from the market."),
    Trigger("before_draw", "Each round, before its owner draws needs."),
    Trigger("care", "Each round, as its owner reveals their needs."),
    Trigger("exhibition", "Its owner is scored in an exhibition that is not final."),
    Trigger("ageing", "Each round, before food spoils."),
]
TRIGGERS = [*CAGE_TRIGGERS, *ARTIFACT_TRIGGERS]
SUPPLIES = {"pet": "pet in a cage"}
