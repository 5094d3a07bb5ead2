"""What is arranged: encounters level by level, the Boss and the party."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from delvekit.diagnostics import FieldPath
from delvekit.games.arranging import (
    DRAWN,
    Arranger,
    Choice,
    Fits,
    Group,
    Hand,
    Part,
    Slot,
    Stack,
    first_of,
    named_options,
    party_of,
    without_empty,
)
from delvekit.games.party.design.new_dungeons import difficulties
from delvekit.games.party.pieces import Level, drawn_from
from delvekit.games.party.setup import MOST_CHARACTERS, STACKED
from delvekit.pack import Pack, Piece

_MOST_LEVELS, _MOST_A_LEVEL, _MOST_BESIDE = 5, 20, 7


class _Dungeon:
    def __init__(self, pack: Pack, dungeon: Piece) -> None:
        self.pack, self.dungeon, self.numbers = pack, dungeon, count(1)
        self.drawn = {kind: {p["id"] for p in drawn_from(pack, kind)} for kind in STACKED}

    def groups(self) -> list[Group]:
        levels = [
            Group(f"Level {at + 1}", [self._stack(level, ("levels", at), at + 1)])
            for at, level in enumerate(self.dungeon.get("levels", ()))
        ]
        options = [(None, "Not stated"), *named_options(difficulties(self.pack))]
        difficulty = Choice("Stated difficulty", ("difficulty",), options)
        stack = Stack("level", ("levels",), levels, [{}], 1, _MOST_LEVELS, is_ordered=False)
        boss = list(self._coasters(self.dungeon.get("boss", {}), ("boss",), "boss"))
        size = self.pack.figures["characters_each"][0]
        return [
            Group("Encounters", [difficulty, stack]),
            Group("The Boss", boss, stage="Boss"),
            party_of(self.pack, self.dungeon, "characters", size, MOST_CHARACTERS),
        ]

    def _stack(self, listed: list[Piece], field: FieldPath, level: int) -> Stack:
        groups = [self._encounter(each, (*field, at), level) for at, each in enumerate(listed)]
        return Stack("encounter", field, groups, {}, 1, _MOST_A_LEVEL)

    def _encounter(self, written: Piece, field: FieldPath, level: int) -> Group:
        notes = ["It is entered only if its condition holds."] * ("if" in written)
        if "encounters" in written:
            stack = self._stack(written["encounters"], (*field, "encounters"), level)
            return Group("A side passage", [stack], " ".join(notes))
        notes += [f"It has no {each}." for each in written.get("skip", ())]
        title = f"Encounter {next(self.numbers)}"
        coasters = list(self._coasters(written, field, level))
        return Group(title, coasters, " ".join(notes), f"{title} (level {level})")

    def _coasters(self, written: Piece, field: FieldPath, level: Level) -> Iterator[Part]:
        for kind, key in STACKED.items():
            if key in written or key not in written.get("skip", ()):
                unset = "" if (level, key) == ("boss", "monster") else DRAWN
                yield Slot(key.capitalize(), kind, (*field, key), self._fits(kind, level), unset)
        if "with" in written or level == "boss":
            yield Hand(
                "Monsters beside it", "monsters", (*field, "with"), _is_no_boss, most=_MOST_BESIDE
            )

    def _fits(self, kind: str, level: Level) -> Fits:
        return lambda piece: (
            piece["id"] in self.drawn[kind] and (kind == "treasures" or piece.get("level") == level)
        )


def _is_no_boss(monster: Piece) -> bool:
    return monster.get("level") != "boss" and not monster.get("companion")


def _blanks(pack: Pack) -> dict[str, dict[str, Any]]:
    bosses = {m["id"] for m in drawn_from(pack, "monsters") if m.get("level") == "boss"}
    boss = first_of(pack, "monsters", "a Boss", lambda monster: monster["id"] in bosses)
    return {"A dungeon": {"levels": [1], "boss": boss}}


def _listed(level: int | list[Piece]) -> list[Piece]:
    if isinstance(level, int):
        return [{} for _ in range(level)]
    return [e | {"encounters": _listed(e["encounters"])} if "encounters" in e else e for e in level]


def _counted(level: list[Piece]) -> int | list[Piece]:
    if not any(level):
        return len(level)
    return [
        e | {"encounters": _counted(e["encounters"])} if "encounters" in e else e for e in level
    ]


def _unfold(pack: Pack, dungeon: Piece) -> Piece:
    return dungeon | {"levels": [_listed(level) for level in dungeon.get("levels", ())]}


def _fold(pack: Pack, old: Piece, new: Piece) -> Piece:
    levels = [_counted(level) for level in new["levels"]]
    for at, was in enumerate(old.get("levels", ())[: len(levels)]):
        if _listed(was) == new["levels"][at]:
            levels[at] = was
    return without_empty(new | {"levels": levels})


ARRANGER = Arranger(lambda pack, dungeon: _Dungeon(pack, dungeon).groups(), _blanks, _unfold, _fold)
