"""Setting up (P13 to P18): who plays whom, a dungeon's encounters, and the piles that fill them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from delvekit.diagnostics import FieldPath, UsageError, several
from delvekit.engine import Pile, Setup, build_pile
from delvekit.engine.choices import (
    party_size,
    pick_dungeon,
    pick_party,
    players_given,
    skill_of_each,
)
from delvekit.games.party.pieces import Level, drawn_from
from delvekit.pack import Pack, Piece
from delvekit.phrases import phrase

STACKED = {"rooms": "room", "monsters": "monster", "treasures": "treasure"}
"""The kinds in an encounter, in the order in which they are revealed."""

RANDOM = "random"
"""As a dungeon's name, when no dungeon has it: draw one."""
MOST_CHARACTERS = 100


@dataclass(frozen=True)
class Encounter:
    level: Level
    picked: Mapping[str, str]
    """The hand-picked coasters' ids, by kind. The others are drawn."""
    field: FieldPath
    escorts: tuple[str, ...] = ()
    """The monsters that start beside its own. They are set aside, and leave the piles alone."""


def level_name(level: Level) -> str:
    return phrase("Boss") if level == "boss" else phrase("Level {n}", n=level)


def pile_name(kind: str, level: Level) -> str:
    """Treasures have no level (P6)."""
    return kind if kind == "treasures" else f"{kind} {level}"


def encounters_of(dungeon: Piece) -> list[Encounter]:
    """From level 1 upward, the Boss last."""
    found = []
    for at, level in enumerate(dungeon["levels"]):
        if isinstance(level, int):
            found += [Encounter(at + 1, {}, ("levels", at))] * level
        else:
            found += [
                Encounter(at + 1, _picked(written), ("levels", at, place), _escorts(written))
                for place, written in enumerate(level)
            ]
    boss = dungeon["boss"]
    return [*found, Encounter("boss", _picked(boss), ("boss",), _escorts(boss))]


def _escorts(written: Piece) -> tuple[str, ...]:
    return tuple(written.get("with", ()))


def _picked(written: Mapping[str, str]) -> dict[str, str]:
    return {kind: written[key] for kind, key in STACKED.items() if key in written}


def reserved_by(dungeon: Piece) -> dict[str, Counter[str]]:
    """The copies of each kind that the dungeon names."""
    encounters = encounters_of(dungeon)
    return {
        kind: Counter(each.picked[kind] for each in encounters if kind in each.picked)
        for kind in STACKED
    }


def piles_of(pack: Pack, dungeon: Piece) -> dict[tuple[str, Level], Pile]:
    """A pile for each kind and level that is drawn from. The treasures' level is 0."""
    reserved = reserved_by(dungeon)
    wanted: Counter[tuple[str, Level]] = Counter(
        (kind, 0 if kind == "treasures" else encounter.level)
        for encounter in encounters_of(dungeon)
        for kind in STACKED
        if kind not in encounter.picked
    )
    return {
        (kind, level): build_pile(
            pack,
            kind,
            (p for p in drawn_from(pack, kind) if p.get("level", 0) == level),
            size,
            dungeon["draw"],
            reserved[kind],
        )
        for (kind, level), size in wanted.items()
    }


def is_playable(dungeon: Piece) -> bool:
    """An owned dungeon may be only a name."""
    return "levels" in dungeon and "boss" in dungeon


def coaster_noun(kind: str, level: Level) -> str:
    """For messages."""
    return f"Boss {STACKED[kind]}" if level == "boss" else f"level {level} {STACKED[kind]}"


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
            noun = coaster_noun(kind, level) if level else STACKED[kind]
            field: FieldPath = ("levels",)
            if level:
                field = ("boss",) if isinstance(level, str) else ("levels", level - 1)
            left = f"only {pile.supply} can" if pile.supply else "none can"
            message = f"It needs {several(pile.size, noun)}, and {left} be drawn."
            more = "add `uses: [base]`" if isinstance(dungeon["draw"], str) else "add to `draw`"
            hint = f"Write {pile.size - pile.supply} more, raise a `count`, or {more}."
            yield field, message, hint


def playable_dungeons(pack: Pack) -> list[Piece]:
    """A used set's dungeon may have lost its coasters to `without`."""
    return [d for d in pack.of("dungeons") if is_playable(d) and not any(shortages(pack, d))]


def settle_setup(pack: Pack, setup: Setup) -> Setup:
    dungeon: Piece = {}
    playable = playable_dungeons(pack)
    if setup.dungeon is None and playable:
        dungeon = playable[0]
    elif not (setup.dungeon == RANDOM and playable and not pack.find("dungeons", RANDOM)):
        dungeon = pick_dungeon(pack, setup.dungeon)
        if not is_playable(dungeon):
            raise UsageError(f"{dungeon['name']} needs its `levels` and `boss` to be played.")
        for _, message, hint in shortages(pack, dungeon):  # P18
            raise UsageError(f"{dungeon['name']} cannot be set up. {message} {hint}")
    players = players_given(setup)
    size = party_size(pack.figures["characters_each"], players or 1)
    party = pick_party(pack, "characters", setup.party or dungeon.get("party", ()), size)
    players = players or len(party)
    if players > len(party):
        raise UsageError(
            f"{players} players need a character each, and the party has {len(party)}. "
            "Name more with --party; one character may be named twice."
        )
    if len(party) > MOST_CHARACTERS:
        raise UsageError(f"A party has at most {MOST_CHARACTERS} characters.")
    skill = skill_of_each(setup.skill, players)
    return replace(setup, dungeon=dungeon.get("id"), party=party, players=players, skill=skill)
