"""A dungeon laid out in the parts that its game declares."""

from collections import Counter
from collections.abc import Iterable, Iterator
from copy import deepcopy
from functools import cached_property
from hashlib import sha256
from typing import Any, TypeAlias, TypeVar

from delvekit.balance.search.kept import found_at
from delvekit.diagnostics import FieldPath, UsageError
from delvekit.games import get_game
from delvekit.games.arranging import (
    Arranger,
    Choice,
    Group,
    Hand,
    Number,
    Part,
    Slot,
    Stack,
    Tick,
    Tiles,
)
from delvekit.games.design import Designer
from delvekit.pack import Pack, Piece

Control: TypeAlias = Slot | Hand | Number | Choice | Tick | Tiles | Stack
Titles: TypeAlias = tuple[str, ...]
Sort = TypeVar("Sort", bound=Control)
MOVED_ON = "The dungeon has changed since this page was drawn, so nothing was done. Try again."
_NOTHING = Arranger(lambda pack, dungeon: (), lambda pack: {})


def designer_of(pack: Pack) -> Designer | None:
    play = get_game(pack.game).play
    return play.designer if play else None


def arranger_of(pack: Pack) -> Arranger:
    designer = designer_of(pack)
    return designer.arranger if designer and designer.arranger else _NOTHING


def key_of(field: FieldPath) -> str:
    """What a page calls a part."""
    return "-".join(map(str, field))


class Board:
    def __init__(self, pack: Pack, dungeon: Piece) -> None:
        self.pack, self.dungeon, self.arranger = pack, dungeon, arranger_of(pack)
        self.unfolded = self.arranger.unfold(pack, deepcopy(dungeon))
        self.groups = self.arranger.groups(pack, self.unfolded)
        found = list(_within(self.groups, ()))
        self.controls = {key_of(part.field): part for part, _ in found}
        shared = Counter(titles[-1] for titles in {titles for _, titles in found})
        self._titles = {
            part.field: ", ".join(titles[-2 if shared[titles[-1]] > 1 else -1 :])
            for part, titles in found
        }

    @cached_property
    def stamp(self) -> str:
        """Differs whenever a part's key might mean another part."""
        return sha256(ascii(self.dungeon).encode()).hexdigest()[:16]

    def at(self, field: FieldPath) -> Any:
        """None where nothing is said."""
        return found_at(self.unfolded, field)

    def is_as_written(self, field: FieldPath) -> bool:
        return bool(found_at(self.dungeon, field) == self.at(field))

    def listed(self, part: Hand | Stack | Tiles) -> list[Any]:
        return list(self.at(part.field) or (part.usual if isinstance(part, Hand) else ()))

    def control(self, key: str, sort: type[Sort]) -> Sort:
        if not isinstance(part := self.controls.get(key), sort):
            raise UsageError(MOVED_ON)
        return part

    def place_for_pieces(self, key: str) -> Slot | Hand:
        part = self.controls.get(key)
        return part if isinstance(part, Slot) else self.control(key, Hand)

    def list_of_items(self, key: str) -> Hand | Stack:
        part = self.controls.get(key)
        return part if isinstance(part, Hand) else self.control(key, Stack)

    def title(self, part: Control) -> str:
        """That of the group in which it stands, and of the next if others have the same."""
        return self._titles[part.field]

    def slots(self, parts: Iterable[Part] | None = None) -> list[Slot]:
        within = _within(self.groups if parts is None else parts, ())
        return [part for part, _ in within if isinstance(part, Slot)]

    def open_slots(self, group: Group) -> list[Slot]:
        """Those that are left to the draw."""
        return [each for each in self.slots([group]) if each.is_drawn and not self.at(each.field)]

    def placed(self, kind: str) -> Counter[str]:
        """How often each piece is named."""
        found: Counter[str] = Counter()
        for part in self.controls.values():
            if isinstance(part, Hand) and part.kind == kind:
                found.update(self.listed(part))
            elif isinstance(part, Slot) and part.kind == kind and self.at(part.field):
                found[self.at(part.field)] += 1
        return found

    def last_copy(self, slot: Slot, piece: Piece) -> Slot | None:
        """Another slot that must give the piece up, since it has no more copies."""
        others = [each for each in self.slots() if each.kind == slot.kind and each is not slot]
        holding = [each for each in others if self.at(each.field) == piece["id"]]
        return holding[-1] if len(holding) >= max(1, piece["count"]) else None

    def step(self, part: Hand | Stack, index: int, way: int) -> tuple[Hand | Stack, int] | None:
        """Where an item goes if it is moved one place earlier (-1) or later (1)."""
        if 0 <= index + way < len(self.listed(part)):
            return part, index + way
        if isinstance(part, Hand) or len(self.listed(part)) <= part.least:
            return None
        alike = [
            each
            for each in self.controls.values()
            if isinstance(each, Stack) and self.takes(each, part, index)
        ]
        at = [each.field for each in alike].index(part.field) + way
        if not 0 <= at < len(alike):
            return None
        return alike[at], 0 if way > 0 else len(self.listed(alike[at]))

    def takes(self, target: Hand | Stack, source: Hand | Stack, index: int) -> bool:
        if target is source:
            return True
        item = (*source.field, index)
        if target.field[: len(item)] == item or len(self.listed(target)) >= target.most:
            return False
        return family_of(target) == family_of(source)


def family_of(part: Hand | Stack | Slot) -> str:
    """Things can be dragged among the parts of one family."""
    return f"{type(part).__name__} {part.noun if isinstance(part, Stack) else part.kind}"


def _within(parts: Iterable[Part], titles: Titles) -> Iterator[tuple[Control, Titles]]:
    for part in parts:
        if isinstance(part, Group):
            yield from _within(part.parts, (*titles, part.title))
            continue
        yield part, titles
        if isinstance(part, Stack):
            yield from _within(part.groups, titles)
