"""Drawing from the tower and from the equipment deck."""

from collections import Counter
from functools import lru_cache

from delvekit.engine import Blank, Chance, Flow, Pile, unlisted_values
from delvekit.games.fighter.pieces import LEVELS, Card
from delvekit.games.fighter.rules.referee import Referee
from delvekit.games.fighter.state import SLOTS, Stack, State
from delvekit.pack import Pack, Piece

SPARES = len(LEVELS)
"""The place in the tower of the unused level IV monsters."""


def _draw(referee: Referee, stack: Stack, kind: str, prompt: str, stream: str) -> Flow[Card]:
    pile, shuffled = stack.pile, stack.size - len(stack.under)
    if not shuffled:
        card = referee.card(kind, stack.under.pop(0))
        yield Chance(f"draw {kind}", prompt, {card.id: card.name}, None, stream, draw=True)
        return card
    odds = {id: share * pile.size for id, share in pile.odds().items()} if pile.size else {}
    for id in stack.named:
        odds[id] = odds.get(id, 0) + 1
    known = referee.pack.names[kind]
    names = {id: known.get(id) or referee.card(kind, id).name for id in odds}
    weights, blanks = list(odds.values()), _blanks(referee.pack, kind)
    id = yield Chance(f"draw {kind}", prompt, names, weights, stream, draw=True, unlisted=blanks)
    if id in stack.named:
        stack.named.remove(id)
    elif pile.size:
        pile.take(id)
    else:
        stack.named.pop()
    if (values := unlisted_values(id)) and id not in names:
        id = _list(referee, kind, values)
    return referee.card(kind, id)


def _throws_by_word(pack: Pack) -> dict[str, str]:
    return {id.casefold(): id for id in pack.names.get("throws", ())}


@lru_cache(maxsize=16)
def _blanks(pack: Pack, kind: str) -> tuple[Blank, ...]:
    ids = _throws_by_word(pack)
    names = tuple([pack.names["throws"][id] for id in ids.values()])
    throws = Blank("throw", "Its special throws", (), words=tuple(ids), names=names)
    if kind == "equipment":
        return (
            Blank("name", "Its name", "Equipment"),
            Blank("kind", "Weapon, armor or item", ("item",), words=SLOTS, places=1),
            Blank("price", "Its price", 3),
            Blank("damage", "The damage that it adds, if a weapon", 0),
            throws,
        )
    return (
        Blank("name", "Its name", "Monster" if kind == "monsters" else "Boss"),
        Blank("hp", "Its HP", 6, least=1),
        Blank("damage", "Its damage", 1),
        *[Blank("gold", "Its gold", 1)] * (kind == "monsters"),
        Blank("type", "Its type", (), words=tuple(pack.words["types"]), places=1),
        throws,
    )


def _list(referee: Referee, kind: str, values: Piece) -> str:
    """Take in a card that was described at the table."""
    unlisted = referee.table.unlisted
    id = f"unlisted {len(unlisted) + 1}"
    field, usual = ("kind", "item") if kind == "equipment" else ("type", "")
    throws = [_throws_by_word(referee.pack)[word] for word in values["throw"]]
    unlisted[id] = values | {"id": id, field: next(iter(values[field]), usual), "throw": throws}
    return id


def monsters_left(state: State) -> int:
    last = state.tower[SPARES - 1].pile
    return sum(tier.size for tier in state.tower) + last.supply - last.size


def draw_monster(referee: Referee) -> Flow[tuple[Card, int]]:
    """The top monster of the uppermost tier that has one (F20), and that tier."""
    tower, skipped = referee.state.tower, referee.table.fight.passed_over
    tier = next((at for at in range(SPARES) if tower[at].size and at != skipped), SPARES)
    if tier == SPARES and (unused := tower[SPARES - 1].pile).supply:  # F21
        tower[SPARES].pile = Pile(unused.first, unused.rest, unused.supply)
        tower[SPARES - 1].pile = Pile({}, {}, 0)
    which = "one of the unused level IV monsters"
    if tier < SPARES:
        which = f"the top level {LEVELS[tier]} monster"
    prompt = f"Turn up {which}. Which is it?"
    card = yield from _draw(referee, tower[tier], "monsters", prompt, f"monster {tier}")
    count_tiers(referee.state)
    return card, tier


def count_tiers(state: State) -> None:
    state.table.tiers = [tier.size for tier in state.tower[:SPARES]]


def draw_boss(referee: Referee) -> Flow[Card]:
    stack = Stack(referee.plan.bosses())
    return _draw(referee, stack, "bosses", "Turn up the boss. Which is it?", "boss")


def draw_equipment(referee: Referee) -> Flow[Card | None]:
    state = referee.state
    if not state.deck.size and state.discards:
        state.deck.pile = Pile(dict(Counter(state.discards)), {}, len(state.discards))
        state.discards = []
        referee.log.prompt("Shuffle the discarded equipment into a new deck.")
    if not state.deck.size:
        return None
    prompt = "Turn up an equipment card. Which is it?"
    return (yield from _draw(referee, state.deck, "equipment", prompt, "equipment"))
