"""Things to count on the table: a quantity, a counter, pieces, or a pool and its numbers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Final

from mypy_extensions import mypyc_attr

from delvekit.abilities.core.subjects import Among, Whose
from delvekit.abilities.language.declarations import (
    AnyPool,
    Bound,
    Declarations,
    Style,
    Subject,
    owned,
)
from delvekit.abilities.language.filters import Filter
from delvekit.abilities.language.words import Data, Problem, Reader, Word, Written
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.diagnostics import FieldPath, series, suggest
from delvekit.pack import Pack
from delvekit.pack.markup import escape
from delvekit.phrases import Noun, Pattern, Said, own_word, phrase, plural

_IS: Final = {
    "at_least": Pattern("{value} is at least {other}"),
    "under": Pattern("{value} is less than {other}"),
    "at_most": Pattern("{value} is at most {other}"),
    "over": Pattern("{value} is more than {other}"),
    "is": Pattern("{value} is exactly {other}"),
    "is_not": Pattern("{value} is not {other}"),
}
_ACROSS: Final = {
    "highest": Pattern("the highest {what} among {pool}"),
    "lowest": Pattern("the lowest {what} among {pool}"),
    "total": Pattern("the total {what} of {pool}"),
}
ACROSS: Final = tuple(_ACROSS)


def related(value: str, relation: str, other: object) -> str:
    return _IS[relation](value=value, other=other)


@mypyc_attr(allow_interpreted_subclasses=True)
class Measure(Word[Scene, Voice]):
    """Something to count. A game may add one that takes a value, as `{counter: wax}` does."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.whose: Whose | None = None
        self.style: Style = "count"

    def read(self, scene: Scene) -> int | None:
        """None where its subject is not on the table."""
        raise NotImplementedError

    def each(self, voice: Voice) -> str:
        """What follows "for each"."""
        return phrase("point of {value}", value=self.named(voice))

    def things(self, voice: Voice) -> str:
        """What it counts, in the plural: `your treasures`."""
        raise NotImplementedError

    def every(self, n: int, voice: Voice) -> str:
        """What follows "for every"."""
        return phrase("{n} of {things}", n=n, things=self.things(voice))

    def bare(self, voice: Voice) -> str:
        """What follows "the most"."""
        return self.things(voice)

    def named(self, voice: Voice) -> str:
        """What follows "equal to"."""
        if self.style != "count":
            return self.things(voice)
        if self.whose and self.whose.is_candidate:
            number = phrase("number of {things}", things=self.bare(voice))
            return owned(self.whose.noun(voice), number)
        return phrase("the number of {things}", things=self.things(voice))

    def compared(self, voice: Voice, bound: Bound) -> Said:
        return related(self.named(voice), bound.relation, bound.number)

    def subject(self, scene: Scene) -> Subject | None:
        return self.whose.subject(scene) if self.whose else None

    def _noun(self, voice: Voice) -> Noun | None:
        return self.whose.noun(voice) if self.whose else None

    def _belongs_to(self, whose: Whose) -> None:
        self.whose, self.parts = whose, [whose]


def counters_of(n: int, name: str) -> str:
    return plural("{n} {name} counter", "{n} {name} counters", n, name=escape(own_word(name)))


def no_counters(name: str) -> str:
    return phrase("no {name} counters", name=escape(own_word(name)))


def held(scene: Scene, name: str) -> int:
    """On the piece whose ability it is."""
    name = name.casefold()
    return scene.piece().counters.get(name, scene.ability.holder.starting.get(name, 0))


def held_by(scene: Scene, game: Declarations, who: Subject, name: str) -> int:
    contents, name = game.contents, name.casefold()
    marked = contents.marked(scene, who)
    if marked is not None and name in marked.counters:
        return marked.counters[name]
    lying = contents.piece_of(scene, who)
    printed: Mapping[str, int] = lying.piece.get("counters", {}) if lying else {}
    return next((n for key, n in printed.items() if key.casefold() == name), 0)


def counters_given(data: object) -> Iterator[tuple[str, int]]:
    """Each counter that some data starts with, adds or sets, and how many if that is fixed."""
    if isinstance(data, list):
        for each in data:
            yield from counters_given(each)
    elif isinstance(data, dict):
        for key, value in data.items():
            if key in ("counters", "add_counter", "set_counter") and isinstance(value, dict):
                for name, n in value.items():
                    yield name, n if isinstance(n, int) else 0
            elif key != "pay":
                yield from counters_given(value)


@lru_cache(maxsize=2)
def _known_counters(pack: Pack) -> list[str]:
    return sorted({name.casefold() for name, _ in counters_given(list(pack.pieces.values()))})


class OfCounter(Measure):
    """On this piece, unless `of` or a `where` says on whom."""

    def __init__(self, written: Written, of: str = "") -> None:
        super().__init__(written)
        self._game = written.reader.game
        if of or written.reader.candidate:
            self._belongs_to(Whose(written, of, ""))

    def read(self, scene: Scene) -> int | None:
        if self.whose is None:
            return held(scene, self.value)
        who = self.subject(scene)
        return None if who is None else held_by(scene, self._game, who, self.value)

    def each(self, voice: Voice) -> str:
        name, piece = escape(own_word(self.value)), (self._noun(voice) or voice.piece).object
        return phrase("{name} counter on {piece}", name=name, piece=piece)

    def bare(self, voice: Voice) -> str:
        return phrase("{name} counters", name=escape(own_word(self.value)))

    def things(self, voice: Voice) -> str:
        name, piece = escape(own_word(self.value)), (self._noun(voice) or voice.piece).object
        return phrase("{name} counters on {piece}", name=name, piece=piece)

    def compared(self, voice: Voice, bound: Bound) -> Said:
        name, n, relation = self.value, bound.number or 0, bound.relation
        if (relation, n) in (("at_least", 1), ("over", 0)):
            amount = phrase("any {name} counters", name=escape(own_word(name)))
        elif (relation, n) in (("under", 1), ("at_most", 0)):
            amount = no_counters(name)
        else:
            amount = _so_many(bound, counters_of(n, name))
        return (self._noun(voice) or voice.piece).has(amount)

    def every(self, n: int, voice: Voice) -> str:
        return phrase("{n} {pieces}", n=n, pieces=self.things(voice))

    def counters(self) -> Iterable[str]:
        return [] if self.whose else [self.value]

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if self.whose is None or self.value.casefold() in _known_counters(pack):
            return []
        hint = suggest(self.value, _known_counters(pack)) or "Give some with `add_counter`."
        message = f"Nothing in the set has or gives a counter '{self.value}'."
        return [Problem(self.field, "unknown-counter", message, hint)]


def _so_many(bound: Bound, things: str) -> str:
    if bound.relation == "at_least":
        return phrase("at least {counters}", counters=things)
    if bound.relation == "under":
        return phrase("fewer than {counters}", counters=things)
    if bound.relation == "at_most":
        return phrase("at most {counters}", counters=things)
    return bound.of(things)


class OfQuantity(Measure):
    """One of the game's quantities, and whose it is."""

    def __init__(self, written: Written, name: str, of: str) -> None:
        super().__init__(written)
        self.quantity = quantity = written.reader.game.quantities[name]
        self.of = of
        self.style = quantity.style
        if quantity.kinds:
            usual = quantity.usual_role(self.ability.holder)
            self._belongs_to(Whose(written, of, usual, quantity.kinds))

    def read(self, scene: Scene) -> int | None:
        if self.whose is None:
            return self.quantity.read(scene, None)
        who = self.whose.subject(scene)
        return None if who is None else self.quantity.read(scene, who)

    def each(self, voice: Voice) -> str:
        return self.quantity.each(voice, self._noun(voice))

    def things(self, voice: Voice) -> str:
        return self.quantity.things(voice, self._noun(voice))

    def bare(self, voice: Voice) -> str:
        return self.quantity.bare()

    def compared(self, voice: Voice, bound: Bound) -> Said:
        return self.quantity.compared(voice, self._noun(voice), bound)

    def moments(self) -> Sequence[str] | None:
        return self.quantity.triggers

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return [(self.field, role) for role in self.quantity.roles]

    def problems(self, pack: Pack) -> Iterable[Problem]:
        name, kinds, whose = self.quantity.name, self.quantity.kinds, self.whose
        if whose is None:
            message = f"`{name}` belongs to nobody in particular."
            misplaced = Problem(self.field, "misplaced-role", message, "Leave out `of`.")
            return [misplaced] if self.of else []
        if whose.kind in kinds or not _is_supplied(whose):
            return []
        message = f"Only {series([f'a {each}' for each in kinds], 'or')} has `{name}`."
        return [Problem(self.field, "misplaced-role", message, "Say whose it is, with `of`.")]


def _is_supplied(whose: Whose) -> bool:
    """A role that is not there is reported by itself."""
    return whose.role is not None and (bool(whose.kind) or not whose.role.needs)


class OfPieces(Measure):
    """The pieces that fit a filter: those that someone `has`, or all that are `in_play`."""

    def __init__(self, written: Written, of: str = "") -> None:
        super().__init__(written)
        self.contents = written.reader.game.contents
        self.filter = Filter(self.value, self.field)
        self.of = of
        if written.key == "has":
            self._belongs_to(Whose(written, of, self.contents.usual_holder(self.ability.holder)))

    def read(self, scene: Scene) -> int | None:
        if self.whose is None:
            found = self.contents.in_play(scene)
        elif (who := self.subject(scene)) is None:
            return None
        else:
            found = self.contents.held_by(scene, who)
        return len([each for each in found if self.filter.matches(each.kind, each.piece)])

    def each(self, voice: Voice) -> str:
        noun, who = self.filter.noun(voice.pack), self._noun(voice)
        if who is None:
            return phrase("{piece} in play", piece=noun)
        return str(who.states("{piece} {who} has", "{piece} {who} have", piece=noun))

    def bare(self, voice: Voice) -> str:
        return self.filter.noun(voice.pack, n=2)

    def things(self, voice: Voice) -> str:
        who, pieces = self._noun(voice), self.bare(voice)
        return owned(who, pieces) if who else phrase("{pieces} in play", pieces=pieces)

    def compared(self, voice: Voice, bound: Bound) -> Said:
        n, who, pack = bound.number or 0, self._noun(voice), voice.pack
        is_any = (bound.relation, n) in (("at_least", 1), ("over", 0))
        if is_any:
            pieces = self.filter.any_one(pack)
        elif (bound.relation, n) in (("under", 1), ("at_most", 0), ("is", 0)):
            pieces, n = phrase("no {piece}", piece=self.filter.noun(pack)), 1
        else:
            pieces = _so_many(
                bound, phrase("{n} {pieces}", n=n, pieces=self.filter.noun(pack, n=n))
            )
        if who:
            return who.has(pieces)
        n = 1 if is_any else n
        return plural("{pieces} is in play", "{pieces} are in play", n, pieces=pieces)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if self.of and self.whose is None:
            message = "`in_play` is about the whole table."
            hint = "Leave out `of`, or write `has`."
            return [Problem(self.field, "misplaced-role", message, hint)]
        return self.filter.problems(pack)


class Count(Measure):
    """`{count: {each: POOL, where: TEST}}`, or just `{count: POOL}`."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        data: Data = {"each": self.value} if isinstance(self.value, str) else self.value
        reader = written.reader
        self.among = Among(reader.game.pools[data["each"]], data, self.field, reader)
        self.parts = self.among.parts

    def read(self, scene: Scene) -> int:
        return len(self.among.active(scene))

    def each(self, voice: Voice) -> str:
        return self.among.narrowed(self.among.pool.bare(1), voice)

    def things(self, voice: Voice) -> str:
        return self.among.pool.bare(2)

    def every(self, n: int, voice: Voice) -> str:
        if self.parts:
            return phrase("{n} in {count}", n=n, count=self.named(voice))
        return phrase("{n} {pieces}", n=n, pieces=self.things(voice))

    def named(self, voice: Voice) -> str:
        if self.parts:
            return phrase("the count of each {member}", member=self.each(voice))
        return phrase("the number of {things}", things=self.among.pool.bare(2))

    def compared(self, voice: Voice, bound: Bound) -> Said:
        wanted = (bound.relation, bound.number)
        if self.parts and wanted in (("at_most", 0), ("under", 1), ("is", 0)):
            return phrase("there is no {member}", member=self.each(voice))
        if self.parts and wanted in (("at_least", 1), ("over", 0)):
            return phrase("there is any {member}", member=self.each(voice))
        return super().compared(voice, bound)

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return [(self.field, self.among.pool.needs)] if self.among.pool.needs else []


class Across(Measure):
    """A number of each member of a pool, to rank them by or to take the `highest` of."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        reader, self.how = written.reader, written.key
        self.style = "mass"
        self.among = Among(_pool_for(written), written.data, self.field[:-1], reader)
        outer, reader.candidate = reader.candidate, self.among.pool.kind
        self.measure = measure_of(written.data, written.key, self.field, reader)
        reader.candidate = outer
        self.parts = [self.measure, *self.among.parts]

    def numbers(self, scene: Scene, members: Sequence[Subject]) -> list[int]:
        outer, numbers = scene.candidate, []
        for who in members:
            scene.candidate = who
            numbers.append(self.measure.read(scene) or 0)
        scene.candidate = outer
        return numbers

    def read(self, scene: Scene) -> int:
        numbers = self.numbers(scene, self.among.active(scene)) or [0]
        if self.how == "total":
            return sum(numbers)
        return max(numbers) if self.how == "highest" else min(numbers)

    def things(self, voice: Voice) -> str:
        what, pool = self.measure.bare(voice), self.among.pool
        if self.measure.style == "count":
            what = phrase("number of {things}", things=what)
        members = pool.whole() if pool.whole else phrase("the {things}", things=pool.bare(2))
        if self.among.parts:
            members = phrase("every {member}", member=self.among.narrowed(pool.bare(1), voice))
        return _ACROSS[self.how](what=what, pool=members)

    def compared(self, voice: Voice, bound: Bound) -> Said:
        is_none = (bound.relation, bound.number) in (("at_most", 0), ("under", 1), ("is", 0))
        if not is_none or self.how == "lowest" or self.among.parts or self.measure.style != "count":
            return super().compared(voice, bound)
        member, things = self.among.pool.bare(1), self.measure.bare(voice)
        return phrase("no {member} has any {things}", member=member, things=things)

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return [(self.field, self.among.pool.needs)] if self.among.pool.needs else []

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if self.measure.whose and self.measure.whose.is_candidate:
            return []
        message = f"`{self.how}` needs a number that each {self.among.pool.kind} has."
        hint = "Name another number, or another pool with `among`."
        return [Problem(self.field, "misplaced-role", message, hint)]


def _pool_for(written: Written) -> AnyPool:
    """What `among` names, or else the first pool whose members have the number."""
    game, what = written.reader.game, written.data[written.key]
    if "among" in written.data:
        return game.pools[written.data["among"]]
    quantity = game.quantities.get(what) if isinstance(what, str) else None
    pools = list(game.pools.values())
    return next((pool for pool in pools if quantity and pool.kind in quantity.kinds), pools[0])


def measure_of(data: Data, key: str, field: FieldPath, reader: Reader) -> Measure:
    """What `per`, `equal_to`, `most` and the like name. `field` is that key's."""
    what: str | Data = data[key]
    of = data.get("of", "")
    if isinstance(what, str):
        name = reader.game.spellings.quantities.get(what, what)
        return OfQuantity(Written(data, key, field, reader), name, of)
    key = next(iter(what))
    written = Written(what, key, (*field, key), reader)
    if key == "counter":
        return OfCounter(written, of)
    if key in ("has", "in_play"):
        return OfPieces(written, of)
    measure = reader.measure(written)
    assert isinstance(measure, Measure)
    return measure
