"""The kinds of word that an ability is made of. Each keeps behaviour and wording together.

`S` is a game's scene: what an ability can see and change as it resolves. `V` is its voice: how
the piece that is being worded refers to things. A word is built once, when a pack is loaded.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from delvekit.diagnostics import FieldPath, Severity
from delvekit.pack import Pack
from delvekit.pack import Source as Source

if TYPE_CHECKING:
    from delvekit.dialect.vocabulary import Ability, Vocabulary

S = TypeVar("S")
V = TypeVar("V")
Acting: TypeAlias = Generator[Any, str, None]


@dataclass(frozen=True)
class Trigger:
    """A moment at which abilities resolve, and the roles that exist at that moment."""

    name: str
    about: str
    roles: frozenset[str] = frozenset()


class Problem(NamedTuple):
    """A fault in how a word is used."""

    field: FieldPath
    code: str
    message: str
    hint: str = ""
    severity: Severity = "error"


class Word(Generic[S, V]):
    """A key of an ability. The game's schema describes it; a test holds the two in step."""

    name: ClassVar[str]
    triggers: ClassVar[tuple[str, ...] | None] = None
    """The only triggers that allow it; None allows all."""
    roles: ClassVar[tuple[str, ...]] = ()
    """The roles that it always needs."""

    def __init__(
        self, data: Mapping[str, Any], field: FieldPath, vocabulary: Vocabulary[S, V]
    ) -> None:
        """`data` is the mapping that holds the word's key, and `field` is where that stands."""
        self.value: Any = data[self.name]
        self.field: FieldPath = (*field, self.name)

    def parts(self) -> Iterable[Word[S, V]]:
        """The words within this one."""
        return ()

    def needs(self) -> Iterable[tuple[FieldPath, str]]:
        """Each role that it needs, with the field that asks for it."""
        return [(self.field, role) for role in self.roles]

    def problems(self, ability: Ability[S, V], pack: Pack) -> Iterable[Problem]:
        return ()


class Verb(Word[S, V]):
    """Something that a step does."""

    causes: ClassVar[tuple[str, ...]] = ()
    """The triggers that it makes happen anew, by which loops are found."""

    def act(self, scene: S) -> Acting | None:
        """Do it. A verb that needs a decision or a chance is a generator."""
        raise NotImplementedError

    def say(self, voice: V) -> str:
        """A clause in lower case, as markup, with no full stop."""
        raise NotImplementedError

    def matters(self, scene: S) -> bool:
        """False when it would surely do nothing, so that nobody is asked in vain."""
        return True


class Condition(Word[S, V]):
    """Something that `if` tests."""

    def holds(self, scene: S) -> bool:
        raise NotImplementedError

    def say(self, voice: V, negated: bool = False) -> str:
        raise NotImplementedError

    def never(self, ability: Ability[S, V], pack: Pack) -> str | None:
        """Why nothing in the set can meet it, if that is so."""
        return None


class Cost(Word[S, V]):
    """A resource that `pay` spends."""

    def affordable(self, scene: S) -> bool:
        raise NotImplementedError

    def act(self, scene: S) -> Acting | None:
        raise NotImplementedError

    def say(self, voice: V) -> str:
        raise NotImplementedError


class Count(Word[S, V]):
    """Something that an amount is counted `per`."""

    def count(self, scene: S) -> int:
        raise NotImplementedError

    def say(self, voice: V) -> str:
        """What follows "for each"."""
        raise NotImplementedError


def walk(words: Iterable[Word[S, V]]) -> Iterable[Word[S, V]]:
    """The words, and all the words within them."""
    for word in words:
        yield word
        yield from walk(word.parts())
