"""Dungeons that cannot be played, or whose deck is too thin for them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate

from delvekit.abilities import Problem
from delvekit.diagnostics import FieldPath, several
from delvekit.engine import draw_faults
from delvekit.games.onedeck.lint.cards import box_problems
from delvekit.games.onedeck.pieces import (
    SIDES_OF_A_HERO,
    Boss,
    Dungeon,
    Encounter,
    Power,
    is_playable,
)
from delvekit.games.onedeck.setup import deck_of
from delvekit.games.onedeck.words import VOCABULARY
from delvekit.games.onedeck.words.health_and_time import SpendTime
from delvekit.games.onedeck.words.standing import Doors
from delvekit.pack import Pack, Piece, Source


def dungeon_problems(pack: Pack, piece: Piece) -> Iterator[Problem]:
    if not is_playable(piece):
        return
    for side in SIDES_OF_A_HERO:
        dungeon = Dungeon(VOCABULARY, piece, side)
        if len(dungeon.floors) != pack.figures["floors"]:
            message = (
                f"It has {several(len(dungeon.floors), 'floor')}, not {pack.figures['floors']}."
            )
            hint = "Write `{}` for a floor that adds nothing, or change `figures.floors`."
            yield Problem(dungeon.floors_field, "floor-count", message, hint)
        for floor in dungeon.floors:
            yield from box_problems(pack, floor.boxes["combat"] + floor.boxes["peril"])
        yield from _boss_problems(pack, dungeon.boss)
    if not any(draw_faults(pack, piece, ["encounters"])):
        yield from _deck(pack, piece)


def form_problems(pack: Pack, piece: Piece) -> Iterator[Problem]:
    return _boss_problems(pack, Boss(VOCABULARY, piece, Source("bosses", piece["id"], ())))


def _boss_problems(pack: Pack, boss: Boss) -> Iterator[Problem]:
    words = [word for power in boss.powers for word in power.ability.steps.verbs]
    no_heroic = any(word.name == "skulls" and word.value == "no_heroic" for word in words)
    yield from box_problems(pack, boss.boxes, no_heroic)
    if not any(printed.box.skulls for printed in boss.boxes):
        message = f"None of {boss.name}'s boxes has a skull, so it can never be wounded."
        hint = "Add `skulls: 1` to some boxes."
        yield Problem((*boss.field, "boxes"), "no-skull", message, hint)
    if boss.reverse and pack.piece("bosses", boss.reverse).get("reverse"):
        message = "The form on its back has a `reverse` too, and a card has only two sides."
        yield Problem((*boss.field, "reverse"), "three-sides", message, "Keep one `reverse`.")


def _deck(pack: Pack, piece: Piece) -> Iterator[Problem]:
    named, pile = deck_of(pack, piece)
    for id, copies in Counter(named).items():
        card = pack.piece("encounters", id)
        if copies > card["count"]:
            message = f"It names {card['name']} {copies} times, and the set has {card['count']}."
            at = ("encounters", len(named) - 1 - named[::-1].index(id))
            yield Problem(at, "too-few-copies", message, "Raise that card's `count`.")
    size = len(named) + pile.size
    hint = "Add encounters or raise their `count`, or borrow some with `uses: [base]`."
    field: FieldPath = () if isinstance(piece["draw"], str) else ("draw",)
    faced = min(
        (faced_by_floor(pack, Dungeon(VOCABULARY, piece, s), size) for s in SIDES_OF_A_HERO),
        key=sum,
    )
    if not size:
        yield Problem(field, "empty-deck", "It has no encounters to make a deck of.", hint)
    elif min(faced) < pack.figures["doors"]:
        floor = faced.index(min(faced))
        message = (
            f"Its deck of {size} is too thin for its floors: a party that faces every door and "
            f"loses no time meets only {several(faced[floor], 'card')} on floor {floor + 1}."
        )
        yield Problem(field, "thin-deck", message, hint, "warning")
    else:
        cards = Counter(named) + pile.pool()
        worth = [
            Encounter(pack, VOCABULARY, pack.piece("encounters", id)).xp for id in cards.elements()
        ]
        best = sum(sorted(worth, reverse=True)[: sum(faced)])
        prices = accumulate(level["xp"] for level in pack.figures["levels"][:-1])
        for level, price in enumerate(prices, 2):
            if price > best:
                message = (
                    f"Level {level} is out of reach: it takes {price} XP in all, and the best "
                    f"{sum(faced)} cards, as many as a party can face, are worth {best}."
                )
                hint = "Raise the cards' `xp`, or lower the `xp` in `figures.levels`."
                yield Problem(field, "level-out-of-reach", message, hint, "warning")
                break


def _sure_time(powers: Iterable[Power], when: str) -> int:
    """The time that these effects take at a trigger, whatever the players do."""
    sure = [p.ability for p in powers if p.ability.when == when and not p.ability.test.conditions]
    steps = [verb for ability in sure if ability.limit == "always" for verb in ability.steps.verbs]
    return sum(
        verb.amount.times if verb.amount.is_fixed or verb.amount.per else verb.amount.guess()
        for verb in steps
        if isinstance(verb, SpendTime)
    )


def faced_by_floor(pack: Pack, dungeon: Dungeon, size: int) -> list[int]:
    """The cards met on each floor by a party that faces every door, and wastes no time."""
    faced: list[int] = []
    for number in range(1, len(dungeon.floors) + 1):
        powers = [power for floor in dungeon.floors[:number] for power in floor.powers]
        verbs = [verb for power in powers for verb in power.ability.steps.verbs]
        room = [
            pack.figures["doors"],
            *(max(1, v.amount.guess()) for v in verbs if isinstance(v, Doors)),
        ][-1]
        turn = pack.figures["turn_time"] + _sure_time(powers, "turn_starts")
        deck, met = size - sum(faced) - _sure_time(powers, "floor_starts"), 0
        while deck > turn:
            doors = min(room, deck - turn)
            deck -= turn + doors + _sure_time(powers, "explores") + doors * turn
            met += doors
        faced.append(met)
    return faced
