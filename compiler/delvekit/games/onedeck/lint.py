"""What makes a One Deck Dungeon set illegal, or unlikely to be what its designer meant."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate

from delvekit.diagnostics import Fault, FieldPath, Severity
from delvekit.dialect import OneOf, ability_faults, walk
from delvekit.dialect.english import several
from delvekit.engine import draw_faults
from delvekit.games.onedeck.cards import (
    SIDES_OF_A_HERO,
    Dungeon,
    Encounter,
    Power,
    Printed,
    all_powers,
    is_playable,
)
from delvekit.games.onedeck.deck import deck_of
from delvekit.games.onedeck.dice import ANY, COLORS, HEROIC, SIDES
from delvekit.games.onedeck.idle_steps import why_idle
from delvekit.games.onedeck.talents import talent_key
from delvekit.games.onedeck.words import VOCABULARY
from delvekit.games.onedeck.words.triggers import BETWEEN_ENCOUNTERS, RECKONED, foe_of
from delvekit.games.onedeck.words.troubles import SpendTime
from delvekit.pack import Pack, Piece

Found = tuple[FieldPath, Severity, str, str, str]
"""A field, a severity, a code, a message and a hint."""

MOST_SLOTS = 20
"""The most that a row of the campaign sheet holds."""


def lint(pack: Pack) -> Iterator[Fault]:
    powers = list(all_powers(pack))
    abilities = [power.ability for power in powers]
    found = list(ability_faults(pack, VOCABULARY, abilities, alone=("encounters", "dungeons")))
    for power in powers:
        kind, id = power.piece
        if pack.is_own(pack.piece(kind, id)):
            found += [Fault(kind, id, *fault) for fault in _power(power)]
    checks = {"encounters": _encounter, "dungeons": _dungeon, "campaigns": _campaign}
    for kind, check in checks.items():
        for piece in pack.own(kind):
            found += [Fault(kind, piece["id"], *fault) for fault in check(pack, piece)]
    for dungeon in filter(is_playable, pack.own("dungeons")):
        found += draw_faults(pack, dungeon, ["encounters"])
    # Both sides of a dungeon or a hero may share the field at fault.
    return iter(dict.fromkeys(found))


def _power(power: Power) -> Iterator[Found]:
    ability = power.ability
    kind, _, field = ability.source
    when, is_boss = ability.when, foe_of(ability) == "boss"
    at = (*field, "when") if when == ability.data.get("when") else field
    if power.is_heros and when in RECKONED:
        message = f"A {power.role} cannot work at `{when}`: only foes, floors and bosses do."
        yield at, "error", "misplaced-trigger", message, "To soften consequences, use `prevent`."
    elif not power.is_heros and when == "placing":
        message = "Only skills and potions are used at `placing`."
        yield at, "error", "misplaced-trigger", message, "Try `after_roll`."
    elif not power.is_heros and when in BETWEEN_ENCOUNTERS and (is_boss or kind == "encounters"):
        message = f"`{when}` never happens while this foe is being faced."
        yield at, "error", "misplaced-trigger", message, "Try `faced`."
    if when in RECKONED and ability.limit != "always" and not power.is_heros:
        message = f"A rule at `{when}` holds every time, and takes no `limit`."
        yield (*field, "limit"), "error", "misplaced-trigger", message, "Remove the limit."
    for word in walk(ability.words()):
        misplaced = ""
        if isinstance(word, OneOf) and when in RECKONED:
            misplaced = f"Nobody can choose at `{when}`."
        elif word.name in ("skulls", "heal_boss") and not is_boss:
            misplaced = f"`{word.name}` works only on a boss."
        elif word.name in ("no_loot", "doors", "add_door") and is_boss:
            misplaced = f"`{word.name}` does nothing in the boss fight."
        if misplaced:
            yield word.field, "error", "misplaced-verb", misplaced, "Remove it, or move it."
        elif why := why_idle(word, ability):
            message = f"`{word.name}` does nothing here: {why[0]}."
            yield word.field, "warning", "does-nothing", message, why[1]


def _encounter(pack: Pack, piece: Piece) -> Iterator[Found]:
    if "boxes" in piece and "options" in piece:
        message = "It has both `boxes` and `options`."
        yield (
            ("options",),
            "error",
            "combat-or-peril",
            message,
            "A combat has boxes; a peril has options.",
        )
    elif not ("boxes" in piece or "options" in piece or piece.get("owned")):
        message = "It has neither `boxes` nor `options`."
        yield (
            (),
            "error",
            "combat-or-peril",
            message,
            "Give a combat its boxes, or a peril two options.",
        )
    if "skill" in piece and "potion" in piece:
        message = "It has both a skill and a potion, and the card has one strip for them."
        yield ("potion",), "error", "skill-or-potion", message, "Keep one of the two."
    elif not ("skill" in piece or "potion" in piece or piece.get("owned")):
        message = "It has neither a skill nor a potion, so it is only ever an item or XP."
        yield (), "warning", "no-skill-or-potion", message, "Add a `skill` or a `potion`."
    if "boxes" in piece or "options" in piece:
        card = Encounter(pack, piece)
        yield from _boxes(pack, card.boxes + [option.printed for option in card.options])


def _boxes(pack: Pack, boxes: Iterable[Printed], no_heroic: bool = False) -> Iterator[Found]:
    supply = pack.figures["dice"]
    for printed in boxes:
        box, number = printed.box, _least(printed)
        colors = [*(COLORS if box.color == ANY else [box.color])]
        colors += [HEROIC] * (not (no_heroic and box.skulls))
        dice = sum(supply[color] for color in colors)
        if not box.wide and number > SIDES:
            message = f"No die can cover {box.color} {number}: a small box takes one die."
            hint = f"Lower it to {SIDES} or less, or add `wide: true`."
            yield printed.field, "error", "uncoverable-box", message, hint
        elif number > dice * SIDES:
            message = f"No dice can cover {box.color} {number}: the supply has {dice} that match."
            hint = f"All sixes, they make {dice * SIDES}."
            yield printed.field, "error", "uncoverable-box", message, hint
        elif not box.wide and printed.amount.per and _most(pack, printed) > SIDES:
            message = f"This small box can grow past {SIDES}, and then no die can cover it."
            yield printed.field, "warning", "box-outgrows-dice", message, "Add `wide: true`."


def _least(printed: Printed) -> int:
    per = printed.amount.per
    return printed.plus + printed.amount.times * (per is None or per.name != "wound")


def _most(pack: Pack, printed: Printed) -> int:
    assert printed.amount.per is not None
    figures = pack.figures
    most = {
        "open_door": figures["doors"],
        "floor": figures["floors"],
        "level": len(figures["levels"]),
    }
    return printed.plus + printed.amount.times * int(most.get(printed.amount.per.name, SIDES))


def _dungeon(pack: Pack, piece: Piece) -> Iterator[Found]:
    if not is_playable(piece):
        return
    for side in SIDES_OF_A_HERO:
        dungeon = Dungeon(piece, side)
        if len(dungeon.floors) != pack.figures["floors"]:
            message = (
                f"It has {several(len(dungeon.floors), 'floor')}, not {pack.figures['floors']}."
            )
            hint = "Write `{}` for a floor that adds nothing, or change `figures.floors`."
            yield dungeon.floors_field, "error", "floor-count", message, hint
        for floor in dungeon.floors:
            yield from _boxes(pack, floor.boxes["combat"] + floor.boxes["peril"])
        boss = dungeon.boss
        words = [word for power in boss.powers for word in power.ability.steps.verbs]
        no_heroic = any(word.name == "skulls" and word.value == "no_heroic" for word in words)
        yield from _boxes(pack, boss.boxes, no_heroic)
        if not any(printed.box.skulls for printed in boss.boxes):
            message = f"None of {boss.name}'s boxes has a skull, so it can never be wounded."
            hint = "Add `skulls: 1` to some boxes."
            yield (*boss.field, "boxes"), "error", "no-skull", message, hint
    if not any(draw_faults(pack, piece, ["encounters"])):
        yield from _deck(pack, piece)


def _deck(pack: Pack, piece: Piece) -> Iterator[Found]:
    named, pile = deck_of(pack, piece)
    for id, copies in Counter(named).items():
        card = pack.piece("encounters", id)
        if copies > card["count"]:
            message = f"It names {card['name']} {copies} times, and the set has {card['count']}."
            at = ("encounters", len(named) - 1 - named[::-1].index(id))
            yield at, "error", "too-few-copies", message, "Raise that card's `count`."
    size = len(named) + pile.size
    hint = "Add encounters or raise their `count`, or borrow some with `uses: [base]`."
    field: FieldPath = () if isinstance(piece["draw"], str) else ("draw",)
    faced = min((faced_by_floor(pack, Dungeon(piece, s), size) for s in SIDES_OF_A_HERO), key=sum)
    if not size:
        yield field, "error", "empty-deck", "It has no encounters to make a deck of.", hint
    elif min(faced) < pack.figures["doors"]:
        floor = faced.index(min(faced))
        message = (
            f"Its deck of {size} is too thin for its floors: a party that faces every door and "
            f"loses no time meets only {several(faced[floor], 'card')} on floor {floor + 1}."
        )
        yield field, "warning", "thin-deck", message, hint
    else:
        cards = Counter(named) + pile.pool()
        worth = [Encounter(pack, pack.piece("encounters", id)).xp for id in cards.elements()]
        best = sum(sorted(worth, reverse=True)[: sum(faced)])
        prices = accumulate(level["xp"] for level in pack.figures["levels"][:-1])
        for level, price in enumerate(prices, 2):
            if price > best:
                message = (
                    f"Level {level} is out of reach: it takes {price} XP in all, and the best "
                    f"{sum(faced)} cards, as many as a party can face, are worth {best}."
                )
                hint = "Raise the cards' `xp`, or lower the `xp` in `figures.levels`."
                yield field, "warning", "level-out-of-reach", message, hint
                break


def _sure_time(powers: Iterable[Power], when: str) -> int:
    """The time that these effects take at a trigger, whatever the players do."""
    sure = [p.ability for p in powers if p.ability.when == when and not p.ability.test.conditions]
    steps = [verb for ability in sure if ability.limit == "always" for verb in ability.steps.verbs]
    return sum(verb.amount.times for verb in steps if isinstance(verb, SpendTime))


def faced_by_floor(pack: Pack, dungeon: Dungeon, size: int) -> list[int]:
    """The cards met on each floor by a party that faces every door, and wastes no time."""
    faced: list[int] = []
    for number in range(1, len(dungeon.floors) + 1):
        powers = [power for floor in dungeon.floors[:number] for power in floor.powers]
        verbs = [verb for power in powers for verb in power.ability.steps.verbs]
        room = [pack.figures["doors"], *(verb.value for verb in verbs if verb.name == "doors")][-1]
        turn = pack.figures["turn_time"] + _sure_time(powers, "turn_starts")
        deck, met = size - sum(faced) - _sure_time(powers, "floor_starts"), 0
        while deck > turn:
            doors = min(room, deck - turn)
            deck -= turn + doors + _sure_time(powers, "explores") + doors * turn
            met += doors
        faced.append(met)
    return faced


def _campaign(pack: Pack, piece: Piece) -> Iterator[Found]:
    seen = set()
    for at, talent in enumerate(piece.get("talents", ())):
        if talent_key(talent) in seen:
            message = f"Two talents are named {talent['name']}, and marks are kept by name."
            yield ("talents", at, "name"), "error", "bad-talent", message, "Rename one."
        seen.add(talent_key(talent))
        if not 1 <= sum(talent["slots"]) <= MOST_SLOTS:
            message = f"{talent['name']} has {sum(talent['slots'])} slots."
            hint = f"Give it from 1 to {MOST_SLOTS}; 6 to 14 is usual."
            yield ("talents", at, "slots"), "error", "bad-talent", message, hint
