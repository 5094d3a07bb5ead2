"""What a dungeon is made from: its boards, tower, equipment, boss and target (F10–F16)."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from delvekit.diagnostics import FieldPath
from delvekit.dialect.english import several
from delvekit.engine import Pile, build_pile
from delvekit.games.fighter.board_lint import is_sound
from delvekit.games.fighter.boards import Board, sides
from delvekit.games.fighter.cards import LEVELS, level_of
from delvekit.games.fighter.state import Stack
from delvekit.pack import Pack, Piece

DRAWN = ("monsters", "bosses", "equipment", "maps", "boss_boards")


class Shortage(NamedTuple):
    """Why a dungeon cannot be set up."""

    field: FieldPath
    code: str
    message: str
    hint: str


class Plan:
    def __init__(self, pack: Pack, dungeon: Piece) -> None:
        self.pack, self.dungeon = pack, dungeon
        difficulty = pack.figures["difficulties"][dungeon["difficulty"]]
        self.bonus: int = difficulty["bonus"]
        self.sizes: list[int] = dungeon.get("tower", difficulty["tower"])
        self.named = Counter[str](dungeon.get("monsters", ()))
        maps = dungeon.get("maps", pack.figures["maps"])
        self.named_maps: list[tuple[str, bool]] = []
        """Each named map's id, and whether its reverse is up."""
        if not isinstance(maps, int):
            self.named_maps = [(each["map"], each["side"] == "reverse") for each in maps]
        self.drawn_maps: int = 0 if self.named_maps else maps

    @property
    def target(self) -> Piece:
        named = self.dungeon.get("target")
        return self.pack.piece("targets", named) if named else self.pack.of("targets")[0]

    def tower(self) -> list[Stack]:
        tiers = []
        for level, size in enumerate(self.sizes, 1):
            pieces = [piece for piece in self.pack.of("monsters") if level_of(piece) == level]
            named = [piece["id"] for piece in pieces for _ in range(self.named[piece["id"]])]
            left = max(0, size - len(named))
            pile = build_pile(self.pack, "monsters", pieces, left, self.dungeon["draw"], self.named)
            tiers.append(Stack(pile, named))
        return tiers

    def _pile(self, kind: str, size: int, named: str | None = None) -> Pile:
        if named:
            return Pile({named: 1}, {}, 1)
        return build_pile(self.pack, kind, self.pack.of(kind), size, self.dungeon["draw"])

    def deck(self) -> Pile:
        pile = self._pile("equipment", self.pack.figures["equipment_deck"])
        pile.size = min(pile.size, pile.supply)
        return pile

    def maps(self) -> Pile:
        return self._pile("maps", self.drawn_maps)

    def boss_boards(self) -> Pile:
        return self._pile("boss_boards", 1, self.dungeon.get("boss_board"))

    def bosses(self) -> Pile:
        return self._pile("bosses", 1, self.dungeon.get("boss"))

    def _sides(self, kind: str, pile: Pile) -> list[list[Board]]:
        copies = pile.pool().elements() if pile.supply else ()
        return [list(sides(self.pack, kind, self.pack.piece(kind, id))) for id in copies]

    def _named_boards(self) -> list[Board]:
        pieces = [(self.pack.piece("maps", id), reverse) for id, reverse in self.named_maps]
        return [Board(self.pack, "maps", p, reverse and "reverse" in p) for p, reverse in pieces]

    def boards(self) -> list[Board]:
        """Every side that could be face up."""
        drawn = self._sides("maps", self.maps()) + self._sides("boss_boards", self.boss_boards())
        return self._named_boards() + [board for both in drawn for board in both]

    def longest_route(self) -> int:
        rooms = sum(board.route_lengths()[1] for board in self._named_boards())
        for kind, pile in (("maps", self.maps()), ("boss_boards", self.boss_boards())):
            longest = [max(b.route_lengths()[1] for b in both) for both in self._sides(kind, pile)]
            rooms += sum(sorted(longest, reverse=True)[: pile.size])
        return rooms

    def shortages(self) -> Iterator[Shortage]:
        found = [*self._tower_shortages(), *self._board_shortages()]
        yield from found
        if not found and all(is_sound(board) for board in self.boards()):
            last = self.tower()[-1].pile
            monsters, rooms = sum(self.sizes) + last.supply - last.size, self.longest_route()
            if monsters < rooms:  # F21
                message = (
                    f"Its longest route has {rooms} rooms, and the tower and the unused level IV "
                    f"monsters come to {monsters}."
                )
                hint = "Make the tower taller, add level 4 monsters, or shorten the route."
                yield Shortage(self._field("tower"), "tower-short", message, hint)
        for kind, supply in (("boss", self.bosses().supply), ("target", self.pack.of("targets"))):
            if not supply:
                hint = f"Add a {kind}, or `uses: [base]`."
                yield Shortage((), "missing-piece", f"There is no {kind} for it.", hint)

    def _field(self, name: str) -> FieldPath:
        written = [key for key in (name, "difficulty") if key in self.dungeon]
        return (written[0],)

    def _tower_shortages(self) -> Iterator[Shortage]:
        for id, wanted in self.named.items():
            yield from self._overused("monsters", id, wanted)
        for level, size, tier in zip(LEVELS, self.sizes, self.tower(), strict=True):
            if len(tier.named) > size:
                named = several(len(tier.named), f"level {level} monster")
                message = f"It names {named}, and its tower holds {size}."
                hint = "Name fewer, or make room with `tower`."
                yield Shortage(("monsters",), "tower-overfull", message, hint)
            elif tier.pile.supply < tier.pile.size:
                message = (
                    f"Its tower needs {several(size, f'level {level} monster')}, "
                    f"and it can draw {tier.pile.supply + len(tier.named)}."
                )
                hint = "Add monsters or raise their `count`, use `base`, or set a smaller `tower`."
                yield Shortage(self._field("tower"), "tower-short", message, hint)

    def _board_shortages(self) -> Iterator[Shortage]:
        for id, wanted in Counter(id for id, _ in self.named_maps).items():
            yield from self._overused("maps", id, wanted)
        for at, (id, reverse) in enumerate(self.named_maps):
            piece = self.pack.piece("maps", id)
            if reverse and "reverse" not in piece:
                message, hint = f"{piece['name']} has no reverse.", "Leave `side` out."
                yield Shortage(("maps", at, "side"), "no-reverse", message, hint)
        if (supply := self.maps().supply) < self.drawn_maps:
            message = f"It needs {several(self.drawn_maps, 'map')}, and it can draw {supply}."
            hint = "Add maps, use `base`, or say how many with `maps`."
            yield Shortage(("maps",) * ("maps" in self.dungeon), "missing-piece", message, hint)
        if not self.boss_boards().supply:
            hint = "Add one under `boss_boards`, or `uses: [base]`."
            yield Shortage((), "missing-piece", "There is no boss board for it.", hint)

    def _overused(self, kind: str, id: str, wanted: int) -> Iterator[Shortage]:
        piece = self.pack.piece(kind, id)
        if wanted > piece["count"]:
            copies = several(piece["count"], "copy", "copies")
            message = f"It names {piece['name']} {wanted} times, and the set has {copies}."
            hint = f"Give {piece['name']} `count: {wanted}`."
            yield Shortage((kind,), "named-too-often", message, hint)
