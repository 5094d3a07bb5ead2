"""Abilities that wait for a moment outside the battle, at which their coaster is not in play."""

from collections.abc import Iterable, Iterator

from delvekit.abilities import Ability, is_own
from delvekit.diagnostics import Fault
from delvekit.pack import Pack

_OUTSIDE = ("treasure_revealed", "between_encounters", "game_ends")


def missed_moments(pack: Pack, abilities: Iterable[Ability]) -> Iterator[Fault]:
    for ability in abilities:
        if ability.when in _OUTSIDE and is_own(pack, ability) and (why := _why(pack, ability)):
            kind, id, field = ability.source
            yield Fault(kind, id, (*field, "when"), "error", "misplaced-role", *why)


def _why(pack: Pack, ability: Ability) -> tuple[str, str] | None:
    (kind, id, field), when = ability.source, ability.when
    piece = pack.piece(kind, id)
    if ability.holder.is_granted:
        return None
    if ability.holder.bearer == "monster":
        return f"A monster has left the table by `{when}`.", "Use `when: battle_ends`."
    is_passing = kind == "rooms" and (field[0] != "curse" or piece["curse"]["lasts"] == "encounter")
    if not is_passing or "level" not in piece or piece.get("set_aside"):
        return None
    if when == "game_ends" and piece["level"] != "boss":
        return "Only the Boss's room is still there at `game_ends`.", "Use `between_encounters`."
    if when == "between_encounters" and piece["level"] == "boss":
        return "No encounter comes after the Boss's room.", "Use `when: game_ends`."
    return None
