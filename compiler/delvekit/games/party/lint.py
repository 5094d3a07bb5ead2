"""What makes a Dungeon Party set illegal, or unlikely to be what its designer meant."""

from collections.abc import Iterator

from delvekit.abilities import ability_faults
from delvekit.abilities.english import a, several, title
from delvekit.diagnostics import Fault, FieldPath, Severity, series
from delvekit.engine import draw_faults
from delvekit.games.party.coasters import all_abilities
from delvekit.games.party.idle_steps import idle_steps
from delvekit.games.party.plan import (
    STACKED,
    Level,
    encounters_of,
    is_playable,
    level_name,
    piles_of,
    reserved_by,
)
from delvekit.games.party.words import VOCABULARY, PartyAbility
from delvekit.games.party.words.fighting import Become, Heal
from delvekit.pack import Pack, Piece


def lint(pack: Pack) -> Iterator[Fault]:
    abilities = list(all_abilities(pack))
    yield from ability_faults(pack, VOCABULARY, abilities, alone=("monsters", "rooms", "dungeons"))
    yield from _monster_powers(pack, abilities)
    yield from idle_steps(pack, abilities)
    for dungeon in filter(is_playable, pack.own("dungeons")):
        unknown = list(draw_faults(pack, dungeon, list(STACKED)))
        yield from unknown
        yield from _size(pack, dungeon)
        yield from _picks(pack, dungeon)
        if not unknown:
            yield from _supply(pack, dungeon)
    yield from _unusable_treasures(pack)


def _fault(
    dungeon: Piece, field: FieldPath, severity: Severity, code: str, message: str, hint: str
) -> Fault:
    return Fault("dungeons", dungeon["id"], field, severity, code, message, hint)


def _size(pack: Pack, dungeon: Piece) -> Iterator[Fault]:
    """The table of levels and encounters (P20). The Boss is an encounter, not a level."""
    table, leeway = pack.figures["difficulties"], pack.figures["encounter_leeway"]
    levels, encounters = len(dungeon["levels"]), len(encounters_of(dungeon))
    nearest = min(
        table,
        key=lambda name: (
            abs(table[name]["levels"] - levels),
            abs(table[name]["encounters"] - encounters),
        ),
    )
    declared = dungeon.get("difficulty")
    if declared is None:
        row = table[nearest]
        message = (
            f"With {several(levels, 'level')} and {encounters} encounters it is nearest to "
            f"{nearest} ({row['levels']} levels, about {row['encounters']} encounters)."
        )
        hint = f"Add `difficulty: {nearest}` to print that on it, and to have it checked."
        yield _fault(dungeon, ("levels",), "note", "nearest-difficulty", message, hint)
        return
    row = table[declared]
    instead = f", or declare `difficulty: {nearest}`" if nearest != declared else ""
    if levels != row["levels"]:
        message = f"It has {several(levels, 'level')}; {a(declared)} dungeon has {row['levels']}."
        hint = f"Give it {row['levels']} levels{instead}."
        yield _fault(dungeon, ("levels",), "warning", "difficulty-levels", message, hint)
    if abs(encounters - row["encounters"]) > leeway:
        message = (
            f"It has {encounters} encounters with the Boss; "
            f"{a(declared)} dungeon has about {row['encounters']}."
        )
        hint = (
            f"Give it from {row['encounters'] - leeway} to {row['encounters'] + leeway}{instead}."
        )
        yield _fault(dungeon, ("levels",), "warning", "difficulty-encounters", message, hint)


def _picks(pack: Pack, dungeon: Piece) -> Iterator[Fault]:
    for encounter in encounters_of(dungeon):
        for kind, id in encounter.picked.items():
            piece, field = pack.piece(kind, id), (*encounter.field, STACKED[kind])
            level = piece.get("level", encounter.level)
            if level == encounter.level:
                continue
            if encounter.level == "boss" and kind == "monsters":
                bosses = [m["id"] for m in pack.of(kind) if m.get("level") == "boss"][:4]
                others = f", or name {series(bosses, 'or')}" if bosses else ""
                message = f"Its Boss, {piece['name']}, is a level {level} monster."
                hint = f"Give {piece['name']} `level: boss`{others}."
                yield _fault(dungeon, field, "error", "not-a-boss", message, hint)
            else:
                message = (
                    f"{piece['name']} is {_a_coaster(kind, level)}, picked where "
                    f"{_a_coaster(kind, encounter.level)} belongs."
                )
                hint = "Its back will give it away. Move it, or change its level."
                yield _fault(dungeon, field, "warning", "wrong-level", message, hint)


def _a_coaster(kind: str, level: Level) -> str:
    return f"a {level_name(level).replace('Level', 'level')} {STACKED[kind]}"


def shortages(pack: Pack, dungeon: Piece) -> Iterator[tuple[FieldPath, str, str]]:
    """Draws are without replacement (P18): where, what is short, and what would help."""
    encounters = encounters_of(dungeon)
    for kind, reserved in reserved_by(dungeon).items():
        for id, copies in reserved.items():
            piece = pack.piece(kind, id)
            if copies > piece["count"]:
                last = [each for each in encounters if each.picked.get(kind) == id][-1]
                message = f"It picks {piece['name']} {copies} times, from {piece['count']}."
                hint = f"Give {piece['name']} `count: {copies}`, or pick another."
                yield (*last.field, STACKED[kind]), message, hint
    for (kind, level), pile in piles_of(pack, dungeon).items():
        if pile.supply < pile.size:
            noun = _a_coaster(kind, level)[2:] if level else STACKED[kind]
            field: FieldPath = ("levels",)
            if level:
                field = ("boss",) if isinstance(level, str) else ("levels", level - 1)
            left = f"only {pile.supply} can" if pile.supply else "none can"
            message = f"It needs {several(pile.size, noun)}, and {left} be drawn."
            more = "add `uses: [base]`" if isinstance(dungeon["draw"], str) else "add to `draw`"
            hint = f"Write {pile.size - pile.supply} more, raise a `count`, or {more}."
            yield field, message, hint


def _supply(pack: Pack, dungeon: Piece) -> Iterator[Fault]:
    for field, message, hint in shortages(pack, dungeon):
        yield _fault(dungeon, field, "error", "too-few-coasters", message, hint)


def _monster_powers(pack: Pack, abilities: list[PartyAbility]) -> Iterator[Fault]:
    powers = [ability for ability in abilities if ability.source.kind == "monsters"]
    for ability in powers:
        kind, id, field = ability.source
        if ability.when == "room_entered" and pack.is_own(pack.piece(kind, id)):
            message = "A monster is still face down at `room_entered`."
            hint = "Use `when: battle_starts`."
            yield Fault(kind, id, (*field, "when"), "error", "misplaced-role", message, hint)
    for id, field in _circles(pack, powers, "dies"):
        message = "Dying always brings it back to this form, so it can never be defeated."
        hint = "Let one of its forms stay dead, or give a `heal` a `limit`."
        yield Fault("monsters", id, field, "warning", "trigger-loop", message, hint)
    for id, field in _circles(pack, powers, "battle_starts"):
        message = "Appearing always brings it back to this form, without end."
        hint = "Let one of its forms stay as it is."
        yield Fault("monsters", id, field, "warning", "trigger-loop", message, hint)


def _circles(pack: Pack, powers: list[PartyAbility], when: str) -> Iterator[tuple[str, FieldPath]]:
    """The own monsters that this trigger surely brings back to the same form, and by what step."""
    next_form: dict[str, str] = {}
    fields: dict[str, FieldPath] = {}
    for ability in powers:
        id = ability.source.id
        if ability.when != when or ability.test.conditions or ability.costs:
            continue
        for verb in ability.steps.verbs:
            heals = isinstance(verb, Heal) and verb.target.is_monster(ability)
            heals = heals and when == "dies" and ability.limit == "always"
            if id not in next_form and (
                isinstance(verb, Become) or (heals and type(verb.value) is int)
            ):
                next_form[id], fields[id] = id if heals else verb.value, verb.field
    for start, form in next_form.items():
        seen = {start}
        while form in next_form and form not in seen:
            seen.add(form)
            form = next_form[form]
        if form == start and pack.is_own(pack.piece("monsters", start)):
            yield start, fields[start]


def _unusable_treasures(pack: Pack) -> Iterator[Fault]:
    characters = pack.of("characters")
    # Someone who owns the published game has characters that the set knows nothing about.
    if not characters or any(
        each.get("owned") and (each["origin"] == "box" or "race" not in each or "class" not in each)
        for each in characters
    ):
        return
    words = {each[key] for each in characters for key in ("race", "class")}
    for treasure in pack.own("treasures"):
        only = treasure.get("only")
        if only and words.isdisjoint(only):
            wanted = a(series([title(word) for word in only], "or"))
            message = f"No character can use it: none is {wanted}."
            hint = f"Add such a character, or choose from {series(sorted(words), 'or')}."
            yield Fault(
                "treasures",
                treasure["id"],
                ("only",),
                "warning",
                "unusable-treasure",
                message,
                hint,
            )
