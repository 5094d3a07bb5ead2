"""What makes a Dungeon Fighter set illegal, or unlikely to be what its designer meant."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from delvekit.abilities import Problem, ability_faults, fault_at, own_faults
from delvekit.abilities.effects.hosting import STANDING
from delvekit.diagnostics import Fault, FieldPath, several
from delvekit.engine import draw_faults
from delvekit.games.fighter.lint.boards import board_errors, route_problems
from delvekit.games.fighter.lint.dungeons import shortages
from delvekit.games.fighter.pieces import (
    BOARD_KINDS,
    MONSTERS,
    Board,
    Card,
    Target,
    clashes,
    forms_named,
    sides,
)
from delvekit.games.fighter.setup import DRAWN, Plan
from delvekit.games.fighter.state import COLORS
from delvekit.games.fighter.words import VOCABULARY, all_abilities, cards_of
from delvekit.pack import Pack, Piece
from delvekit.phrases import a


def lint(pack: Pack) -> Iterator[Fault]:
    yield from ability_faults(pack, VOCABULARY.game, all_abilities(pack), alone=MONSTERS)
    for kind in BOARD_KINDS:
        yield from own_faults(pack, kind, partial(_board, kind))
    for kind in MONSTERS:
        yield from own_faults(pack, kind, partial(_monster, kind))
    yield from own_faults(pack, "bosses", _reverse)
    yield from own_faults(pack, "equipment", _equipment)
    yield from own_faults(pack, "targets", _target)
    for dungeon in pack.own("dungeons"):
        yield from _dungeon(pack, dungeon)
    yield from _meetings(pack)


def _board(kind: str, pack: Pack, piece: Piece) -> Iterator[Problem]:
    for board in sides(pack, kind, piece):
        yield from list(board_errors(board)) or route_problems(pack, board)
        for room in board.rooms.values():
            yield from _own_clashes(pack, room.field, room.throws)


def _dungeon(pack: Pack, dungeon: Piece) -> Iterator[Fault]:
    unknown = list(draw_faults(pack, dungeon, DRAWN))
    yield from unknown
    for shortage in () if unknown else shortages(Plan(pack, dungeon)):
        yield fault_at("dungeons", dungeon["id"], shortage)
    for id, wanted in Counter[str](dungeon.get("party", ())).items():
        hero = pack.piece("heroes", id)
        if wanted > hero["count"]:
            sheets = several(hero["count"], "sheet")
            message = f"It names {hero['name']} {wanted} times, and the set has {sheets}."
            hint = f"Give {hero['name']} `count: {wanted}`."
            problem = Problem(("party",), "named-too-often", message, hint)
            yield fault_at("dungeons", dungeon["id"], problem)


def _own_clashes(pack: Pack, field: FieldPath, throws: Sequence[str]) -> Iterator[Problem]:
    for clash in clashes(pack, throws):
        message = f"Its throws cannot be combined: {clash}."
        yield Problem((*field, "throw"), "throws-clash", message, "Drop one of them.")


def _meetings(pack: Pack) -> Iterator[Fault]:
    """A room and a monster that one dungeon can bring together, one of them the set's own."""
    told: set[tuple[str, str, FieldPath]] = set()
    for dungeon in pack.own("dungeons") or pack.of("dungeons"):
        plan = Plan(pack, dungeon)
        ids = [id for tier in plan.tower() for id in (*tier.named, *tier.pile.pool())]
        monsters = [pack.piece("monsters", id) for id in dict.fromkeys(ids)]
        for board in plan.boards():
            for fault in _meetings_on(pack, board, [m for m in monsters if "throw" in m]):
                if (place := (fault.kind, fault.id, fault.field)) not in told:
                    told.add(place)
                    yield fault


def _meetings_on(pack: Pack, board: Board, monsters: Sequence[Piece]) -> Iterator[Fault]:
    hint = "Change one of the throws, or the party will have to call it impossible."
    for room in board.rooms.values():
        if not room.throws or any(clashes(pack, room.throws)):
            continue
        for monster in monsters:
            clash = next(clashes(pack, [*room.throws, *monster["throw"]]), None)
            if clash is None or any(clashes(pack, monster["throw"])):
                continue
            message = f"{monster['name']} can appear in {room.name} ({board.name}), where {clash}."
            problem = Problem(("throw",), "impossible-throw", message, hint, "warning")
            if pack.is_own(monster):
                yield fault_at("monsters", monster["id"], problem)
            elif pack.is_own(board.piece):
                in_room = problem._replace(field=(*room.field, "throw"))
                yield fault_at(board.kind, board.piece["id"], in_room)


def _monster(kind: str, pack: Pack, piece: Piece) -> Iterator[Problem]:
    card = cards_of(pack).get(kind, piece["id"])
    yield from _own_clashes(pack, (), card.throws)
    for ability in card.abilities.values():
        is_sure = ability.limit == "always" and not (ability.costs or ability.test.conditions)
        steps = ability.steps.verbs if is_sure and ability.when == "dies" else []
        if any(v.name == "heal" or (v.name == "become" and v.value == card.id) for v in steps):
            message = f"{card.name} comes back whenever it dies, without end."
            hint = "Give the ability a `limit`, an `if` or counters to `pay`."
            yield Problem(ability.source.field, "endless-loop", message, hint)
    words = (word for ability in card.abilities.values() for word in ability.words())
    bans = [word for word in words if word.name == "ban"]
    is_endless = any(
        ban.value == "thrown" and ban.ability.limit == "always" and not ban.ability.costs
        for ban in bans
        if not ban.ability.uses("counter")
    )
    if is_endless or {ban.value for ban in bans} >= set(COLORS):
        message = "It can ban all three hero dice, and then only white dice can be thrown."
        hint = "Leave the party one colour."
        yield Problem(("abilities",), "no-dice-left", message, hint, "warning")


def _reverse(pack: Pack, boss: Piece) -> Iterator[Problem]:
    if "reverse" not in boss:
        return
    back, field = pack.piece("bosses", boss["reverse"]), ("reverse",)
    if "reverse" in back:
        message = f"{back['name']} cannot be its back, and have a back of its own."
        hint = "Give `reverse` to the first form alone. The second can still `become` the first."
        yield Problem(field, "two-backs", message, hint)
    elif back["owned"] or boss["owned"]:
        message = "An owned card is not printed, so it cannot share a card with another."
        yield Problem(field, "two-backs", message, "Leave out `reverse`.")
    elif back["id"] not in forms_named(boss.get("abilities")):
        message = f"Nothing turns it over to {back['name']}."
        hint = f"Give it an ability such as `{{when: dies, do: {{become: {back['id']}}}}}`."
        yield Problem(field, "does-nothing", message, hint, "warning")


def _equipment(pack: Pack, piece: Piece) -> Iterator[Problem]:
    card = cards_of(pack).get("equipment", piece["id"])
    kind = card.slot
    yield from _own_clashes(pack, (), card.throws)
    for field, message, hint in _weapon_slips(card, piece):
        yield Problem((field,), "weapon-fields", message, hint)
    is_armed = card.is_weapon or "damage" in piece or "throw" in piece
    if not (is_armed or piece.get("abilities") or piece["owned"]):
        yield Problem(("kind",), "no-effect", "It does nothing.", "Give it `abilities`.", "warning")
    for ability in card.abilities.values():
        if card.single_use and ability.when == STANDING:
            message = "A standing effect is never used, so the card would never be used up."
            hint = "Put it under `do`, with `until`."
            yield Problem(ability.source.field, "misplaced-verb", message, hint)
        refills = any(verb.counters() for verb in ability.verbs())
        runs_down = ability.uses("counters") and not refills
        is_free = ability.limit == "always" and not (card.single_use or runs_down)
        if is_free and ability.when == "any_time":
            message = "It could be used at any time, over and over."
            hint = "Make the card `single_use: true`, or give the ability a `limit`."
            yield Problem(ability.source.field, "endless-ability", message, hint)
    heroes = cards_of(pack).of("heroes")
    if heroes and not any(hero.slots[kind] for hero in heroes):
        message = f"No hero can carry it: none has {a(kind)} slot."
        hint = f"Give a hero `slots: {{{kind}: 1}}`, or make it another kind."
        yield Problem(("kind",), "uncarriable", message, hint, "warning")
    if card.price > (gold := pack.figures["supply"]["gold"]):
        message = f"It costs {card.price} gold, and the supply holds {gold}."
        yield Problem(("price",), "unaffordable", message, "Lower its price.", "warning")


def _weapon_slips(card: Card, piece: Piece) -> Iterator[tuple[str, str, str]]:
    """A weapon is reusable, and adds damage in exchange for a special throw (F36)."""
    if not card.is_weapon:
        hint = "Make it `kind: weapon`, or give it an ability such as `do: {add_damage: 1}`."
        for field in ("damage", "throw"):
            if field in piece:
                yield field, f"Only a weapon has `{field}`.", hint
        return
    missing = [f"`{key}`" for key in ("damage", "throw") if key not in piece]
    if missing and not piece["owned"]:
        hint = "A weapon adds damage in exchange for a special throw."
        yield "kind", f"A weapon needs {' and '.join(missing)}.", hint
    if card.single_use:
        yield "single_use", "A weapon is never used up.", "Make it an item that adds damage."


def _target(pack: Pack, piece: Piece) -> Iterator[Problem]:
    target = Target(pack, piece)
    data, rings = target.piece, len(target.piece["rings"])

    for group in ("rings", "spots"):
        for at, section in enumerate(data.get(group, ())):
            if section["value"] >= target.bullseye:
                message = f"A section is worth {section['value']}, the bullseye {target.bullseye}."
                hint = "The bullseye must be worth the most."
                yield Problem((group, at, "value"), "bad-target", message, hint)
    if not any(target.shares.values()):
        hint = "Give some section `odds` above 0."
        yield Problem(("rings",), "bad-target", "All its odds are 0.", hint)
    marks: list[tuple[FieldPath, Piece]] = [
        ((k,), data[k]) for k in ("holes", "bones") if k in data
    ]
    marks += [(("spots", at), spots) for at, spots in enumerate(data.get("spots", ()))]
    for field, mark in marks:
        if mark["ring"] > rings:
            message = f"There is no ring {mark['ring']}: it has {several(rings, 'ring')}."
            hint = "Count the rings from the outside, from 1."
            yield Problem((*field, "ring"), "bad-target", message, hint)
