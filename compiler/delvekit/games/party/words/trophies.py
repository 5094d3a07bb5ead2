"""The monsters that have been defeated, as a test and as a number (P153)."""

from collections.abc import Iterable
from typing import ClassVar

from delvekit import abilities
from delvekit.abilities import Bound, Filter, Measure, Problem, Voice, Words, Written
from delvekit.abilities.core.tests import Comparing
from delvekit.games.party.words.scene import Scene
from delvekit.pack import Pack
from delvekit.phrases import Said, phrase, plural


class Defeated(Measure):
    name: ClassVar[str] = "defeated"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.filter = Filter(self.value, self.field)

    def read(self, scene: abilities.Scene) -> int | None:
        assert isinstance(scene, Scene)
        table, pack = scene.table, scene.moves.pack
        pieces = [pack.find("monsters", id) or table.unlisted[id] for id in table.defeated]
        return len([each for each in pieces if self.filter.matches("monsters", each)])

    def _monsters(self, voice: Voice, n: int) -> str:
        return self.filter.noun(voice.pack, plural("monster", "monsters", n), n)

    def each(self, voice: Voice) -> str:
        return phrase("{pieces} defeated so far", pieces=self._monsters(voice, 1))

    def things(self, voice: Voice) -> str:
        return phrase("{pieces} defeated so far", pieces=self._monsters(voice, 2))

    def compared(self, voice: Voice, bound: Bound) -> Said:
        n = bound.number or 0
        if (bound.relation, n) in (("at_least", 1), ("over", 0)):
            some = self.filter.some(voice.pack, phrase("monster"))
        elif (bound.relation, n) in (("under", 1), ("at_most", 0), ("is", 0)):
            some = phrase("no {piece}", piece=self._monsters(voice, 1))
        else:
            pieces = self._monsters(voice, n if bound.relation in ("is", "is_not") else 2)
            some = phrase("{n} {pieces}", n=bound, pieces=pieces)
        return phrase("the party has defeated {pieces}", pieces=some)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        found = list(self.filter.problems(pack))
        if not found and not self.filter.among(pack, "monsters"):
            message, hint = "No monster is of that sort.", "Name a monster, or its type or level."
            found.append(Problem(self.field, "impossible-condition", message, hint, "warning"))
        return found


class HasDefeated(Comparing):
    name: ClassVar[str] = "defeated"

    def __init__(self, written: Written) -> None:
        within = written.data[written.key]
        terms = {**written.data, **within} if isinstance(within, dict) else written.data
        super().__init__(written, Defeated(written), terms)


WORDS: Words = (Defeated, HasDefeated)
