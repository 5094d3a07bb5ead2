"""Encounters, boxes and campaign sheets that cannot be as they are written."""

from collections.abc import Iterable, Iterator

from delvekit.abilities import Problem
from delvekit.games.onedeck.pieces import Encounter, Printed, Talent
from delvekit.games.onedeck.state import ANY, COLORS, HEROIC, SIDES
from delvekit.games.onedeck.words import VOCABULARY
from delvekit.games.onedeck.words.nouns import box_label
from delvekit.pack import Pack, Piece

MOST_EXACT = 24
MOST_SLOTS = 20
"""The most that a row of the campaign sheet holds."""


def encounter_problems(pack: Pack, piece: Piece) -> Iterator[Problem]:
    if "boxes" in piece and "options" in piece:
        message = "It has both `boxes` and `options`."
        yield Problem(
            ("options",), "combat-or-peril", message, "A combat has boxes; a peril has options."
        )
    elif not ("boxes" in piece or "options" in piece or piece.get("owned")):
        message = "It has neither `boxes` nor `options`."
        yield Problem(
            (), "combat-or-peril", message, "Give a combat its boxes, or a peril two options."
        )
    if "skill" in piece and "potion" in piece:
        message = "It has both a skill and a potion, and the card has one strip for them."
        yield Problem(("potion",), "skill-or-potion", message, "Keep one of the two.")
    elif not ("skill" in piece or "potion" in piece or piece.get("owned")):
        message = "It has neither a skill nor a potion, so it is only ever an item or XP."
        yield Problem((), "no-skill-or-potion", message, "Add a `skill` or a `potion`.", "warning")
    if "boxes" in piece or "options" in piece:
        card = Encounter(pack, VOCABULARY, piece)
        yield from box_problems(pack, card.boxes + [option.printed for option in card.options])


def box_problems(
    pack: Pack, boxes: Iterable[Printed], no_heroic: bool = False
) -> Iterator[Problem]:
    supply = pack.figures["dice"]
    for printed in boxes:
        box, number = printed.box, _least(printed)
        colors = [*(COLORS if box.color == ANY else [box.color])]
        colors += [HEROIC] * (not (no_heroic and box.skulls))
        dice = sum(supply[color] for color in colors)
        if why := _unmet_need(printed, dice):
            yield Problem(printed.field, "uncoverable-box", *why)
        elif not box.wide and number > SIDES:
            message = f"No die can cover {box.color} {number}: a small box takes one die."
            hint = f"Lower it to {SIDES} or less, or add `wide: true`."
            yield Problem(printed.field, "uncoverable-box", message, hint)
        elif number > dice * SIDES:
            message = f"No dice can cover {box.color} {number}: the supply has {dice} that match."
            hint = f"All sixes, they make {dice * SIDES}."
            yield Problem(printed.field, "uncoverable-box", message, hint)
        elif not box.wide and printed.amount.per and _most(pack, printed) > SIDES:
            message = f"This small box can grow past {SIDES}, and then no die can cover it."
            yield Problem(
                printed.field, "box-outgrows-dice", message, "Add `wide: true`.", "warning"
            )


def _unmet_need(printed: Printed, dice: int) -> tuple[str, str] | None:
    box = printed.box
    if not box.needs:
        return None
    if printed.amount.per:
        return "A box that `needs` something takes a plain number.", "Write a number."
    if box.wide and box.needs != "exact":
        return f"A wide box takes a total, so it cannot need `{box.needs}`.", "Remove `wide`."
    if box.wide and box.number > MOST_EXACT:
        return f"An exact total is {MOST_EXACT} at the most.", "Lower it, or remove `needs`."
    if not any(len(hand) <= dice for hand in box.hands()):
        hint = "Its number is the least that each die must show. Lower it."
        return f"No dice can cover {box_label(box)}.", hint
    return None


def _least(printed: Printed) -> int:
    return printed.plus + printed.amount.times * (printed.counted != "wound")


def _most(pack: Pack, printed: Printed) -> int:
    figures = pack.figures
    most = {
        "open_door": figures["doors"],
        "floor": figures["floors"],
        "level": len(figures["levels"]),
    }
    return printed.plus + printed.amount.times * int(most.get(printed.counted, SIDES))


def campaign_problems(pack: Pack, piece: Piece) -> Iterator[Problem]:
    seen = set()
    for at, talent in enumerate(map(Talent, piece.get("talents", ()))):
        if talent.key in seen:
            message = f"Two talents are named {talent.name}, and marks are kept by name."
            yield Problem(("talents", at, "name"), "bad-talent", message, "Rename one.")
        seen.add(talent.key)
        if not 1 <= sum(talent.slots) <= MOST_SLOTS:
            message = f"{talent.name} has {sum(talent.slots)} slots."
            hint = f"Give it from 1 to {MOST_SLOTS}; 6 to 14 is usual."
            yield Problem(("talents", at, "slots"), "bad-talent", message, hint)
