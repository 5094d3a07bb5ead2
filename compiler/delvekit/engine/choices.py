"""Filling in a setup, in the ways that all games share."""

from collections.abc import Sequence

from delvekit.diagnostics import UsageError, suggest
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


def skill_of_each(skill: Sequence[float], players: int) -> tuple[float, ...]:
    if len(skill) <= 1:
        return (skill[0] if skill else DEFAULT_SKILL,) * players
    if len(skill) != players:
        raise UsageError(f"Give one skill for all, or one for each of the {players} players.")
    return tuple(skill)
