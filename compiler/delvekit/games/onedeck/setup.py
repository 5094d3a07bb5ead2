"""Who plays which heroes, and in which dungeon (O10), with what deck and campaign."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

import msgspec

from delvekit.diagnostics import UsageError
from delvekit.engine import Pile, Setup, build_pile
from delvekit.engine.choices import pick_dungeon, pick_party
from delvekit.games.onedeck.pieces import DIFFICULTIES, is_playable, talents_of
from delvekit.pack import Pack, Piece

MOST_HEROES = 2


def settle_setup(pack: Pack, setup: Setup) -> Setup:
    playable = [dungeon for dungeon in pack.of("dungeons") if is_playable(dungeon)]
    is_default = setup.dungeon is None and playable
    dungeon = playable[0] if is_default else pick_dungeon(pack, setup.dungeon)
    if not is_playable(dungeon):
        raise UsageError(f"{dungeon['name']} needs its `floors` and `boss` to be played.")
    named, pile = deck_of(pack, dungeon)
    if not named and not pile.size:
        raise UsageError(f"{dungeon['name']} has no encounters. Add some, or `uses: [base]`.")
    if max(setup.players, len(setup.party)) > MOST_HEROES:
        raise UsageError("One Deck Dungeon is for one or two heroes, and as many players.")
    party = pick_party(pack, "heroes", setup.party or dungeon.get("party", ()), setup.players or 1)
    if not setup.party:
        others = [hero["id"] for hero in pack.of("heroes") if hero["id"] not in party]
        party = (*party, *others)[: setup.players or len(party)]
    if len(set(party)) < max(len(party), setup.players):
        raise UsageError("Two players need two different heroes. Name both in the party.")
    carried = setup.carried
    if carried:
        if not talents_of(pack):
            hint = "Add one under `campaigns:`, or `uses: [base]`."
            raise UsageError(f"{pack.name} has no campaign sheet with talents. {hint}")
        try:
            carried = read_record(carried)
        except ValueError as error:
            raise UsageError(f"That is not the record of a campaign: {error}.") from error
    players = setup.players or len(party)
    return replace(setup, dungeon=dungeon["id"], party=party, players=players, carried=carried)


def deck_of(pack: Pack, dungeon: Piece) -> tuple[list[str], Pile]:
    """The cards that the dungeon names, and the pile that makes up the rest of its deck."""
    named = list(dungeon.get("encounters", ()))
    size = max(0, pack.figures["deck"] - len(named))
    pile = build_pile(
        pack, "encounters", pack.of("encounters"), size, dungeon["draw"], Counter(named)
    )
    pile.size = min(size, pile.supply)
    return named, pile


Filled = Annotated[
    list[Annotated[int, msgspec.Meta(ge=0)]],
    msgspec.Meta(min_length=DIFFICULTIES, max_length=DIFFICULTIES),
]


@dataclass
class Record:
    """What a campaign file keeps."""

    marks: dict[str, dict[str, Filled]]
    """By hero and talent, the filled slots of each difficulty. Those of other sets are kept too."""
    games: list[dict[str, Any]] = field(default_factory=list)


def read_record(data: Mapping[str, Any] | None) -> dict[str, Any]:
    """A campaign's record, checked; a new one for None."""
    if data is None:
        return {"marks": {}, "games": []}
    return {**data, **msgspec.to_builtins(msgspec.convert(data, Record))}
