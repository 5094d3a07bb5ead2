"""The form that says which game is played, shared by play and simulation."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from delvekit.api.play import setup_for
from delvekit.diagnostics import UsageError
from delvekit.engine import Setup
from delvekit.games import get_game
from delvekit.pack import Pack, Piece
from delvekit.schemas import game_schema
from delvekit.web.pages import Visit

_MOST_OFFERED = 12


class Choice(NamedTuple):
    name: str
    description: str
    values: list[str]
    standing: str


def setup_of(visit: Visit) -> Setup:
    """A place in the party that is left empty keeps whoever would have stood there."""
    pack = visit.version.pack
    asked: dict[str, Any] = {
        "dungeon": visit.text("dungeon") or None,
        "players": visit.number("players", "The number of players", 1, 100),
        "options": {name: v for name in pack.options if (v := visit.text(f"option.{name}"))},
    }
    usual = setup_for(pack, **asked)
    party = [visit.text(f"party.{at}") or id for at, id in enumerate(usual.party)]
    skill = [_skill(visit, seat, chance) for seat, chance in enumerate(usual.skill)]
    if party != list(usual.party):
        asked |= {"party": party, "players": usual.players}
    return setup_for(pack, **asked, skill=skill)


def _skill(visit: Visit, seat: int, usual: float) -> float:
    percent = visit.number(f"skill.{seat}", "A skill, in percent,", 0, 100)
    return usual if percent is None else percent / 100


def seats_of(visit: Visit, usual: Sequence[str]) -> tuple[str, ...]:
    return tuple(visit.text(f"seat.{seat}") or name for seat, name in enumerate(usual))


def seed_of(visit: Visit) -> int | None:
    return visit.number("seed", "A seed", 0, 2**63 - 1)


def offer(visit: Visit) -> dict[str, Any]:
    """What the form shows, given what has been chosen so far."""
    if visit.version.good is None or get_game(visit.version.pack.game).play is None:
        return {}
    pack, dungeon = visit.version.pack, visit.text("dungeon") or None
    players = visit.text("players")
    counts = _player_counts(pack, dungeon)
    values: dict[str, Any] = {"dungeons": pack.of("dungeons"), "counts": counts, "usual": None}
    try:
        count = int(players) if players in map(str, counts) else None
        usual = setup_for(pack, dungeon=dungeon, players=count)
    except UsageError as error:
        return values | {"unplayable": str(error)}
    return values | {"usual": usual, "roster": _roster(pack, usual), "choices": _choices(pack)}


@lru_cache(maxsize=32)
def _player_counts(pack: Pack, dungeon: str | None) -> list[int]:
    counts = []
    for players in range(1, _MOST_OFFERED + 1):
        with suppress(UsageError):
            counts.append(setup_for(pack, dungeon=dungeon, players=players).players)
    return sorted(set(counts))


def _roster(pack: Pack, usual: Setup) -> dict[str, Piece]:
    """The kind of piece that a party is made of."""
    for pieces in pack.pieces.values():
        by_id = {piece["id"]: piece for piece in pieces}
        if usual.party and by_id.keys() >= set(usual.party):
            return by_id
    return {}


def _has_a_use(pack: Pack, field: str | None) -> bool:
    """An option may be only for sets in which some dungeon has a certain field."""
    return field is None or any(field in dungeon for dungeon in pack.of("dungeons"))


def _choices(pack: Pack) -> list[Choice]:
    schema = game_schema(pack.game)
    described = {name: schema.flat(part) for name, part in schema.options["properties"].items()}
    return [
        Choice(
            name,
            described[name].get("description", ""),
            [str(each).lower() for each in described[name].get("enum", [True, False])],
            str(value).lower(),
        )
        for name, value in pack.options.items()
        if _has_a_use(pack, described[name].get("x-with"))
    ]
