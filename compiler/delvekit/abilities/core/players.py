"""The players whom a step hands a choice to, or whose abilities it readies."""

from collections.abc import Callable, Sequence
from typing import Final, Protocol, TypeVar, cast

from delvekit.abilities.core.targets import Target
from delvekit.abilities.language.declarations import AnyRole, Role
from delvekit.abilities.language.words import Written
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.diagnostics import FieldPath
from delvekit.phrases import Noun, Pattern

S = TypeVar("S", bound=Scene)
RIVAL: Final = "rival"
"""The kind of a role that is another player, who would rather that its owner did badly."""


class Seated(Protocol):
    @property
    def key(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def seat(self) -> int: ...


class Rival:
    def __init__(self, seat: int, name: str) -> None:
        self.key, self.seat, self.name = str(seat), seat, name


def neighbours(names: Callable[[S], Sequence[str]]) -> list[AnyRole]:
    """The roles `left` and `right`, for a game in which each player is for themselves."""

    def role(name: str, step: int, noun: Pattern) -> AnyRole:
        def members(scene: S) -> Sequence[Rival]:
            seated = names(scene)
            seat = (scene.chooser().seat + step) % len(seated)
            return [Rival(seat, seated[seat])]

        return Role(name, RIVAL, members, lambda voice: Noun(noun))

    return [
        role("left", 1, Pattern("the player on your left")),
        role("right", -1, Pattern("the player on your right")),
    ]


class Players:
    """A step's `by` or `to`. With none written, it is whoever makes the ability's choices."""

    def __init__(self, written: Written, key: str) -> None:
        self.target: Target | None = None
        if key in written.data:
            self.target = Target(written.data[key], written.beside(key), written.reader)
        self.are_rivals = self.target is not None and self.target.kind == RIVAL
        self.are_several = self.target is not None and self.target.name == "each"

    def members(self, scene: Scene) -> list[Seated]:
        """Those who are out of play take no part."""
        assert self.target is not None
        found = [who for who in self.target.members(scene) if scene.takes_part(who)]
        return cast("list[Seated]", found[:1] if self.target.role else found)

    def noun(self, voice: Voice) -> Noun:
        return self.target.noun(voice) if self.target else voice.chooser()

    def needs(self) -> list[tuple[FieldPath, str]]:
        target = self.target
        return [(target.field, target.needs)] if target and target.needs else []
