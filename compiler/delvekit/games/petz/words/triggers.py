"""The moments at which abilities resolve, and the kinds of piece that have each (Z105)."""

from delvekit.abilities import Trigger

OWN_NEED = "own_need"
CAGE_TRIGGERS = [
    Trigger(need, f"The pet in the cage has {need} needs to resolve.", ("pet",))
    for need in ("hunger", "poop", "play", "anger", "magic")
]
ARTIFACT_TRIGGERS = [
    Trigger("acquired", "The artifact or the pet is taken from the market."),
    Trigger("before_draw", "Each round, before its owner draws needs."),
    Trigger("care", "Each round, as its owner reveals their needs."),
    Trigger("exhibition", "Its owner is scored in an exhibition that is not final."),
    Trigger("ageing", "Each round, before food spoils."),
]
TRIGGERS = [
    *CAGE_TRIGGERS,
    Trigger("disease", "The pet in the cage has disease needs to resolve.", ("pet",)),
    Trigger(OWN_NEED, "The pet in the cage has one of the set's own needs to resolve.", ("pet",)),
    *ARTIFACT_TRIGGERS,
    Trigger("round_starts", "Each round, once the market is stocked and before groups are formed."),
    Trigger("after_care", "Each round, once all of its owner's needs are resolved."),
    Trigger("wins", "Its owner takes first place in an exhibition, alone or in a tie."),
    Trigger("sold", "Its owner has sold a pet, which is still there to be counted.", ("pet",)),
    Trigger("round_ends", "Each round, once food has spoiled."),
]
SUPPLIES = {"pet": "pet in a cage"}

NEED_MOMENTS = ("hunger", "poop", "play", "anger", "magic", "disease", OWN_NEED)
AFTER_CARE = ("after_care", "exhibition", "wins", "sold")
WITH_CARDS = ("care", *NEED_MOMENTS, *AFTER_CARE)
"""The moments at which need cards lie face up on the pets."""
WHILE_EMPTY = ("round_starts", "before_draw", "care", "after_care", "ageing", "round_ends")
"""The moments that a cage with no pet can have (Z121)."""
PET_BORNE = ("pets", "cages", "add_ons")
GUESTS = ("exhibitions", "customers")
"""The pieces that are in play for one round, and for every player."""


def moments_of(kind: str, is_final: bool = False) -> list[str]:
    if is_final:
        return ["exhibition", "wins"]
    is_taken = kind in ("artifacts", "pets")
    return [each.name for each in TRIGGERS if is_taken or each.name != "acquired"]
