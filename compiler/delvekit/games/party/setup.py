"""Setting up (P13 to P18): who plays whom, a dungeon's encounters, and the piles that fill them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from delvekit.abilities.language.filters import Filter
from delvekit.diagnostics import FieldPath, UsageError, several
from delvekit.engine import Pile, Setup, build_pile
from delvekit.engine.choices import (
    named,
    party_size,
    pick_dungeon,
    pick_party,
    players_given,
    skill_of_each,
)
from delvekit.engine.codec import decode, encode
from delvekit.games.party.pieces import Level, drawn_from, gate_key
from delvekit.games.party.state import Record, Stop
from delvekit.pack import Pack, Piece
from delvekit.phrases import phrase

STACKED = {"rooms": "room", "monsters": "monster", "treasures": "treasure"}
"""The kinds in an encounter, in the order in which they are revealed."""

RANDOM = "random"
"""As a dungeon's name, when no dungeon has it: draw one."""
MOST_CHARACTERS = 100
_PRINTED_ON = {"treasures": "treasures", "curses": "rooms"}


@dataclass(frozen=True)
class Encounter:
    level: Level
    picked: Mapping[str, str]
    """The hand-picked coasters' ids, by kind. The others are drawn."""
    field: FieldPath
    escorts: tuple[str, ...] = ()
    """The monsters that start beside its own. They are set aside, and leave the piles alone."""
    skips: tuple[str, ...] = ()
    """What it goes without: its `monster`, its `treasure`, its room's `trap` or `curse`."""
    gates: tuple[str, ...] = ()
    """The `if`s that must hold for it to be entered."""
    is_added: bool = False
    """An ability made it, from spare coasters."""

    def draws(self, kind: str) -> bool:
        return kind not in self.picked and STACKED[kind] not in self.skips


def level_name(level: Level) -> str:
    return phrase("Boss") if level == "boss" else phrase("Level {n}", n=level)


def pile_name(kind: str, level: Level) -> str:
    """Treasures have no level (P6)."""
    return kind if kind == "treasures" else f"{kind} {level}"


def encounters_of(dungeon: Piece) -> list[Encounter]:
    """From level 1 upward, the Boss last."""
    boss = dungeon["boss"]
    last = Encounter("boss", _picked(boss), ("boss",), tuple(boss.get("with", ())))
    return [*before_the_boss(dungeon), last]


def before_the_boss(dungeon: Piece) -> list[Encounter]:
    found = []
    for at, level in enumerate(dungeon.get("levels", ())):
        found += _listed(at + 1, level, ("levels", at), ())
    return found


def level_sizes(dungeon: Piece) -> Counter[Level]:
    return Counter([each.level for each in before_the_boss(dungeon)])


def _listed(
    level: int, listed: int | Sequence[Piece], field: FieldPath, gates: tuple[str, ...]
) -> list[Encounter]:
    if isinstance(listed, int):
        return [Encounter(level, {}, field, gates=gates)] * listed
    found = []
    for place, written in enumerate(listed):
        at = (*field, place)
        behind = (*gates, gate_key(at)) if "if" in written else gates
        if "encounters" in written:
            found += _listed(level, written["encounters"], (*at, "encounters"), behind)
        else:
            escorts, skips = tuple(written.get("with", ())), tuple(written.get("skip", ()))
            found.append(Encounter(level, _picked(written), at, escorts, skips, behind))
    return found


def encounter_at(encounters: list[Encounter], stop: Stop) -> Encounter:
    """One of a course that abilities have changed."""
    if stop.at is None:
        return Encounter(stop.level, stop.seen, (), skips=tuple(stop.skips), is_added=True)
    written = encounters[stop.at]
    return replace(written, picked={**written.picked, **stop.seen}) if stop.seen else written


def campaign_of(pack: Pack, dungeon: Piece) -> list[Piece]:
    """The dungeon, its `next` and so on, each once."""
    found = [dungeon]
    while "next" in found[-1]:
        following = pack.find("dungeons", found[-1]["next"])  # `check` tries each dungeon alone.
        if following is None or any(following["id"] == each["id"] for each in found):
            break
        found.append(following)
    return found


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
    reserved = _kept_back(pack, dungeon)
    wanted: Counter[tuple[str, Level]] = Counter(
        (kind, 0 if kind == "treasures" else encounter.level)
        for encounter in encounters_of(dungeon)
        for kind in STACKED
        if encounter.draws(kind)
    )
    return {
        (kind, level): _pile(pack, dungeon, kind, level, size, reserved[kind])
        for (kind, level), size in wanted.items()
    }


def pile_of(pack: Pack, dungeon: Piece, kind: str, level: Level) -> Pile:
    """The coasters of a kind and level, where the stack takes none of them."""
    level = 0 if kind == "treasures" else level
    return _pile(pack, dungeon, kind, level, 0, _kept_back(pack, dungeon)[kind])


def _pile(
    pack: Pack, dungeon: Piece, kind: str, level: Level, size: int, reserved: Counter[str]
) -> Pile:
    pieces = (p for p in drawn_from(pack, kind) if p.get("level", 0) == level)
    return build_pile(pack, kind, pieces, size, _draw(pack, dungeon, kind), reserved)


def draw_filters(dungeon: Piece) -> list[Filter]:
    entries = () if isinstance(dungeon["draw"], str) else dungeon["draw"]
    return [Filter(each, ("draw", at)) for at, each in enumerate(entries) if isinstance(each, dict)]


def _draw(pack: Pack, dungeon: Piece, kind: str) -> str | list[str]:
    """A filter stands for the list of all that it fits (P125)."""
    draw: str | list[str] = dungeon["draw"]
    if isinstance(draw, str):
        return draw
    fitting = [piece["id"] for each in draw_filters(dungeon) for piece in each.among(pack, kind)]
    return [each for each in draw if isinstance(each, str)] + fitting


def _kept_back(pack: Pack, dungeon: Piece) -> dict[str, Counter[str]]:
    """A treasure that a later dungeon names must not be carried off before then (P127)."""
    reserved = reserved_by(dungeon)
    if dungeon.get("keep", {}).get("treasures"):
        for later in filter(is_playable, campaign_of(pack, dungeon)[1:]):
            reserved["treasures"] += reserved_by(later)["treasures"]
    return reserved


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


def playable_dungeons(pack: Pack, only: str | None = None) -> list[Piece]:
    """A used set's dungeon may have lost its coasters to `without`."""
    asked = [d for d in pack.of("dungeons") if only in (None, d["id"])]
    return [d for d in asked if is_playable(d) and not any(shortages(pack, d))]


def read_record(data: Mapping[str, Any] | None) -> dict[str, Any]:
    """A campaign's record, checked; a new one for None."""
    record = Record() if data is None else decode(dict(data), Record, skip_unknown=True)
    return {**(data or {}), **encode(record)}


def _first_of_a_campaign(pack: Pack, playable: list[Piece]) -> Piece:
    later = {each.get("next") for each in playable}
    firsts = [each for each in playable if "next" in each and each["id"] not in later]
    return firsts[0] if firsts else pick_dungeon(pack, None)


def _next_in_campaign(pack: Pack, setup: Setup, playable: list[Piece]) -> Setup:
    """The record says where the party goes next, and who is in it (P126)."""
    try:
        record = decode(setup.carried, Record, skip_unknown=True)
    except ValueError as error:
        raise UsageError(f"That is not the record of a campaign: {error}.") from error
    if record.is_won:
        raise UsageError("That campaign has been won. Name a new file to begin another.")
    if not record.dungeon:
        dungeon = _first_of_a_campaign(pack, playable)
        dungeon = pick_dungeon(pack, setup.dungeon) if setup.dungeon else dungeon
        if "next" not in dungeon:
            raise UsageError(f"{dungeon['name']} has no campaign: it names no `next` dungeon.")
        return replace(setup, dungeon=dungeon["id"])
    dungeon = pick_dungeon(pack, record.dungeon)
    party = pick_party(pack, "characters", record.party, 1)
    if setup.dungeon and pick_dungeon(pack, setup.dungeon) is not dungeon:
        raise UsageError(f"That campaign goes on in {dungeon['name']}. Leave out --dungeon.")
    if setup.party and pick_party(pack, "characters", setup.party, 1) != party:
        raise UsageError("A campaign keeps its party. Leave out --party.")
    for kept in record.kept.values():
        for kind, held in (("treasures", kept.treasures), ("curses", kept.curses)):
            for each in held:
                piece = record.unlisted.get(each.id) or named(pack, _PRINTED_ON[kind], each.id)
                if each.kind != kind or (kind == "curses" and "curse" not in piece):
                    raise UsageError(f"That campaign keeps {each.id} among its {kind}: it is none.")
    players = players_given(setup) or record.players
    return replace(setup, dungeon=dungeon["id"], party=party, players=players)


def _refuse_unplayable(pack: Pack, dungeon: Piece) -> None:
    if not is_playable(dungeon):
        raise UsageError(f"{dungeon['name']} needs its `levels` and `boss` to be played.")
    for _, message, hint in shortages(pack, dungeon):  # P18
        raise UsageError(f"{dungeon['name']} cannot be set up. {message} {hint}")


def settle_setup(pack: Pack, setup: Setup) -> Setup:
    dungeon: Piece = {}
    is_named = setup.dungeon not in (None, RANDOM) and not setup.carried
    playable = [] if is_named else playable_dungeons(pack)
    if setup.carried:
        setup = _next_in_campaign(pack, setup, playable)
    elif setup.dungeon is None and setup.options.get("campaign"):
        setup = replace(setup, dungeon=_first_of_a_campaign(pack, playable)["id"])
    if setup.dungeon is None and playable:
        dungeon = playable[0]
    elif not (setup.dungeon == RANDOM and playable and not pack.find("dungeons", RANDOM)):
        dungeon = pick_dungeon(pack, setup.dungeon)
        _refuse_unplayable(pack, dungeon)
    if setup.options.get("campaign"):
        for first in [dungeon] if dungeon else playable:
            for later in campaign_of(pack, first)[1:]:
                _refuse_unplayable(pack, later)
        is_asked_for = not (setup.carried or pack.options.get("campaign"))
        if dungeon and "next" not in dungeon and is_asked_for:
            raise UsageError(f"{dungeon['name']} has no campaign: it names no `next` dungeon.")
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
