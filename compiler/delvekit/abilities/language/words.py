"""The kinds of word that an ability is made of. Each keeps behaviour and wording together.

`S` is a game's scene: what an ability can see and change as it resolves. `V` is its voice: how
the piece that is being worded refers to things. A word is built once, when a pack is loaded.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Final, Generic, NamedTuple, TypeAlias

from mypy_extensions import mypyc_attr

from delvekit.abilities.language.declarations import AnyRole, Declarations, Holder, S, Subject, V
from delvekit.diagnostics import FieldPath, Severity
from delvekit.engine import DONE, Flow
from delvekit.pack import Pack, Source
from delvekit.phrases import Said, joined, phrase
from delvekit.phrases.clauses import after_naming

Data: TypeAlias = Mapping[str, Any]
"""Part of a piece as the pack holds it, which its schema has passed."""
Acting: TypeAlias = Flow[None]


class Problem(NamedTuple):
    """A fault within a piece, such as in how a word is used."""

    field: FieldPath
    code: str
    message: str
    hint: str = ""
    severity: Severity = "error"


@mypyc_attr(allow_interpreted_subclasses=True)
class Reader:
    """Compiles the parts of one ability, for the words that hold others."""

    def __init__(self, game: Declarations, ability: Ability) -> None:
        self.game = game
        self.ability = ability
        self.candidate = ""
        """While a `where` is being read: the kind of those whom it tests."""

    def steps(self, data: Sequence[Data], field: FieldPath) -> Steps:
        raise NotImplementedError

    def step(self, data: Data, field: FieldPath) -> AnyVerb:
        raise NotImplementedError

    def test(self, data: Data, field: FieldPath) -> Test:
        raise NotImplementedError

    def costs(self, data: Data, field: FieldPath) -> list[AnyCost]:
        raise NotImplementedError

    def measure(self, written: Written) -> AnyWord:
        """One of the game's own things to count."""
        raise NotImplementedError

    def role(self, name: str) -> AnyRole | None:
        """What the name means in this ability."""
        return self.game.role(name)

    def leaning(self, ability: Ability) -> float:
        """What an ability does for the players, in HP, by its words alone. 0 if that is unknown."""
        return 0.0

    def granted(self, data: Data, holder: Holder, source: Source) -> Ability:
        """An ability that this one gives to someone."""
        raise NotImplementedError


class Written:
    """A word as it stands in its mapping, in today's spelling. `field` is where it was typed."""

    def __init__(self, data: Data, key: str, field: FieldPath, reader: Reader) -> None:
        self.data = data
        self.key = key
        self.field = field
        self.reader = reader

    def beside(self, key: str) -> FieldPath:
        """The field of another key of the same mapping."""
        return (*self.field[:-1], key)


@mypyc_attr(allow_interpreted_subclasses=True)
class Word(Generic[S, V]):
    """A key of an ability. The game's schema describes it; a test holds the two in step."""

    name: ClassVar[str] = ""
    triggers: ClassVar[tuple[str, ...] | None] = None
    """The only triggers that allow it; None allows all."""
    roles: ClassVar[tuple[str, ...]] = ()
    """The roles that it always needs."""

    def __init__(self, written: Written) -> None:
        self.value: Any = written.data[written.key]
        self.field = written.field
        self.ability = written.reader.ability
        self.parts: Sequence[AnyWord] = ()
        """The words within this one."""
        self.aims: Sequence[AnyWord] = ()
        """Those that say whom it is done to."""

    def singles_out(self) -> bool:
        """Whether a later step can say `same` of its target."""
        return False

    def moments(self) -> Sequence[str] | None:
        """The triggers that allow it as it is written."""
        return self.triggers

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        """Each role that it needs, with the field that asks for it."""
        return [(self.field, role) for role in self.roles]

    def counters(self) -> Iterable[str]:
        """The counters of its piece that it reads or changes."""
        return ()

    def problems(self, pack: Pack) -> Iterable[Problem]:
        return ()


@mypyc_attr(allow_interpreted_subclasses=True)
class Verb(Word[S, V]):
    """Something that a step does."""

    causes: ClassVar[tuple[str, ...]] = ()
    """The triggers that it makes happen anew, by which loops are found."""
    branches: ClassVar[bool] = False
    """It holds other steps, of which only some happen."""
    changes_table: ClassVar[bool] = False
    """It asks or changes something, at any trigger, so it cannot be tried out beforehand."""
    is_aimed: ClassVar[bool] = False
    """It is an event for each of its targets, and otherwise one event for its bearer."""

    def event(self) -> str:
        """The name by which it is heard and forbidden, if it has one."""
        return "" if self.branches else self.name

    def act(self, scene: S) -> Acting | None:
        """Do it. A verb that needs a decision or a chance is a generator."""
        raise NotImplementedError

    def say(self, voice: V) -> Said:
        """A clause in lower case, as markup, with no full stop."""
        raise NotImplementedError

    def matters(self, scene: S) -> bool:
        """False when it would surely do nothing, so that nobody is asked in vain."""
        return True

    def shields(self) -> bool:
        """It keeps its target alive, so that a bot gives it to the frailest."""
        return False

    def only_cancels(self) -> bool:
        """Its clause says no more than "instead" would, after the steps that follow it."""
        return False

    def is_whole(self, scene: S) -> bool:
        """Whether all of it can be done."""
        return self.matters(scene)


@mypyc_attr(allow_interpreted_subclasses=True)
class Condition(Word[S, V]):
    """Something that `if` tests."""

    negates: ClassVar[bool] = False

    def holds(self, scene: S) -> bool:
        raise NotImplementedError

    def say(self, voice: V, negated: bool) -> Said:
        raise NotImplementedError

    def as_noun(self, pool: str) -> str:
        """What a member of this pool who passes it is called, if there is a word for that."""
        return ""

    def never(self, pack: Pack) -> str | None:
        """Why nothing in the set can meet it, if that is so."""
        return None


@mypyc_attr(allow_interpreted_subclasses=True)
class Cost(Word[S, V]):
    """Something that `pay` spends."""

    def affordable(self, scene: S) -> bool:
        raise NotImplementedError

    def act(self, scene: S) -> Acting | None:
        raise NotImplementedError

    def say(self, voice: V) -> Said:
        """With its verb: `pay 2 gold`."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Rolled(Word[S, V]):
    """Dice within a step, which are rolled once, just before it."""

    def roll(self, scene: S) -> Acting:
        raise NotImplementedError


# An ability mixes a game's own words with those that fit any scene.
AnyWord: TypeAlias = Word[Any, Any]
AnyVerb: TypeAlias = Verb[Any, Any]
AnyCondition: TypeAlias = Condition[Any, Any]
AnyCost: TypeAlias = Cost[Any, Any]
Words: TypeAlias = Sequence[type[AnyWord]]


@mypyc_attr(allow_interpreted_subclasses=True)
class Watcher:
    """What makes events of verbs. Only a pack that has listeners or effects needs one."""

    def step(self, verb: AnyVerb, scene: object) -> Acting:
        raise NotImplementedError

    def onto(
        self, verb: AnyVerb, scene: object, who: Subject | None, do: Callable[[], Acting | None]
    ) -> Acting:
        raise NotImplementedError

    def spares(self, verb: AnyVerb, scene: object, who: Subject, is_singled_out: bool) -> bool:
        """Whether something that is forbidden keeps them from being a step's target."""
        raise NotImplementedError

    def allows(self, scene: object) -> bool:
        raise NotImplementedError

    def affords(self, cost: AnyCost, scene: object) -> bool:
        raise NotImplementedError

    def paying(self, cost: AnyCost, scene: object) -> Acting:
        raise NotImplementedError

    def using(self, scene: object) -> Acting:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Watched:
    """A scene, as far as steps need to know it."""

    stage: Watcher | None


class Steps:
    """A `do`: steps in order."""

    def __init__(self, verbs: list[AnyVerb]) -> None:
        self.verbs = verbs
        self._dice: dict[AnyVerb, list[Rolled[Any, Any]]] = {}
        for verb in verbs:
            if verb.parts and (dice := _dice_in(verb)):
                self._dice[verb] = dice

    def run(self, scene: object) -> Acting:
        """Like a verb, it may do at once what needs no question."""
        stage = scene.stage if isinstance(scene, Watched) else None
        if len(self.verbs) == 1 and stage is None and not self._dice:
            return self.verbs[0].act(scene) or DONE
        return self._in_order(scene, stage)

    def _in_order(self, scene: object, stage: Watcher | None) -> Acting:
        for verb in self.verbs:
            if self._dice:
                for dice in self._dice.get(verb, ()):
                    yield from dice.roll(scene)
            acting = verb.act(scene) if stage is None else stage.step(verb, scene)
            if acting is not None:
                yield from acting

    def matters(self, scene: object) -> bool:
        for verb in self.verbs:  # noqa: SIM110 (a generator costs more than the test)
            if verb.matters(scene):
                return True
        return False

    def is_whole(self, scene: object) -> bool:
        return all(verb.is_whole(scene) for verb in self.verbs)

    def say(self, voice: object, topic: str = "") -> str:
        """`topic` is whoever the sentence has just named."""
        verbs = self.verbs
        clauses = [verb.say(voice) for verb in verbs]
        if any(verb.branches for verb in verbs):
            return in_turn(clauses)  # "And" would leave it unclear where a branch ends.
        if len(verbs) > 1 and verbs[0].only_cancels():
            return phrase("{steps} instead", steps=joined(after_naming(topic, clauses[1:])))
        return joined(after_naming(topic, clauses) if topic and clauses else clauses)

    def say_within(self, voice: object, is_last: bool = True) -> str:
        """As a branch of another step, so that what follows is not read as part of this one."""
        if len(self.verbs) == 1 and is_last:
            return self.say(voice)
        before = self.verbs[:-1]
        if is_last and before and self.verbs[-1].branches and not any(v.branches for v in before):
            first = joined([verb.say(voice) for verb in before])
            return phrase("{first}, and then {next}", first=first, next=self.verbs[-1].say(voice))
        return joined(
            [
                phrase("({step})", step=verb.say(voice)) if verb.branches else verb.say(voice)
                for verb in self.verbs
            ]
        )


def _dice_in(word: AnyWord) -> list[Rolled[Any, Any]]:
    """A step within it rolls its own."""
    found: list[Rolled[Any, Any]] = []
    for part in word.parts:
        if isinstance(part, Rolled):
            found.append(part)
        elif not isinstance(part, Verb):
            found += _dice_in(part)
    return found


def in_turn(clauses: Sequence[Said]) -> str:
    said = str(clauses[0])
    for clause in clauses[1:]:
        said = phrase("{first}. Then {next}", first=said, next=clause)
    return said


class Test:
    """An `if`: every condition in it must hold."""

    def __init__(self, conditions: list[AnyCondition]) -> None:
        self.conditions = conditions

    def holds(self, scene: object) -> bool:
        for condition in self.conditions:  # noqa: SIM110
            if not condition.holds(scene):
                return False
        return True

    def say(self, voice: object, negated: bool = False) -> Said:
        clauses = [condition.say(voice, negated) for condition in self.conditions]
        return clauses[0] if len(clauses) == 1 else joined(clauses, negated)


_NO_TEST: Final = Test([])
_NO_STEPS: Final = Steps([])


class Ability:
    """An ability, ready to be run, worded and checked."""

    def __init__(
        self, holder: Holder, source: Source, data: Data, when: str | None, limit: str
    ) -> None:
        self.holder = holder
        self.source = source
        self.data = data
        """As it was written, for the keys that only its game reads."""
        self.when = when
        """None for a manual rule that is prompted when its piece is revealed."""
        self.like = ""
        """The trigger whose words and roles it may use, where it has none of its own."""
        self.hearing: AnyCondition | None = None
        """What it has in place of one of the game's triggers: an event, or standing in force."""
        self.supplied: frozenset[str] = frozenset()
        """The roles that its event supplies."""
        self.limit = limit
        self.times = 1
        """How often it works before its limit is reached."""
        self.name: str = data.get("name", "") if source.field else ""
        self.manual: str = data.get("manual", "")
        self.key = str(source.field[-1]) if source.field else ""
        """What tells it from its piece's other abilities, among the uses that are spent."""
        self.optional = False
        """Its owner chooses whether to use it. The game says so."""
        self.test = _NO_TEST
        self.costs: list[AnyCost] = []
        self.price: dict[str, int] = {}
        """What it costs in the game's resources, which leaves out the piece's own counters."""
        self.steps = _NO_STEPS
        self._names: set[str] | None = None
        self._words: list[AnyWord] | None = None
        self._verbs: list[AnyVerb] | None = None

    def complete(self) -> None:
        """It is compiled, so its words can be listed once. Nobody may change those lists."""
        self._words = self.words()
        self._verbs = self.verbs()

    def words(self) -> list[AnyWord]:
        """All its words, each before those within it."""
        if self._words is not None:
            return self._words
        outer: list[AnyWord] = [*self.test.conditions, *self.costs, *self.steps.verbs]
        if self.hearing:
            outer.insert(0, self.hearing)
        return _gather(outer, [])

    def verbs(self) -> list[AnyVerb]:
        """Those within other steps too."""
        if self._verbs is not None:
            return self._verbs
        return [word for word in self.words() if isinstance(word, Verb)]

    def siblings(self) -> list[Ability]:
        """All the abilities of its piece."""
        return [each for each in self.holder.abilities.values() if isinstance(each, Ability)]

    def has_counters(self) -> bool:
        return any(word.counters() for word in self.words())

    def uses(self, *names: str) -> bool:
        if self._names is None:
            self._names = {word.name for word in self.words()}
        return not self._names.isdisjoint(names)


def _gather(words: Iterable[AnyWord], found: list[AnyWord]) -> list[AnyWord]:
    for word in words:
        found.append(word)
        if word.aims:
            _gather(word.aims, found)
        if word.parts:
            _gather(word.parts, found)
    return found


def walk(words: Iterable[AnyWord]) -> Iterator[AnyWord]:
    """The words, and all the words within them."""
    return iter(_gather(words, []))
