"""Filling in a setup, in the ways that all games share."""

from collections.abc import Sequence
from typing import NamedTuple

from delvekit.diagnostics import UsageError, suggest
from delvekit.engine.rules import Setup
from delvekit.pack import Pack, Piece

DEFAULT_SKILL = 0.4


def named(pack: Pack, kind: str, reference: str) -> Piece:
    piece = pack.find(kind, reference)
    if piece is None:
        hint = suggest(reference, [piece["id"] for piece in pack.of(kind)])
        raise UsageError(f"{pack.name} has no '{reference}' among its {kind}. {hint}".strip())
    return piece


def pick_dungeon(pack: Pack, reference: str | None) -> Piece:
    """The named dungeon, or else the first, own ones first."""
    if reference is not None:
        return named(pack, "dungeons", reference)
    if not pack.of("dungeons"):
        raise UsageError(f"{pack.name} has no dungeon to play. Add one under `dungeons:`.")
    return pack.of("dungeons")[0]


def pick_party(pack: Pack, kind: str, references: Sequence[str], size: int) -> tuple[str, ...]:
    """The named pieces' ids, or else the first `size`, own ones first."""
    if references:
        return tuple(named(pack, kind, reference)["id"] for reference in references)
    if not pack.of(kind):
        raise UsageError(f"{pack.name} has no {kind} to play. Add some, or `uses: [base]`.")
    return tuple(piece["id"] for piece in pack.of(kind)[:size])


def players_given(setup: Setup) -> int:
    """How many play, as far as that was said outright or by a skill for each; otherwise 0."""
    return setup.players or (len(setup.skill) if len(setup.skill) > 1 else 0)


def party_size(each: Sequence[int], players: int) -> int:
    """`each` is how many pieces a player takes, by the number of players. Beyond it, that is 1."""
    return players * (each[players - 1] if players <= len(each) else 1)


def skill_of_each(skill: Sequence[float], players: int) -> tuple[float, ...]:
    if len(skill) <= 1:
        return (skill[0] if skill else DEFAULT_SKILL,) * players
    if len(skill) != players:
        raise UsageError(f"Give one skill for all, or one for each of the {players} players.")
    return tuple(skill)


class Member(NamedTuple):
    id: str
    key: str
    name: str
    seat: int


def seated(pack: Pack, kind: str, party: Sequence[str], players: int) -> list[Member]:
    """A player's pieces sit side by side, and the first players take any that are over.

    A piece that is named again gets a number.
    """
    each, over = divmod(len(party), players)
    seats = [seat for seat in range(players) for _ in range(each + (seat < over))]
    members = []
    for at, (id, seat) in enumerate(zip(party, seats, strict=True)):
        key, name, nth = id, pack.names[kind][id], party[: at + 1].count(id)
        if nth > 1:
            key, name = f"{id}/{nth}", f"{name} {nth}"
        members.append(Member(id, key, name, seat))
    return members
