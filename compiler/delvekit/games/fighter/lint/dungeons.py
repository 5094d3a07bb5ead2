"""Why a dungeon cannot be set up."""

from collections import Counter
from collections.abc import Iterator

from delvekit.abilities import Problem
from delvekit.diagnostics import FieldPath, UsageError, several
from delvekit.games.fighter.lint.boards import board_errors, is_sound
from delvekit.games.fighter.pieces import LEVELS
from delvekit.games.fighter.setup import Plan


def refuse_faulty(plan: Plan) -> None:
    name = plan.dungeon["name"]
    for shortage in shortages(plan):
        raise UsageError(f"{name} cannot be set up. {shortage.message} {shortage.hint}")
    for board in plan.boards():
        for fault in board_errors(board):
            raise UsageError(f"{board.name} cannot be played. {fault.message} {fault.hint}")


def shortages(plan: Plan) -> Iterator[Problem]:
    found = [*_tower_shortages(plan), *_board_shortages(plan)]
    yield from found
    if not found and all(is_sound(board) for board in plan.boards()):
        last = plan.tower()[-1].pile
        monsters, rooms = sum(plan.sizes) + last.supply - last.size, plan.longest_route()
        if monsters < rooms:  # F21
            message = (
                f"Its longest route has {rooms} rooms, and the tower and the unused level IV "
                f"monsters come to {monsters}."
            )
            hint = "Make the tower taller, add level 4 monsters, or shorten the route."
            yield Problem(_field(plan, "tower"), "tower-short", message, hint)
    for kind, supply in (("boss", plan.bosses().supply), ("target", plan.pack.of("targets"))):
        if not supply:
            hint = f"Add a {kind}, or `uses: [base]`."
            yield Problem((), "missing-piece", f"There is no {kind} for it.", hint)


def _field(plan: Plan, name: str) -> FieldPath:
    written = [key for key in (name, "difficulty") if key in plan.dungeon]
    return (written[0],)


def _tower_shortages(plan: Plan) -> Iterator[Problem]:
    for id, wanted in plan.named.items():
        yield from _overused(plan, "monsters", id, wanted)
    for level, size, tier in zip(LEVELS, plan.sizes, plan.tower(), strict=True):
        if len(tier.named) > size:
            named = several(len(tier.named), f"level {level} monster")
            message = f"It names {named}, and its tower holds {size}."
            hint = "Name fewer, or make room with `tower`."
            yield Problem(("monsters",), "tower-overfull", message, hint)
        elif tier.pile.supply < tier.pile.size:
            message = (
                f"Its tower needs {several(size, f'level {level} monster')}, "
                f"and it can draw {tier.pile.supply + len(tier.named)}."
            )
            hint = "Add monsters or raise their `count`, use `base`, or set a smaller `tower`."
            yield Problem(_field(plan, "tower"), "tower-short", message, hint)


def _board_shortages(plan: Plan) -> Iterator[Problem]:
    for id, wanted in Counter(id for id, _ in plan.named_maps).items():
        yield from _overused(plan, "maps", id, wanted)
    for id, wanted in plan.named_backs.items():
        wanted += plan.dungeon.get("boss_board") == id
        overused = _overused(plan, "boss_boards", id, wanted)
        yield from (problem._replace(field=("maps",)) for problem in overused)
    for at, placed in enumerate(plan.route):
        piece = plan.pack.piece(placed.kind, placed.id)
        if placed.kind != "maps" and "reverse" not in piece:
            message, hint = f"{piece['name']} has no reverse.", "Give it a map as its `reverse`."
            yield Problem(("maps", at, "back_of"), "no-reverse", message, hint)
        elif placed.reverse and "reverse" not in piece:
            message, hint = f"{piece['name']} has no reverse.", "Leave `side` out."
            yield Problem(("maps", at, "side"), "no-reverse", message, hint)
    if (supply := plan.spare_maps()) < plan.drawn_maps:
        message = f"It needs {several(plan.drawn_maps, 'map')}, and it can draw {supply}."
        hint = "Add maps, use `base`, or say how many with `maps`."
        yield Problem(("maps",) * ("maps" in plan.dungeon), "missing-piece", message, hint)
    if not plan.boss_boards().supply:
        hint = "Add one under `boss_boards`, or `uses: [base]`."
        yield Problem((), "missing-piece", "There is no boss board for it.", hint)


def _overused(plan: Plan, kind: str, id: str, wanted: int) -> Iterator[Problem]:
    piece = plan.pack.piece(kind, id)
    if wanted > piece["count"]:
        copies = several(piece["count"], "copy", "copies")
        message = f"It names {piece['name']} {wanted} times, and the set has {copies}."
        hint = f"Give {piece['name']} `count: {wanted}`."
        yield Problem((kind,), "named-too-often", message, hint)
