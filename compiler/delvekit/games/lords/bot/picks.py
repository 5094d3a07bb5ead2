"""Whom to pick, for a blow or for any other step."""

from collections.abc import Iterable

from delvekit.abilities import Aimed, AnyVerb
from delvekit.abilities.effects.lasting import Effect
from delvekit.games.lords.bot.strength import Force, best_blow
from delvekit.games.lords.pieces import Box
from delvekit.games.lords.state import PALADIN, Invader, Lord
from delvekit.games.lords.words.party import Move

_THREAT = {"priest": 1.0, "wizard": 0.5, "thief": 0.4, PALADIN: 1.5}


def aim(party: Iterable[Invader], damage: int | None, options: Iterable[str]) -> str:
    """Capture the most dangerous one that the blow can; or else bring one nearest to it."""

    def appeal(invader: Invader) -> float:
        threat = _THREAT.get(invader.role, 0.5) * invader.power
        if damage is None or damage >= invader.left:
            return 100 + invader.left + threat
        return threat - invader.left

    among = [each for each in party if each.key in options]
    return max(among, key=appeal).key if among else next(iter(options))


def pick(box: Box, lord: Lord, verb: AnyVerb, options: Iterable[str]) -> str:
    """What helps the player goes to the best creature, or the invader most worth capturing."""
    effect = getattr(verb, "effect", None)
    helps = (effect.worth(Force()) if isinstance(effect, Effect) else Force().verb(verb)) >= 0
    if isinstance(verb, Move):
        helps = verb.where in ("front", "second", "forward")
    if isinstance(verb, Aimed) and verb.target.kind == "creature":
        worth = {each.key: best_blow(box.creatures[each.id]) for each in lord.creatures}
    else:
        worth = {e.key: _THREAT.get(e.role, 0.5) * e.power - e.left for e in lord.party}
    return max(options, key=lambda key: worth.get(key, 0) * (1 if helps else -1))
