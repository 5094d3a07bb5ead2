"""The abilities in play, sorted by what they wait for."""

from typing import Final

from delvekit.abilities.language.limits import SHORT_LIMITS
from delvekit.games.party.state import Character
from delvekit.games.party.words.scene import Listener

_DECLARED_FOR: Final = ["before_bounce", "would_hit", "hits"]


class Audience:
    """It holds until a coaster enters or leaves play."""

    def __init__(self) -> None:
        self.waiting: dict[str | None, list[Listener]] = {}
        """By trigger, in the order in which they resolve."""
        self.coin_readers: list[Listener] = []
        self.reads_round = False
        self.has_short_limits = False
        self.known: dict[str, dict[Character, list[Listener]]] = {"declared": {}}
        """What `concerned` has found, for each trigger that anyone waits for."""
        self._declared: list[Listener] | None = None

    def add(self, listener: Listener) -> None:
        power = listener.power
        when = power.ability.when
        waiting = self.waiting.get(when)
        if waiting is not None:
            waiting.append(listener)
        else:
            self.waiting[when] = [listener]
            self.known[when or ""] = {}
        if power.reads_coin:
            self.coin_readers.append(listener)
        if power.reads_round:
            self.reads_round = True
        if power.ability.limit in SHORT_LIMITS:
            self.has_short_limits = True

    def concerned(self, trigger: str, who: Character) -> list[Listener]:
        """Those that an event about them could concern, or that could be `declared` for it."""
        found: list[Listener] = []
        for each in self._declarable() if trigger == "declared" else self.waiting[trigger]:
            if each.bearer is who or each.bearer is None or each.power.hears_all:
                found.append(each)
        self.known[trigger][who] = found
        return found

    def _declarable(self) -> list[Listener]:
        if self._declared is None:
            self._declared = []
            for when in _DECLARED_FOR:
                if when in self.waiting:
                    self._declared += [each for each in self.waiting[when] if each.power.declared]
        return self._declared
