"""From one dungeon to the next: what is kept, and the campaign's record (P126 to P129)."""

from collections.abc import Mapping
from typing import Any

from delvekit.engine import Decision, Flow, Pile, Setup, decide
from delvekit.engine.codec import decode, encode
from delvekit.games.party.rules.referee import Referee
from delvekit.games.party.setup import pile_name
from delvekit.games.party.state import Character, Delved, Held, Kept, Record, State, Table
from delvekit.games.party.words.delving.holdings import lose_treasure
from delvekit.pack import Piece


def pack_up(referee: Referee, dungeon: Piece) -> Flow[None]:
    """Each character picks what they keep. The gems of the rest are set down, or kept."""
    table, keep = referee.table, dungeon.get("keep", {})
    most = keep.get("treasures", 0)
    name = referee.pack.names["dungeons"][dungeon["next"]]
    referee.log.heading("On to {name}", name=name)
    for who in table.clockwise(table.the_hero()):
        gems = referee.coasters.gems_of(who, table)
        if most != "all" and len(who.treasures) > most:
            kept = yield from _pick(referee, who, most)
            for held in [each for each in who.treasures if each not in kept]:
                lose_treasure(referee, who, held)
        who.purse = 0
        left = gems - referee.coasters.gems_of(who, table)
        if keep.get("gems"):
            who.purse = left
        else:
            who.banked += left  # P128
        who.curses = [
            held
            for held in who.curses
            if keep.get("curses") and referee.coaster(held).lasts == "until_removed"
        ]
        if not keep.get("counters"):
            who.coaster.counters = dict(referee.coaster(who.coaster).holder.starting)
        if referee.log.is_read and (who.treasures or who.curses):
            names = [referee.coaster(held).name for held in [*who.treasures, *who.curses]]
            referee.log("kept", "{who} keeps {names}.", who=who.name, names=", ".join(names))
    referee.changed()


def _pick(referee: Referee, who: Character, most: int) -> Flow[list[Held]]:
    kept: list[Held] = []
    while len(kept) < most:
        held = {each.id: each for each in who.treasures if each not in kept}
        coasters = {id: referee.coaster(each) for id, each in held.items()}
        options = {id: coaster.name for id, coaster in coasters.items()}
        prompt = referee.log.words("Which treasure does {name} keep?", name=who.name)
        asked = Decision(who.seat, "keep_treasure", prompt, options, (who.key, coasters))
        kept.append(held[(yield from decide(asked))])
    return kept


def kept_by(who: Character) -> Kept:
    return Kept(who.treasures, who.curses, who.purse, who.banked, who.coaster.counters)


def bring(who: Character, kept: Kept) -> None:
    """A fresh character takes up what they kept. What is single use stays used (P127)."""
    who.treasures, who.curses = kept.treasures, kept.curses
    who.purse, who.banked = kept.purse, kept.banked
    who.coaster.counters.update(kept.counters)
    for held in [*who.treasures, *who.curses]:
        held.refresh("once_per_dungeon")


def take_out_kept(referee: Referee, state: State) -> None:
    """A coaster that a character holds is not shuffled in again."""
    for who in state.table.characters:
        for held in who.treasures:
            state.fetched[held.id] = state.fetched.get(held.id, 0) + 1
            if pile := state.piles.get("treasures"):
                _take_out(pile, held.id)
        for held in who.curses:
            room = referee.coasters.get("rooms", held.id, state.table.unlisted)
            pile = state.piles.get(pile_name("rooms", room.level or 0))
            if pile and pile.supply > pile.size:
                pile.remove(held.id)


def _take_out(pile: Pile, id: str) -> None:
    pile.remove(id)
    pile.size = min(pile.size, pile.supply)


def record_of(carried: Mapping[str, Any]) -> Record:
    return decode(dict(carried), Record, skip_unknown=True)


def next_record(setup: Setup, table: Table, played: Delved) -> dict[str, Any]:
    """After a defeat, the party tries again with what it brought (P129)."""
    record = record_of(setup.carried)
    record.games.append(played)
    record.party, record.players, record.dungeon = list(setup.party), setup.players, played.dungeon
    if table.result == "won":
        record.dungeon, record.is_won = table.next, not table.next
        record.kept = {who.key: kept_by(who) for who in table.characters}
        record.unlisted = table.unlisted
    return {**setup.carried, **encode(record)}
