"""How often an ability works, and the uses that lie spent on its piece."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from delvekit.phrases import Pattern, phrase

LIMITS: Final = {
    "turn": "once_per_turn",
    "round": "once_per_round",
    "encounter": "once_per_encounter",
    "game": "once_per_dungeon",
}
"""Each period, shortest first, with the name under which saves hold its spent uses."""
SHORT_LIMITS: Final = (LIMITS["turn"], LIMITS["round"])
_PERIODS: Final = {
    "once_per_turn": Pattern("turn"),
    "once_per_round": Pattern("round"),
    "once_per_encounter": Pattern("encounter"),
    "once_per_dungeon": Pattern("dungeon"),
}


class Limited(NamedTuple):
    """What a piece knows of one of its limited abilities."""

    key: str
    name: str
    limit: str
    times: int
    refreshes: bool


def limit_of(written: object) -> tuple[str, int]:
    """`once_per_game` or `{times: 2, per: round}`, as its period's name and a number of uses."""
    if isinstance(written, dict):
        return LIMITS[written["per"]], written["times"]
    return LIMITS["game"] if written == "once_per_game" else str(written), 1


def period_text(limit: str, periods: Mapping[str, Pattern]) -> str:
    """`periods` are a game's own names for them."""
    return str(periods.get(limit) or _PERIODS[limit])


def limit_text(limit: str, times: int, periods: Mapping[str, Pattern]) -> str:
    if limit not in _PERIODS:
        return phrase("Single use") if limit == "single_use" else ""
    period = period_text(limit, periods)
    if times == 1:
        return phrase("Once per {period}", period=period)
    if times == 2:
        return phrase("Twice per {period}", period=period)
    return phrase("{n} times per {period}", n=times, period=period)


def uses_left(spent: Mapping[str, str], key: str, times: int) -> int:
    """The last use is kept under the ability's own key, and each earlier one under `key#n`."""
    if key in spent:
        return 0
    return times - len([n for n in range(1, times) if f"{key}#{n}" in spent])


def use_up(spent: dict[str, str], key: str, limit: str, times: int) -> None:
    left = uses_left(spent, key, times) if times > 1 else 1
    spent[f"{key}#{times - left + 1}" if left > 1 else key] = limit
