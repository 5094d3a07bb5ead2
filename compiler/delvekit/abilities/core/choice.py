"""Steps of which only some happen: `if` and `else`, and `one_of`."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final, NamedTuple

from delvekit.abilities.core.players import Players, Seated
from delvekit.abilities.core.targets import Target
from delvekit.abilities.language.words import (
    Ability,
    Acting,
    AnyCost,
    Problem,
    Rolled,
    Steps,
    Words,
    Written,
    walk,
)
from delvekit.abilities.runtime.scene import Chooser, Scene
from delvekit.abilities.text.outlines import (
    Outline,
    branch,
    has_colon,
    lines,
    outline,
    wants_lines,
)
from delvekit.abilities.text.voice import Voice
from delvekit.abilities.worth import GeneralVerb, Judge
from delvekit.diagnostics import FieldPath
from delvekit.engine import Decision, Flow, decide
from delvekit.pack import Pack
from delvekit.pack.forms import BULLET
from delvekit.phrases import capital, phrase

YES: Final = "yes"
NO: Final = "no"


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
        self._rolls = any(isinstance(word, Rolled) for word in walk(self.test.conditions))

    def act(self, scene: Scene) -> Acting:
        return (self.then if self.test.holds(scene) else self.otherwise).run(scene)

    def matters(self, scene: Scene) -> bool:
        if self._rolls:
            return self.then.matters(scene) or self.otherwise.matters(scene)
        return (self.then if self.test.holds(scene) else self.otherwise).matters(scene)

    def say(self, voice: Voice) -> str:
        test, then = self.test.say(voice), self.then.say(voice)
        if not self.otherwise.verbs:
            return phrase("if {test}, {then}", test=test, then=then)
        other = self.otherwise.say_within(voice)
        return phrase("if {test}, {then}; otherwise {other}", test=test, then=then, other=other)

    def wants_lines(self) -> bool:
        then, otherwise = self.then.verbs, self.otherwise.verbs
        return wants_lines(then) or branch(otherwise) or (bool(otherwise) and has_colon(then))

    def has_colon(self) -> bool:
        return has_colon(self.then.verbs) or has_colon(self.otherwise.verbs)

    def outline(self, voice: Voice) -> Outline:
        test, then = self.test.say(voice), outline(self.then, voice)
        if then.rows and isinstance(self.then.verbs[0], Group):
            said = Outline(phrase("if {test}", test=test), lines(BULLET, then))
        else:
            said = Outline(phrase("if {test}, {then}", test=test, then=then.head), then.rows)
        if not self.otherwise.verbs:
            return said
        other = outline(self.otherwise, voice)
        if any(not row.label and not row.depth for row in other.rows):
            other = Outline(phrase("otherwise"), lines(BULLET, other))
        else:
            other = Outline(phrase("otherwise {other}", other=other.head), other.rows)
        return Outline(said.head, said.rows + lines("", other))

    def worth(self, judge: Judge) -> float:
        chance = 0.5 if self._rolls else judge.chance(self.test)
        then = judge.steps(self.then) if chance else 0.0
        otherwise = judge.steps(self.otherwise) if chance < 1 else 0.0
        return chance * then + (1 - chance) * otherwise


class Group(GeneralVerb):
    """`{if: TEST, do: STEPS}`: several steps under one test."""

    name: ClassVar[str] = "do"
    branches: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.steps = written.reader.steps(self.value, self.field)
        self.parts = self.steps.verbs

    def act(self, scene: Scene) -> Acting:
        return self.steps.run(scene)

    def matters(self, scene: Scene) -> bool:
        return self.steps.matters(scene)

    def say(self, voice: Voice) -> str:
        return self.steps.say_within(voice)

    def wants_lines(self) -> bool:
        return branch(self.steps.verbs)

    def has_colon(self) -> bool:
        return has_colon(self.steps.verbs)

    def outline(self, voice: Voice) -> Outline:
        return outline(self.steps, voice)

    def worth(self, judge: Judge) -> float:
        return judge.steps(self.steps)


class Ways(NamedTuple):
    """What a bot is told of a choice: the steps behind each answer, and its scene's `about`."""

    steps: dict[str, Steps]
    about: "object"  # quoted, since mypyc looks for a bare one among the globals
    costs: "Sequence[AnyCost]" = ()
    """What saying yes to a `may` costs."""
    is_rival: bool = False
    """The one who is asked plays against the ability's owner."""
    asked: str = ""
    """The key of the player whom `by` names."""

    def worths(self, judge: Judge) -> dict[str, float]:
        """To the one who is asked."""
        judge = judge.asked_of(self.asked) if self.asked and not self.is_rival else judge
        worth = {key: judge.steps(steps) for key, steps in self.steps.items()}
        for cost in self.costs:
            worth[YES] -= judge.cost(cost)
        return {key: -each for key, each in worth.items()} if self.is_rival else worth

    def best(self, judge: Judge) -> str:
        worth = self.worths(judge)
        return max(worth, key=lambda key: worth[key])


class Choosing(GeneralVerb):
    """A step that asks a player, or with `by: {each: POOL}` each of them in turn."""

    branches: ClassVar[bool] = True
    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.by = Players(written, "by")
        self.aims = self.by.target.parts if self.by.target else ()
        self._players = next(iter(written.reader.game.pools), "")

    def ask(self, scene: Scene, chooser: Chooser, who: Seated | None) -> Acting:
        raise NotImplementedError

    def act(self, scene: Scene) -> Acting:
        if self.by.target is None:
            yield from self.ask(scene, scene.chooser(), None)
            return
        members = self.by.members(scene)
        if self.by.target.ranks:
            members = yield from self._ranked(scene, self.by.target, members)
        for who in members:
            if self.singles_out():
                scene.chosen = who
            if scene.takes_part(who):
                yield from self.ask(scene, Chooser(who.seat, who.name), who)

    def _ranked(self, scene: Scene, target: Target, left: list[Seated]) -> Flow[list[Seated]]:
        """Whoever makes the ability's choices breaks a tie for the last places."""
        picked: list[Seated] = []
        while left and len(picked) < target.number:
            tied = {who.key: who for who in target.leaders(scene, left, 1)}
            key = next(iter(tied))
            if len(tied) > target.number - len(picked):
                piece = self.ability.holder.name
                prompt = scene.log.words("{piece}: it is a tie. Who chooses?", piece=piece)
                options = {each: who.name for each, who in tied.items()}
                about = Ways({each: Steps([]) for each in tied}, scene.about())
                key = yield Decision(scene.chooser().seat, scene.way_topic, prompt, options, about)
            picked.append(tied[key])
            left = [who for who in left if who.key != key]
        return picked

    def problems(self, pack: Pack) -> Iterable[Problem]:
        target = self.by.target
        if target is None or target.ranks is None or target.kind == self._players:
            return []
        hint = f"Write `among: {self._players}`."
        return [Problem(target.field, "misplaced-role", "Only a player can choose.", hint)]

    def singles_out(self) -> bool:
        """Whether its steps can say `same` of the one who chooses."""
        return self.by.target is not None and not self.by.are_rivals

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return self.by.needs()

    def _picked(self, worths: list[float]) -> float:
        best = min(worths) if self.by.are_rivals else max(worths)
        return best * (2 if self.by.are_several else 1)


def prompt_of(ability: Ability, scene: Scene, chooser: Chooser) -> str:
    piece = ability.holder.name
    if piece != chooser.name:
        return scene.log.words("{piece}: {name} chooses.", piece=piece, name=chooser.name)
    return scene.log.words("{name} chooses.", name=chooser.name)


class OneOf(Choosing):
    """A choice between steps, or between lists of steps."""

    name: ClassVar[str] = "one_of"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        steps = written.reader.steps
        self.ways = [steps(way, (*self.field, at)) for at, way in enumerate(self.value)]
        self._former: dict[str, str] | None = None
        self.parts = [verb for way in self.ways for verb in way.verbs]

    def ask(self, scene: Scene, chooser: Chooser, who: Seated | None) -> Acting:
        # A way's place is a stable key in a save, which carries its own pack.
        ways = {scene.way_key.format(at + 1): way for at, way in enumerate(self.ways)}
        if former := self._former_keys(scene):
            ways = {key: ways[key] for key in former.values()}
        if scene.hides_idle_ways:
            ways = {key: way for key, way in ways.items() if way.is_whole(scene)} or ways
        options = dict.fromkeys(ways, "")
        if scene.log.is_read:
            voice = scene.voice()
            options = {key: capital(voice.spoken(way.say(voice))) for key, way in ways.items()}
        prompt = prompt_of(self.ability, scene, chooser)
        about = Ways(ways, scene.about(), (), self.by.are_rivals, who.key if who else "")
        asked = Decision(chooser.seat, scene.way_topic, prompt, options, about)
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

    def _chooses(self, voice: Voice) -> str:
        return str(self.by.noun(voice).does("{who} chooses one", "{who} choose one"))

    def say(self, voice: Voice) -> str:
        ways = [way.say_within(voice, way is self.ways[-1]) for way in self.ways]
        if voice.is_brief and self.by.target is None:
            return either(ways)
        return phrase("{heading}: {body}", heading=self._chooses(voice), body=alternatives(ways))

    def has_colon(self) -> bool:
        return True

    def wants_lines(self) -> bool:
        return True

    def outline(self, voice: Voice) -> Outline:
        rows = [row for way in self.ways for row in lines(BULLET, outline(way, voice))]
        return Outline(self._chooses(voice), rows)

    def worth(self, judge: Judge) -> float:
        return self._picked([judge.steps(way) for way in self.ways])


def alternatives(clauses: Sequence[object]) -> str:
    """`a, or b, or c`, for clauses that may hold an "and" of their own."""
    said = str(clauses[0])
    for clause in clauses[1:]:
        said = phrase("{others}, or {last}", others=said, last=clause)
    return said


def either(clauses: Sequence[object]) -> str:
    return phrase("either {alternatives}", alternatives=alternatives(clauses))


WORDS: Words = (Group, OneOf)
