"""What a designer does to a board. Each act gives a new dungeon, and writes nothing."""

from collections.abc import Callable
from copy import deepcopy
from random import Random
from typing import Any, NamedTuple

from delvekit.diagnostics import FieldPath, UsageError
from delvekit.games.arranging import Choice, Hand, Number, Slot, Stack, Tick, Tiles, reference_to
from delvekit.pack import Piece
from delvekit.phrases import a
from delvekit.workshop.arranging.board import MOVED_ON, Board, key_of


class Act(NamedTuple):
    op: str
    at: str
    """A part's key."""
    text: str = ""
    """What was typed or picked, or the number of an item from 0."""
    to: str = ""
    place: str = ""


class Done(NamedTuple):
    dungeon: Piece
    words: str
    focus: str
    """The key of what it was done to, where that now is."""


def done(board: Board, act: Act, random: Random) -> Done:
    doing = _Doing(board, act, random)
    if act.op not in _OPS:
        raise UsageError(MOVED_ON)
    words, field = _OPS[act.op](doing)
    return Done(board.arranger.fold(board.pack, board.dungeon, doing.value), words, key_of(field))


_Outcome = tuple[str, FieldPath]


class _Doing:
    def __init__(self, board: Board, act: Act, random: Random) -> None:
        self.board, self.act, self.random = board, act, random
        self.value = _unshared(board.unfolded)

    def set(self) -> _Outcome:
        part, text = self.board.controls.get(self.act.at), self.act.text.strip()
        if isinstance(part, Tick):
            value, said = (part.value, "yes") if text else (None, "no")
        elif isinstance(part, Number):
            value, said = _number(part, text), text or part.unset
        else:
            part = self.board.control(self.act.at, Choice)
            options = {"" if each[0] is None else str(each[0]): each for each in part.options}
            if text not in options:
                raise UsageError(MOVED_ON)
            value, said = options[text]
        self._put(part.field, value)
        return f"{self.board.title(part)}: set {part.label} to {said}", part.field

    def tile(self) -> _Outcome:
        part, place = self.board.control(self.act.at, Tiles), self.act.text
        if place not in part.names:
            raise UsageError(MOVED_ON)
        ticked = self.board.listed(part)
        new = [each for each in ticked if each != place] + [place] * (place not in ticked)
        if len(new) < part.least:
            raise UsageError(f"{part.label} cannot be left empty.")
        self._put(part.field, new or None)
        said = "clear" if place in ticked else "mark"
        return f"{part.label}: {said} {place}", (*part.field, place)

    def pick(self) -> _Outcome:
        part = self.board.place_for_pieces(self.act.at)
        if self.act.text not in self.board.pack.names.get(part.kind, ()):
            raise UsageError("That piece is no longer in the set.")
        return self._place(part, self.board.pack.piece(part.kind, self.act.text))

    def draw(self) -> _Outcome:
        part = self.board.place_for_pieces(self.act.at)
        if not (spare := self._spare(part)):
            raise UsageError("No other piece that belongs there is left to draw.")
        return self._place(part, self.random.choice(spare))

    def deal(self) -> _Outcome:
        """Draws for each open slot of a group."""
        group = self.board.groups[_index(self.act.text, len(self.board.groups))]
        taken: list[Piece] = []
        for slot in self.board.open_slots(group):
            spare = self._spare(slot)
            for piece in filter(spare.__contains__, taken):
                spare.remove(piece)
            if spare:
                taken.append(self.random.choice(spare))
                self._put(slot.field, reference_to(self.board.pack, slot.kind, taken[-1]))
        if not taken:
            raise UsageError("No piece that belongs in an open place is left to draw.")
        return f"{group.title}: draw for the open places", ("group", self.act.text)

    def clear(self) -> _Outcome:
        slot = self.board.control(self.act.at, Slot)
        self._fill(slot, None)
        return f"{self.board.title(slot)}: name no {slot.label.lower()}", slot.field

    def swap(self) -> _Outcome:
        one, other = (self.board.control(key, Slot) for key in (self.act.at, self.act.to))
        if one.kind != other.kind or not (id := self.board.at(one.field)):
            raise UsageError(MOVED_ON)
        self._fill(one, self.board.at(other.field))
        self._fill(other, id)
        return f"{self.board.title(other)}: pick {self._name(one.kind, id)}", other.field

    def add(self) -> _Outcome:
        stack = self.board.control(self.act.at, Stack)
        if stack.blank is None:
            raise UsageError(MOVED_ON)
        field = self._append(stack, deepcopy(stack.blank))
        return f"{self.board.title(stack)}: add {a(stack.noun)}", field

    def remove(self) -> _Outcome:
        part = self.board.list_of_items(self.act.at)
        index = _index(self.act.text, len(self.board.listed(part)))
        self._check_spared(part)
        del (listed := self._list(part))[index]
        self._put(part.field, listed or None)
        return f"{self.board.title(part)}: remove {self._item(part, index)}", part.field

    def move(self) -> _Outcome:
        source = self.board.list_of_items(self.act.at)
        target = self.board.list_of_items(self.act.to)
        index = _index(self.act.text, len(self.board.listed(source)))
        place = _index(self.act.place, len(self.board.listed(target)) + (target is not source))
        if not self.board.takes(target, source, index):
            raise UsageError("There is no room for it there.")
        if target is not source:
            self._check_spared(source)
        left, joined = self._list(source), self._list(target)
        joined.insert(place, left.pop(index))
        if not left:
            self._put(source.field, None)
        where = f"place {place + 1}" if target is source else self.board.title(target)
        return f"Move {self._item(source, index)} to {where}", (*target.field, place)

    def _place(self, part: Slot | Hand, piece: Piece) -> _Outcome:
        title = self.board.title(part)
        if isinstance(part, Hand):
            self._append(part, reference_to(self.board.pack, part.kind, piece))
            return f"{title}: add {piece['name']}", part.field
        if other := self.board.last_copy(part, piece):
            self._fill(other, self.board.at(part.field))
        self._fill(part, piece["id"])
        return f"{title}: pick {piece['name']}", part.field

    def _spare(self, part: Slot | Hand) -> list[Piece]:
        placed, pieces = (
            self.board.placed(part.kind),
            filter(part.fits, self.board.pack.of(part.kind)),
        )
        return [each for each in pieces for _ in range(each["count"] - placed[each["id"]])]

    def _fill(self, slot: Slot, id: str | None) -> None:
        if id is None and not slot.unset:
            raise UsageError(
                f"{self.board.title(slot)} cannot do without its {slot.label.lower()}."
            )
        pack = self.board.pack
        if id != self.board.at(slot.field):
            is_known = id in pack.names.get(slot.kind, ())
            piece = pack.piece(slot.kind, id) if id and is_known else None
            self._put(slot.field, reference_to(pack, slot.kind, piece) if piece else id)

    def _append(self, part: Hand | Stack, item: Any) -> FieldPath:
        if len(listed := self._list(part)) >= part.most:
            raise UsageError(f"There is room for no more than {part.most} there.")
        listed.append(item)
        return (*part.field, len(listed) - 1)

    def _check_spared(self, part: Hand | Stack) -> None:
        if len(self.board.listed(part)) <= part.least:
            what = part.noun if isinstance(part, Stack) else "of these"
            least = "one" if part.least == 1 else part.least
            raise UsageError(f"{self.board.title(part)} needs at least {least} {what}.")

    def _item(self, part: Hand | Stack, index: int) -> str:
        if isinstance(part, Stack):
            return part.groups[index].title
        return self._name(part.kind, self.board.listed(part)[index])

    def _name(self, kind: str, id: str) -> str:
        return self.board.pack.names.get(kind, {}).get(id, id)

    def _holder(self, field: FieldPath) -> Any:
        holder: Any = self.value
        for step in field[:-1]:
            holder = holder.setdefault(step, {}) if isinstance(holder, dict) else holder[step]
        return holder

    def _list(self, part: Hand | Stack) -> list[Any]:
        holder, last, pack = self._holder(part.field), part.field[-1], self.board.pack
        new = []
        if isinstance(part, Hand):
            new = [reference_to(pack, part.kind, pack.piece(part.kind, id)) for id in part.usual]
        listed: list[Any] = holder.setdefault(last, new) if isinstance(last, str) else holder[last]
        return listed

    def _put(self, field: FieldPath, value: Any) -> None:
        """None takes a field away, and with it any field that then holds nothing."""
        holder = self._holder(field)
        if value is not None:
            holder[field[-1]] = value
            return
        holder.pop(field[-1], None)
        if not holder and len(field) > 1 and isinstance(field[-2], str):
            self._put(field[:-1], None)


_OPS: dict[str, Callable[[_Doing], _Outcome]] = {
    op.__name__: op
    for op in (
        *(_Doing.set, _Doing.tile, _Doing.pick, _Doing.draw, _Doing.deal),
        *(_Doing.clear, _Doing.swap, _Doing.add, _Doing.remove, _Doing.move),
    )
}


def _unshared(value: Any) -> Any:
    """A copy in which no two places hold one list or mapping, as they may through an alias."""
    if isinstance(value, dict):
        return {key: _unshared(each) for key, each in value.items()}
    return [_unshared(each) for each in value] if isinstance(value, list) else value


def _index(text: str, count: int) -> int:
    if text not in map(str, range(count)):
        raise UsageError(MOVED_ON)
    return int(text)


def _number(part: Number, text: str) -> int | None:
    if not text and part.unset:
        return None
    if not (text.isdecimal() and len(text) < 9 and part.least <= int(text) <= part.most):
        raise UsageError(f"{part.label} is a whole number from {part.least} to {part.most}.")
    return int(text)
