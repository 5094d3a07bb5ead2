"""Whose number or piece is meant: a role's, or each candidate's in turn."""

from collections.abc import Iterable, Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from delvekit.abilities.language.declarations import (
    BEARER,
    THAT,
    WHO,
    AnyPool,
    AnyRole,
    S,
    Subject,
    V,
)
from delvekit.abilities.language.words import (
    AnyWord,
    Condition,
    Data,
    Problem,
    Reader,
    Test,
    Verb,
    Word,
    Written,
    walk,
)
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.diagnostics import FieldPath
from delvekit.pack import Pack
from delvekit.phrases import Noun, phrase

_THINGS: Final = ("monster", "creature", "pet", "treasure", "encounter")


def _relative(kind: str) -> Noun:
    return THAT if kind in _THINGS else WHO


class Whose(Word[Scene, Voice]):
    """What `of` names. Without it, the candidate inside a `where`, and otherwise the usual one."""

    def __init__(self, written: Written, of: str, usual: str, kinds: Sequence[str] = ()) -> None:
        super().__init__(written)
        candidate = written.reader.candidate
        self.is_candidate = bool(candidate) and not of and (not kinds or candidate in kinds)
        self.called = of or usual
        self.role: AnyRole | None = None
        self.kind = candidate
        if not self.is_candidate:
            self.role = written.reader.role(self.called)
            kind = self.role.kind if self.role else ""
            self.kind = self.ability.holder.bearer if kind == BEARER else kind

    def subject(self, scene: Scene) -> Subject | None:
        if self.role is None:
            return scene.candidate
        members = self.role.members(scene)
        return members[0] if members else None

    def noun(self, voice: Voice) -> Noun:
        return self.role.noun(voice) if self.role else _relative(self.kind)

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return [(self.field, self.role.needs)] if self.role and self.role.needs else []

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if self.role is None and not self.is_candidate:
            message = f"There is no `{self.called}` in this game."
            return [Problem(self.field, "misplaced-role", message, "Say whose, with `of`.")]
        if self.called == "same" and not self.is_candidate and not self._follows_a_pick():
            hint = "Put a step that picks someone before this one."
            return [Problem(self.field, "misplaced-role", "Nobody has been picked yet.", hint)]
        return []

    def _follows_a_pick(self) -> bool:
        for word in self.ability.words():
            if word is self:
                break
            # The steps within a branch come after its pick.
            before = word.aims if isinstance(word, Verb) and word.branches else [word]
            if word.singles_out() and self not in list(walk(before)):
                return True
        return False


@mypyc_attr(allow_interpreted_subclasses=True)
class OfSomeone(Condition[S, V]):
    """A game's test of one subject, which inside a `where` is the candidate."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.is_candidate = written.reader.candidate in self.roles

    def noun(self, usual: Noun) -> Noun:
        return _relative(self.roles[0]) if self.is_candidate else usual

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return [] if self.is_candidate else super().needs()


class Among:
    """The members of a pool who pass its `where`."""

    def __init__(self, pool: AnyPool, data: Data, field: FieldPath, reader: Reader) -> None:
        self.pool = pool
        self.contents = reader.game.contents
        outer, reader.candidate = reader.candidate, pool.kind
        self.where = reader.test(data.get("where", {}), (*field, "where"))
        reader.candidate = outer
        self.parts: list[AnyWord] = list(self.where.conditions)

    def members(self, scene: Scene) -> Sequence[Subject]:
        members = self.pool.members(scene)
        if not self.parts:
            return members
        outer, passed = scene.candidate, []
        for who in members:
            scene.candidate = who
            if self.where.holds(scene):
                passed.append(who)
        scene.candidate = outer
        return passed

    def active(self, scene: Scene) -> list[Subject]:
        name = self.pool.name
        return [who for who in self.members(scene) if self.contents.is_active(scene, name, who)]

    def sort(self) -> str:
        """`Undead monster`, where one noun says all of it."""
        tests = self.where.conditions
        return tests[0].as_noun(self.pool.name) if len(tests) == 1 else ""

    def narrowed(self, noun: object, voice: Voice) -> str:
        """`each hero who has 3 HP or less`."""
        own = Test([each for each in self.where.conditions if _is_about_candidate(each)])
        rest = Test([each for each in self.where.conditions if each not in own.conditions])
        said = str(noun)
        if own.conditions:
            said = phrase("{someone} {who_is}", someone=said, who_is=own.say(voice))
        if rest.conditions:
            said = phrase("{someone} (if {test})", someone=said, test=rest.say(voice))
        return said


def _is_about_candidate(condition: AnyWord) -> bool:
    words = [word for word in walk([condition]) if isinstance(word, (Whose, OfSomeone))]
    return bool(words) and words[0].is_candidate
