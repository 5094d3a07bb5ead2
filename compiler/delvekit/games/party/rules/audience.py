"""The abilities in play, sorted by what they wait for."""

from typing import Final

from delvekit.abilities.language.limits import SHORT_LIMITS
from delvekit.games.party.state import Character
from delvekit.games.party.words.scene import Listener

_DECLARED_FOR: Final = ("before_bounce", "would_hit", "hits")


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

    def add(self, listener: Listener) -> None:
        power = listener.power
        when = power.ability.when
        if when in self.waiting:
            self.waiting[when].append(listener)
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
        is_declared = trigger == "declared"
        for when in _DECLARED_FOR if is_declared else (trigger,):
            if when in self.waiting:
                for each in self.waiting[when]:
                    is_theirs = each.bearer is who or each.bearer is None or each.power.hears_all
                    if is_theirs and (each.power.declared or not is_declared):
                        found.append(each)
        self.known[trigger][who] = found
        return found
