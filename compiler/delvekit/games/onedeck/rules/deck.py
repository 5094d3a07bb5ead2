"""Turning the deck's cards over."""

from collections import Counter

from delvekit.engine import Chance, Flow, unlisted_values
from delvekit.games.onedeck.pieces import Encounter
from delvekit.games.onedeck.rules.referee import Referee
from delvekit.games.onedeck.rules.unlisted import BLANKS, typed_card


def turn_over(referee: Referee, prompt: str) -> Flow[Encounter]:
    """Any face-down card is as likely as any other, wherever it lies."""
    state, table = referee.state, referee.table
    unseen = state.unseen
    odds = {id: chance * unseen.size for id, chance in unseen.odds().items()} if unseen.size else {}
    seen = Counter(state.seen)
    for id, copies in seen.items():
        odds[id] = odds.get(id, 0) + copies
    known = referee.cards.pack.names["encounters"]
    names = {id: known.get(id) or referee.card(id).name for id in sorted(odds)}
    weights = [odds[id] for id in names]
    stream = f"door {table.floor}"
    id = yield Chance("card", prompt, names, weights, stream, draw=True, unlisted=BLANKS)
    if (values := unlisted_values(id)) is not None:
        id = f"unlisted {len(table.unlisted) + 1}"
        table.unlisted[id] = typed_card(id, values)
    if id in seen:  # Of like copies, it is taken to be one that has been seen before.
        state.seen.remove(id)
    elif unseen.size:
        unseen.take(id)
    else:
        state.seen.pop()  # An unlisted card has taken some listed card's place.
    card = referee.card(id)
    if id not in table.unlisted:
        referee.log.met(card.ref, stands_in=card.stands_in)
    return card


def face_down(referee: Referee) -> int:
    return referee.state.unseen.size + len(referee.state.seen)
