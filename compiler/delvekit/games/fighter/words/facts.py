"""What every seat knows, and the ways through the dungeon."""

import msgspec

from delvekit.abilities import InPlay, Vocabulary
from delvekit.abilities.effects.present import Effects, has_effects
from delvekit.engine import Setup, public_part
from delvekit.games.fighter.pieces import Board, Card, Cards, Room, Target, ease, ways_on
from delvekit.games.fighter.setup import Plan
from delvekit.games.fighter.state import DUNGEON, Placed, Table
from delvekit.pack import Source


class Facts:
    """What every seat knows. A dungeon does not show its boss, or what is in its tower."""

    def __init__(self, plan: Plan, setup: Setup, vocabulary: Vocabulary) -> None:
        self.pack = public_part(plan.pack)
        self.cards = Cards(self.pack, vocabulary)
        self.effects: Effects | None = None
        self.dungeon: Card | None = None
        """Its abilities, which are no secret."""
        if plan.dungeon.get("abilities"):
            self.dungeon = self.cards.place(
                Source("dungeons", plan.dungeon["id"], ()), plan.dungeon
            )
        written = msgspec.json.encode(dict(plan.pack.pieces))
        self.has_calls, self.has_tolls = b'"called":' in written, b'"before_throw"' in written
        if vocabulary.hosting and has_effects(plan.pack, [*vocabulary.hosting.stands, "dare"]):
            cards = self.cards.every() + ([self.dungeon] if self.dungeon else [])
            abilities = [ability for card in cards for ability in card.abilities.values()]
            self.effects = Effects(self.pack, vocabulary.hosting, abilities)
        self.target = Target(self.pack, plan.target)
        self.skill, self.options = setup.skill, setup.options
        self._boards: dict[tuple[str, str, bool], Board] = {}
        self._ease: dict[tuple[str, ...], float] = {}

    def hit_chance(self, seat: int, throws: tuple[str, ...]) -> float:
        left = self._ease.get(throws)
        if left is None:
            left = self._ease[throws] = ease(self.pack, throws)
        return self.skill[seat] * left

    def board(self, placed: Placed) -> Board:
        kind, id, reverse = placed.kind, placed.id, placed.reverse
        board = self._boards.get((kind, id, reverse))
        if board is None:
            board = Board(self.pack, kind, self.pack.piece(kind, id), reverse)
            self._boards[kind, id, reverse] = board
        return board

    def room(self, table: Table) -> Room | None:
        return self.board(table.boards[table.board]).rooms[table.room] if table.room else None

    def places(self, table: Table) -> list[tuple[Card, InPlay]]:
        """The dungeon's abilities, and then the room's (F92)."""
        found = []
        for key, held in table.places.items():
            room = None if key == DUNGEON else self.room(table)
            card = self.cards.place(*room.rules) if room and room.rules else self.dungeon
            assert card is not None
            found.append((card, held))
        return found

    def ways(self, table: Table, at: int, key: str | None) -> list[tuple[int, Room | None]]:
        return ways_on([self.board(each) for each in table.boards], at, key)
