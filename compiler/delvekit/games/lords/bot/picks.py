"""Whom to pick, for a blow or for any other step."""

from collections.abc import Iterable

from delvekit.abilities import Aimed, AnyVerb
from delvekit.abilities.core.measures import OfQuantity
from delvekit.abilities.effects.lasting import Effect
from delvekit.games.lords.bot.strength import Force, best_blow
from delvekit.games.lords.pieces import Box
from delvekit.games.lords.state import PALADIN, Invader, Lord
from delvekit.games.lords.words.fighting import Damage, Pick, Poison
from delvekit.games.lords.words.party import Move

_THREAT = {"priest": 1.0, "wizard": 0.5, "thief": 0.4, PALADIN: 1.5}
_PLACES = {"ahead": -1, "same": 0, "behind": 1}


def aim(party: Iterable[Invader], damage: int | None, options: Iterable[str]) -> str:
    """Capture the most dangerous one that the blow can; or else bring one nearest to it."""

    def appeal(invader: Invader) -> float:
        threat = _THREAT.get(invader.role, 0.5) * invader.power
        if damage is None or damage >= invader.left:
            return 100 + invader.left + threat
        return threat - invader.left

    among = [each for each in party if each.key in options]
    return max(among, key=appeal).key if among else next(iter(options))


def _following(verb: Pick, party: list[Invader], who: Invader) -> float:
    """The damage that the later steps would deal, with more for a capture."""
    verbs, at, total = verb.ability.verbs(), party.index(who), 0.0
    for each in verbs[verbs.index(verb) :]:
        if isinstance(each, Damage | Poison) and each.target.name in _PLACES:
            traits = {"power": who.power, "rank": who.rank, "hp": who.left, "wounds": who.wounds}
            per = each.amount.per
            read = traits.get(per.quantity.name) if isinstance(per, OfQuantity) else None
            blow = each.amount.guess() if read is None else read * each.amount.times
            if 0 <= (place := at + _PLACES[each.target.name]) < len(party):
                left = party[place].left
                total += 100 + left if each.is_lethal or blow >= left else blow
    return total


def pick(box: Box, lord: Lord, verb: AnyVerb, options: Iterable[str]) -> str:
    """What helps the player goes to the best creature, or the invader most worth capturing."""
    if isinstance(verb, Pick):
        dealt = {each.key: _following(verb, lord.party, each) for each in lord.party}
        return max(options, key=lambda key: dealt.get(key, 0))
    effect = getattr(verb, "effect", None)
    helps = (effect.worth(Force()) if isinstance(effect, Effect) else Force().verb(verb)) >= 0
    if isinstance(verb, Move):
        helps = verb.where in ("front", "second", "forward")
    if isinstance(verb, Aimed) and verb.target.kind == "creature":
        worth = {each.key: best_blow(box.creatures[each.id]) for each in lord.creatures}
    else:
        worth = {e.key: _THREAT.get(e.role, 0.5) * e.power - e.left for e in lord.party}
    return max(options, key=lambda key: worth.get(key, 0) * (1 if helps else -1))
