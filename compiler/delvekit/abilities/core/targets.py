"""Whom a step is aimed at, and the verbs that are aimed."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, ClassVar, Final, Generic, TypeAlias, TypeVar, cast

from mypy_extensions import mypyc_attr

from delvekit.abilities.core.amounts import Amount
from delvekit.abilities.core.measures import Across, Measure, OfQuantity
from delvekit.abilities.core.subjects import Among
from delvekit.abilities.language.declarations import BEARER, AnyPool, AnyRole, Selector, Subject
from delvekit.abilities.language.words import Acting, AnyWord, Data, Problem, Reader, Verb, Written
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.diagnostics import FieldPath, series
from delvekit.engine import Chance, Flow, decide
from delvekit.pack import Pack
from delvekit.pack.markup import plain
from delvekit.phrases import Noun, Pattern, Said, phrase

S = TypeVar("S", bound=Scene)
V = TypeVar("V", bound=Voice)
T = TypeVar("T", bound=Subject)
SAME: Final = "same"
_PICKED: Final = ("choose", "random", "contest", "most", "least")
_RANKS: Final = {
    ("most", "count"): Pattern("{member} with the most {things}"),
    ("most", "mass"): Pattern("{member} with the most {things}"),
    ("most", "scale"): Pattern("{member} with the highest {things}"),
    ("least", "count"): Pattern("{member} with the fewest {things}"),
    ("least", "mass"): Pattern("{member} with the least {things}"),
    ("least", "scale"): Pattern("{member} with the lowest {things}"),
}


class Target:
    """A role, `same`, a `contest`, or from a pool: `each`, `choose`, `random`, `most`, `least`."""

    def __init__(self, value: object, field: FieldPath, reader: Reader) -> None:
        game = reader.game
        if isinstance(value, str):
            value = game.spellings.targets.get(value, value)
        self.field = field
        self.role: AnyRole | None = None
        self.pool: AnyPool | None = None
        self.data: Data = value if isinstance(value, dict) else {}
        """A selector's mapping, for the keys that its game adds."""
        self.number: int = self.data.get("number", 1)
        """How many are picked."""
        self.among: Among | None = None
        self.ranks: Across | None = None
        self.parts: Sequence[AnyWord] = ()
        if self.data:
            self.name = next(key for key in ("each", *_PICKED) if key in self.data)
            if self.name in ("most", "least"):
                self.ranks = Across(Written(self.data, self.name, (*field, self.name), reader))
                self.among, self.parts = self.ranks.among, [self.ranks]
            else:
                # A contest is among the players' own pieces, which a game lists first.
                among = next(iter(game.pools)) if self.name == "contest" else self.data[self.name]
                self.among = Among(game.pools[among], self.data, field, reader)
                self.parts = self.among.parts
            self.pool = self.among.pool
            self.kind, self.needs = self.pool.kind, self.pool.needs
        else:
            self.name = "self" if value is True else str(value)
            self.role = reader.role(self.name)
            assert self.role is not None
            is_bearer = self.role.kind == BEARER
            self.kind = reader.ability.holder.bearer if is_bearer else self.role.kind
            self.needs = self.role.needs
        self.picks = self.name in _PICKED
        self.is_several = self.name == "each" or self.number > 1
        is_selector = self.name in ("each", "choose", "random")
        self.selector = cast(Selector, self.name) if is_selector else None

    def members(self, scene: Scene) -> Sequence[Subject]:
        if self.role:
            return self.role.members(scene)
        assert self.among is not None
        return self.among.members(scene)

    def reach(self) -> float:
        """For a bot that cannot count them: how many it usually comes to."""
        many = 2.0 if self.name == "each" else float(self.number)
        return many / 2 if self.among and self.among.parts and self.name == "each" else many

    def leaders(self, scene: Scene, members: Sequence[T], places: int) -> list[T]:
        """Those in the first places by `most` or `least`, with all who tie for the last of them."""
        if self.ranks is None or not members:
            return list(members)
        sign = 1 if self.name == "most" else -1
        numbers = [sign * n for n in self.ranks.numbers(scene, members)]
        bar = sorted(numbers, reverse=True)[:places][-1]
        return [who for at, who in enumerate(members) if numbers[at] >= bar]

    def narrowed(self, noun: Noun, voice: Voice) -> Noun:
        """A selector's noun, with its `where` and its `number`."""
        among = self.among
        if among is None or not (among.parts or self.ranks or self.number > 1):
            return noun
        n, bare = self.number, among.pool.bare
        known_as = among.pool.noun(voice, "choose").known_as if n == 1 and self.picks else ""
        if self.name == "each" and (sort := among.sort()):
            return Noun(phrase("each {noun}", noun=sort), person=noun.person)
        if n == 1 and not self.ranks:
            return Noun(among.narrowed(noun, voice), person=noun.person, known_as=known_as)
        said = phrase("{n} {pieces}", n=n, pieces=bare(n)) if n > 1 else bare(1)
        if self.ranks:
            said = self._ranked(said, self.ranks.measure, among.pool, voice)
        elif self.name == "random":
            said = phrase("{someone} picked at random", someone=said)
        else:
            said = phrase("any {several}", several=said)
        if self.name == "most" and self.data.get("where") == self.data["most"] and n == 1:
            said = phrase("{someone} (if there are any)", someone=said)
        elif among.parts:
            anyone = among.narrowed(phrase("any {member}", member=bare(1)), voice)
            said = phrase("{someone} (out of {anyone})", someone=said, anyone=anyone)
        return Noun(said, person="many" if n > 1 else "one", known_as=known_as)

    def _ranked(self, members: str, measure: Measure, pool: AnyPool, voice: Voice) -> str:
        """`the hero with the most HP`, or `your largest pet`."""
        extremes = measure.quantity.extremes if isinstance(measure, OfQuantity) else None
        if extremes and pool.foremost:
            return pool.foremost(self.number, extreme=extremes[0 if self.name == "most" else 1]())
        the = phrase("the {things}", things=members)
        return _RANKS[self.name, measure.style](member=the, things=measure.bare(voice))

    def noun(self, voice: Voice) -> Noun:
        if self.role:
            return self.role.noun(voice)
        assert self.pool is not None
        if self.name != "contest":
            return self.narrowed(self.pool.noun(voice, self.selector or "choose"), voice)
        return Noun(self.data["contest"], known_as=self.pool.noun(voice, "choose").known_as)


def the_same(scene: Scene) -> Sequence[Subject]:
    """The members of every game's role `same`."""
    return [scene.chosen] if scene.chosen else []


@mypyc_attr(allow_interpreted_subclasses=True)
class Aimed(Verb[S, V], Generic[S, V, T]):
    """A verb that is done to someone, who is named by `to` or by the verb's own value."""

    is_aimed: ClassVar[bool] = True
    aimed_by_value: ClassVar[bool] = False
    kinds: ClassVar[tuple[str, ...]] = ()
    """The kinds of subject that it works on, in a game that has several."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        if self.aimed_by_value:
            self.target = Target(self.value, self.field, written.reader)
        elif "to" in written.data:
            self.target = Target(written.data["to"], written.beside("to"), written.reader)
        else:
            self.target = Target(self.usual_target(), self.field, written.reader)
        self.aims = self.target.parts
        self._contents = written.reader.game.contents
        self._is_reused: bool | None = None

    def usual_target(self) -> object:
        """What a missing `to` means."""
        return "self"

    def admits(self, scene: S, who: T) -> bool:
        """Whether the step's wording covers them, where its game lets it narrow a target."""
        return True

    def suits(self, scene: S, who: T) -> bool:
        """Whether it would do anything to them."""
        return True

    def could_follow(self, scene: S, who: T) -> bool:
        """Whether they may be picked for the sake of a later step, though this one does nothing."""
        return False

    def apply(self, scene: S, who: T) -> Acting | None:
        raise NotImplementedError

    def tell(self, who: Noun, voice: V) -> Said:
        raise NotImplementedError

    def candidates(self, scene: S, for_later: bool = False) -> list[T]:
        """Whom it could be, before anyone has been picked."""
        if self.target.ranks:
            leaders = self.target.leaders(scene, self._ranked(scene), self.target.number)
            return [who for who in leaders if for_later or self.suits(scene, who)]
        able: list[T] = []
        for who in self._members(scene):
            is_wanted = self.suits(scene, who) or (for_later and self.could_follow(scene, who))
            if is_wanted and self.admits(scene, who):
                able.append(who)
                if self.target.role:
                    break
        return able

    def _members(self, scene: S) -> Sequence[T]:
        members: Sequence[Any] = self.target.members(scene)
        stage = scene.stage
        if stage is None:
            return members
        is_singled_out = self.target.name not in ("self", "each")
        return [who for who in members if not stage.spares(self, scene, who, is_singled_out)]

    def _ranked(self, scene: S) -> list[T]:
        """Someone on whom the step would be wasted is ranked all the same."""
        return [
            who
            for who in self._members(scene)
            if self.admits(scene, who) and (self.suits(scene, who) or self.could_follow(scene, who))
        ]

    def aim(self, scene: S) -> Flow[list[T]]:
        """Whom it is, once any choice or chance is settled."""
        target = self.target
        if not target.picks:
            return self.candidates(scene)
        if self._is_reused is None:
            self._is_reused = any(each.target.name == SAME for each in self._all_aimed())
        able = {who.key: who for who in self.candidates(scene, self._is_reused)}
        scene.chosen = None
        picked: list[T] = []
        while able and len(picked) < target.number:
            if target.ranks:
                # Only a tie for the last places is anybody's to break.
                leaders = target.leaders(scene, list(able.values()), 1)
                is_tied = len(leaders) > target.number - len(picked)
                among = {who.key: who for who in (leaders if is_tied else leaders[:1])}
            else:
                among = able
            key = yield from self._pick(scene, among)
            picked.append(able.pop(key))
            scene.chosen = picked[-1]
        return picked

    def _pick(self, scene: S, able: dict[str, T]) -> Flow[str]:
        target, asked = self.target, scene.whom(self, able)
        if target.ranks and (seat := self._contents.tie_breaker(scene)) is not None:
            asked.seat = seat
        if target.name == "choose" or target.ranks:
            key = yield from decide(asked)
        else:
            # A contest is simulated as the lowest die roll, ties rolled again: an even chance.
            piece, stream = self.ability.holder.name, scene.stream(target.name)
            prompt = scene.log.words("{piece}: pick one at random. Who is it?", piece=piece)
            if target.name == "contest":
                question = "{piece}: who is {loser}? If in doubt, the lowest die roll."
                prompt = scene.log.words(question, piece=piece, loser=plain(target.data["contest"]))
            key = yield Chance(target.name, prompt, asked.options, None, stream)
        return key

    def act(self, scene: S) -> Acting | None:
        return self._act(scene)

    def _act(self, scene: S) -> Acting:
        found = (yield from self.aim(scene)) if self.target.picks else self.candidates(scene)
        for who in found:
            # An earlier target's fall may have changed things.
            if self.suits(scene, who):
                if scene.stage is None:
                    applying = self.apply(scene, who)
                else:
                    applying = scene.stage.onto(self, scene, who, partial(self.apply, scene, who))
                if applying is not None:
                    yield from applying

    def matters(self, scene: S) -> bool:
        return self.awaits_pick(scene) or bool(self.candidates(scene))

    def awaits_pick(self, scene: S) -> bool:
        """It is aimed at whoever an earlier step will pick."""
        return self.target.name == SAME and scene.chosen is None

    def say(self, voice: V) -> Said:
        return self.tell(self.target.noun(voice), voice)

    def singles_out(self) -> bool:
        """Whether a later step can say `same` of its target."""
        return self.target.picks

    def _all_aimed(self) -> "list[AnyAimed]":
        return [word for word in self.ability.words() if isinstance(word, Aimed)]

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        target = self.target
        return [*super().needs(), *([(target.field, target.needs)] if target.needs else [])]

    def problems(self, pack: Pack) -> Iterable[Problem]:
        target, found = self.target, []
        if self.kinds and target.kind not in self.kinds:
            message = f"`{self.name}` is only for {series([f'{each}s' for each in self.kinds])}."
            key = self.name if self.aimed_by_value else "to"
            hint = f"Say whom, as in `{key}: {{each: {self.kinds[0]}}}`."
            found.append(Problem(target.field, "misplaced-role", message, hint))
        if "only" in target.data and target.number > 1:
            message = "`only` does not go with `number`."
            hint = "Narrow it with `where` instead."
            found.append(Problem(target.field, "misplaced-role", message, hint))
        hearing = self.ability.hearing
        if target.name == SAME and not (hearing and hearing.singles_out()):
            words = self.ability.words()
            if not any(each.singles_out() for each in words[: words.index(self)]):
                hint = f"Put a step with `{{choose: {target.kind}}}` before this one."
                found.append(
                    Problem(target.field, "misplaced-role", "Nobody has been picked yet.", hint)
                )
        return found


AnyAimed: TypeAlias = Aimed[Any, Any, Any]


@mypyc_attr(allow_interpreted_subclasses=True)
class AimedAmount(Aimed[S, V, T]):
    """An aimed verb whose value is an amount."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.amount = Amount(self.value, self.field, written.reader)
        self.parts = self.amount.parts
