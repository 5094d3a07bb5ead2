"""Steps of which only some happen: `if` and `else`, and `one_of`."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from delvekit.abilities.language.words import Acting, Steps, Words, Written
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.abilities.worth import GeneralVerb, Judge
from delvekit.engine import Decision, decide
from delvekit.phrases import capital, phrase


class Guarded(GeneralVerb):
    """A step with `if`, and perhaps `else`."""

    name: ClassVar[str] = "if"
    branches: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        reader, data = written.reader, written.data
        self.test = reader.test(self.value, self.field)
        bare = {key: value for key, value in data.items() if key not in ("if", "else")}
        self.then = Steps([reader.step(bare, self.field[:-1])])
        self.otherwise = reader.steps(data.get("else", ()), written.beside("else"))
        self.parts = [*self.test.conditions, *self.then.verbs, *self.otherwise.verbs]

    def act(self, scene: Scene) -> Acting:
        return (self.then if self.test.holds(scene) else self.otherwise).run(scene)

    def matters(self, scene: Scene) -> bool:
        return (self.then if self.test.holds(scene) else self.otherwise).matters(scene)

    def say(self, voice: Voice) -> str:
        test, then = self.test.say(voice), self.then.say(voice)
        if not self.otherwise.verbs:
            return phrase("if {test}, {then}", test=test, then=then)
        other = self.otherwise.say_within(voice)
        return phrase("if {test}, {then}; otherwise {other}", test=test, then=then, other=other)

    def worth(self, judge: Judge) -> float:
        chance = judge.chance(self.test)
        then = judge.steps(self.then) if chance else 0.0
        otherwise = judge.steps(self.otherwise) if chance < 1 else 0.0
        return chance * then + (1 - chance) * otherwise


class Ways(NamedTuple):
    """What a bot is told of a `one_of`: the steps behind each answer, and its scene's `about`."""

    steps: dict[str, Steps]
    about: "object"  # quoted, since mypyc looks for a bare one among the globals

    def best(self, judge: Judge) -> str:
        return max(self.steps, key=lambda key: judge.steps(self.steps[key]))


class OneOf(GeneralVerb):
    """A choice between steps, or between lists of steps."""

    name: ClassVar[str] = "one_of"
    branches: ClassVar[bool] = True
    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        steps = written.reader.steps
        self.ways = [steps(way, (*self.field, at)) for at, way in enumerate(self.value)]
        self._former: dict[str, str] | None = None
        self.parts = [verb for way in self.ways for verb in way.verbs]

    def act(self, scene: Scene) -> Acting:
        # A way's place is a stable key in a save, which carries its own pack.
        ways = {scene.way_key.format(at + 1): way for at, way in enumerate(self.ways)}
        if former := self._former_keys(scene):
            ways = {key: ways[key] for key in former.values()}
        if scene.hides_idle_ways:
            ways = {key: way for key, way in ways.items() if way.is_whole(scene)} or ways
        options, chooser = dict.fromkeys(ways, ""), scene.chooser()
        if scene.log.is_read:
            voice = scene.voice()
            options = {key: capital(voice.spoken(way.say(voice))) for key, way in ways.items()}
        piece = self.ability.holder.name
        prompt = scene.log.words("{piece}: {name} chooses.", piece=piece, name=chooser.name)
        asked = Decision(chooser.seat, scene.way_topic, prompt, options, Ways(ways, scene.about()))
        asked.former = former or None
        key = yield from decide(asked)
        scene.log("way", "{name} chooses: {way}.", name=chooser.name, way=options[key])
        yield from ways[key].run(scene)

    def _former_keys(self, scene: Scene) -> dict[str, str]:
        if self._former is None:
            self._former, keyed = {}, type(scene).former_way_key
            if keyed:
                for at, way in enumerate(self.value):
                    self._former.setdefault(keyed(way), scene.way_key.format(at + 1))
        return self._former

    def matters(self, scene: Scene) -> bool:
        return any(way.matters(scene) for way in self.ways)

    def say(self, voice: Voice) -> str:
        return either([way.say_within(voice, way is self.ways[-1]) for way in self.ways])

    def worth(self, judge: Judge) -> float:
        return max([judge.steps(way) for way in self.ways])


def alternatives(clauses: Sequence[object]) -> str:
    """`a, or b, or c`, for clauses that may hold an "and" of their own."""
    said = str(clauses[0])
    for clause in clauses[1:]:
        said = phrase("{others}, or {last}", others=said, last=clause)
    return said


def either(clauses: Sequence[object]) -> str:
    return phrase("either {alternatives}", alternatives=alternatives(clauses))


WORDS: Words = (OneOf,)
