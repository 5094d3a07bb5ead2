"""Turning the deck's cards over."""

from collections import Counter
from collections.abc import Sequence

from delvekit.engine import Chance, Flow, unlisted_values
from delvekit.games.onedeck.pieces import Encounter
from delvekit.games.onedeck.rules.referee import Referee
from delvekit.games.onedeck.rules.unlisted import BLANKS, typed_card
from delvekit.games.onedeck.state import Returned


def turn_over(referee: Referee, prompt: str) -> Flow[Encounter]:
    """Any face-down card is as likely as any other, but for those that were shuffled back."""
    state, table = referee.state, referee.table
    unseen = state.unseen
    odds = {id: chance * unseen.size for id, chance in unseen.odds().items()} if unseen.size else {}
    seen = Counter(state.seen)
    for id, copies in seen.items():
        odds[id] = odds.get(id, 0) + copies
    if state.returned:
        odds = _with_returned(odds, state.returned)
    known = referee.cards.pack.names["encounters"]
    names = {id: known.get(id) or referee.card(id).name for id in sorted(odds)}
    weights = [odds[id] for id in names]
    stream = f"door {table.floor}"
    id = yield Chance("card", prompt, names, weights, stream, draw=True, unlisted=BLANKS)
    if (values := unlisted_values(id)) is not None:
        id = f"unlisted {len(table.unlisted) + 1}"
        table.unlisted[id] = typed_card(id, values)
    if _was_returned(id, state.returned):
        pass
    elif id in seen:  # Of like copies, it is taken to be one that has been seen before.
        state.seen.remove(id)
    elif unseen.size:
        unseen.take(id)
    else:
        (state.seen or state.returned).pop()  # An unlisted card has taken some listed card's place.
    card = referee.card(id)
    if id not in table.unlisted:
        referee.log.met(card.ref, stands_in=card.stands_in)
    return card


def _with_returned(odds: dict[str, float], returned: Sequence[Returned]) -> dict[str, float]:
    """A card that was shuffled back is one of that deck's. The oldest door opens first (O78)."""
    chances, rest = dict.fromkeys(odds, 0.0), 1.0
    for card in reversed(returned):
        if not (card.older and odds):
            chances[card.id] = chances.get(card.id, 0) + rest / card.among
            rest -= rest / card.among
    total = sum(odds.values())
    for id, weight in odds.items():
        chances[id] += rest * weight / total
    return {id: chance for id, chance in chances.items() if chance}


def _was_returned(id: str, returned: list[Returned]) -> bool:
    for at, card in reversed(list(enumerate(returned))):
        if card.older:
            card.older -= 1
        elif card.id == id:
            del returned[at]
            return True
        else:
            card.among = max(1, card.among - 1)
    return False


def face_down(referee: Referee) -> int:
    state = referee.state
    return state.unseen.size + len(state.seen) + len(state.returned)
