"""The abilities in play, sorted by what they wait for."""

from typing import Final

from delvekit.abilities.language.limits import SHORT_LIMITS
from delvekit.games.party.state import Character
from delvekit.games.party.words.scene import Listener

_DECLARED_FOR: Final = ["before_bounce", "would_hit", "hits"]
NOBODY: Final[list[Listener]] = []


class Audience:
    """It holds until a coaster enters or leaves play."""

    def __init__(self, listeners: list[Listener]) -> None:
        """They come in the order in which they resolve."""
        self.listeners = listeners
        self.coin_readers: list[Listener] = []
        self.reads_round = self.has_short_limits = False
        self.waiting: dict[str | None, dict[Character | None, list[Listener]]] = {}
        """By trigger: all under None, and under a character what `concerning` has found."""
        for listener in listeners:
            power = listener.power
            self._add(power.ability.when, listener)
            if power.reads_coin:
                self.coin_readers.append(listener)
            if power.reads_round:
                self.reads_round = True
            if power.ability.limit in SHORT_LIMITS:
                self.has_short_limits = True
        for when in _DECLARED_FOR:
            for listener in self.waiting[when][None] if when in self.waiting else NOBODY:
                if listener.power.declared:
                    self._add("declared", listener)

    def _add(self, trigger: str | None, listener: Listener) -> None:
        waiting = self.waiting.get(trigger)
        if waiting is None:
            self.waiting[trigger] = {None: [listener]}
        else:
            waiting[None].append(listener)


def concerning(who: Character | None, listeners: list[Listener]) -> list[Listener]:
    """Those that an event about this character could concern."""
    found: list[Listener] = []
    for each in listeners:
        if each.bearer is who or each.bearer is None or each.power.hears_all:
            found.append(each)
    return found
