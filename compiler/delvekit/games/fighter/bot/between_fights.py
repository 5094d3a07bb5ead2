"""The bot's choices between fights: routes, purchases, who carries what, and scars."""

from collections.abc import Iterable
from functools import cache
from typing import Final

from delvekit.abilities.effects.granting import Leaning
from delvekit.engine import Decision
from delvekit.games.fighter.bot.fights import best_use
from delvekit.games.fighter.bot.judge import card_worth, expected_worth, usual_moment
from delvekit.games.fighter.bot.outlook import GOLD, Outlook
from delvekit.games.fighter.pieces import Card, Room, ways_on
from delvekit.games.fighter.rules.clean_up import DONE, EXCHANGE, HEALING, WHITE_DIE
from delvekit.games.fighter.rules.equipment import DISCARD, carriers, free_slots, movable
from delvekit.games.fighter.words.effects import HOSTING

FIGHT: Final = 7.0
"""The HP that an average room costs, less what its monster's gold buys."""
CARD: Final = 6.0
WORTH_MOVING: Final = 3.0


def move(outlook: Outlook, decision: Decision) -> str:
    facts, table = outlook.facts, outlook.table
    boards = [facts.board(each) for each in table.boards]
    wounds = sum(outlook.relief(at, 99) for at in table.survivors())

    def worth(room: Room, rooms_on: int, rested: bool, shopped: bool) -> float:
        ease = facts.hit_chance(0, tuple(room.throws)) / (facts.hit_chance(0, ()) or 1)
        total = -FIGHT - 2 * FIGHT * (1 / max(ease, 0.1) - 1)
        if room.kind == "fountain":
            total += 0.7 * min(25, (0 if rested else wounds) + 5 * (rooms_on + 1))
        elif room.kind == "shop":
            total += 1.5 * GOLD * min(15, (0 if shopped else table.gold) + 2 * (rooms_on + 1))
        if room.rules:
            leaning = Leaning(HOSTING)
            total += sum(map(leaning.of, facts.cards.place(*room.rules).abilities.values()))
        reward = room.reward.get
        return (
            total
            + GOLD * reward("gold", 0)
            + 5 * reward("white_dice", 0)
            + CARD * reward("equipment", 0)
        )

    @cache
    def onward(at: int, key: str, since: int, rested: bool, shopped: bool) -> float:
        room = boards[at].rooms[key]
        here = worth(room, since, rested, shopped)
        is_stop = room.kind in ("fountain", "shop")
        state = (0 if is_stop else since + 1, rested or is_stop, shopped or room.kind == "shop")
        ways = ways_on(boards, at, key)
        return here + max(onward(to, r.key, *state) if r else 0 for to, r in ways)

    def total(answer: str) -> float:
        at, room = decision.about[answer]
        return onward(at, room.key, 0, False, False) if room else 0

    return max(decision.options, key=total)


def _held_worth(outlook: Outlook, at: int, card: Card, gear: list[Card]) -> float:
    others = list(gear)
    others.remove(card)
    return card_worth(outlook, card, at, others)


def _gain(outlook: Outlook, card: Card, at: int) -> float:
    """What a hero gains by a card, having dropped their worst to make room."""
    gear = outlook.moves.gear(at)
    if free_slots(outlook.moves, at, card.slot) > 0:
        return card_worth(outlook, card, at, gear)
    worst = outlook.worst.get((card.slot, at))
    if worst is None:
        rivals = [each for each in gear if each.slot == card.slot]
        worths = [_held_worth(outlook, at, each, gear) for each in rivals]
        least = min(worths)
        worst = outlook.worst[card.slot, at] = rivals[worths.index(least)], least
    gear.remove(worst[0])
    return card_worth(outlook, card, at, gear) - worst[1]


def _heroes(outlook: Outlook, keys: Iterable[str]) -> dict[str, int]:
    return {hero.key: at for at, hero in enumerate(outlook.table.heroes) if hero.key in keys}


def assign(outlook: Outlook, decision: Decision) -> str:
    heroes = _heroes(outlook, decision.options)
    return max(heroes, key=lambda key: _gain(outlook, decision.about, heroes[key]), default=DISCARD)


def least_useful(outlook: Outlook, decision: Decision) -> str:
    at: int = decision.about
    gear = outlook.moves.gear(at)
    cards = [card for card in gear if card.id in decision.options]
    return min(cards, key=lambda card: _held_worth(outlook, at, card, gear)).id


def _best_move(outlook: Outlook) -> tuple[float, str]:
    """The card that would do most more in another hero's free slot."""
    moves, gains = outlook.moves, [(0.0, "")]
    for answer, (at, id) in movable(moves).items():
        card = moves.card("equipment", id)
        if card.is_weapon:
            takers = [to for to in carriers(moves, card, at) if free_slots(moves, to, "weapon")]
            if takers:
                now = _held_worth(outlook, at, card, moves.gear(at))
                gains.append((max(_gain(outlook, card, to) for to in takers) - now, answer))
    return max(gains)


def hand_over(outlook: Outlook, decision: Decision) -> str:
    return _best_move(outlook)[1] or next(iter(decision.options))


def exchange(outlook: Outlook, decision: Decision) -> str:
    room = outlook.facts.room(outlook.table)
    is_wasted = room is not None and room.kind in ("fountain", "shop")
    if not is_wasted and (answer := best_use(outlook, decision)):
        return answer
    is_worth_it = EXCHANGE in decision.options and _best_move(outlook)[0] > WORTH_MOVING
    return EXCHANGE if is_worth_it else DONE


def shop(outlook: Outlook, decision: Decision) -> str:
    """Buy what gives most for its gold, while that beats saving for the next shop."""
    moves, prices = outlook.moves, outlook.moves.figures["shop"]
    healing = sum(outlook.relief(at, prices["healing"]) for at in outlook.table.survivors())
    offers = {
        WHITE_DIE: (outlook.white_die, prices["white_die_price"]),
        HEALING: (healing * (1 if outlook.rooms_ahead else 0.5), prices["healing_price"]),
    }
    for id in outlook.table.for_sale:
        if f"buy {id}" in decision.options:
            card = moves.card("equipment", id)
            gain = max(_gain(outlook, card, at) for at in carriers(moves, card))
            offers[f"buy {id}"] = (gain, card.price)
    rates = {
        a: worth / max(price, 0.1) for a, (worth, price) in offers.items() if a in decision.options
    }
    rates[DONE] = 0.75 * GOLD if outlook.shops_ahead else 0.05
    return max(rates, key=rates.__getitem__)


def scar(outlook: Outlook, decision: Decision) -> str:
    at: int = decision.about
    abilities = outlook.moves.sheet(at).abilities
    moment = usual_moment(outlook, at)
    return min(
        decision.options,
        key=lambda c: expected_worth(outlook, abilities[c], moment) if c in abilities else 0,
    )


def weakest(outlook: Outlook, decision: Decision) -> str:
    heroes = _heroes(outlook, decision.options)
    return min(heroes, key=lambda key: outlook.table.heroes[heroes[key]].hp)
