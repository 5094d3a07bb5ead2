"""What rules ask for: a player's decision, or a chance.

Rules are generators that yield these and are sent the answer's key. Keys are stored in saves,
so they name things (`heads`, a piece's id, a place in the saved pack). They are never wording,
nor positions in a list that play makes.
"""

import json
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, TypeAlias, TypeVar, cast

from mypy_extensions import mypyc_attr

from delvekit.diagnostics import UsageError, suggest

T = TypeVar("T")


@mypyc_attr(serializable=True)
@dataclass(slots=True, init=False)
class Decision:
    """A seat must pick one of `options`, which maps each key to a readable label."""

    seat: int
    topic: str
    prompt: str
    options: Mapping[str, str]
    about: Any = None
    """Facts for a bot. Like the labels, only what this seat may know."""
    default: str | None = None
    """What a person gets by pressing Enter."""
    secret: bool = False
    """Other seats see neither the options nor the answer."""
    former: Mapping[str, str] | None = None
    """Keys that an earlier release saved for these options, each with the key of today."""

    # Written out, since the one that a dataclass is given is never compiled.
    def __init__(
        self,
        seat: int,
        topic: str,
        prompt: str,
        options: Mapping[str, str],
        about: Any = None,
        default: str | None = None,
        secret: bool = False,
        former: Mapping[str, str] | None = None,
    ) -> None:
        self.seat, self.topic, self.prompt = seat, topic, prompt
        self.options, self.about, self.default = options, about, default
        self.secret, self.former = secret, former


@mypyc_attr(native_class=False)
@dataclass(frozen=True, slots=True)
class Blank:
    """One thing to ask about a piece that the pack does not list. `default` gives its type."""

    key: str
    label: str
    default: int | str | bool | tuple[str, ...]
    least: int = 0
    most: int = 999
    words: tuple[str, ...] = ()
    """What a list may hold."""
    is_optional: bool = False
    """An answer may leave it out, as those that were saved before it was asked do."""
    names: tuple[str, ...] = ()
    """What people call each of the words, if that differs."""
    places: int = 0
    """For a list of one word, or one whose order or repeats matter: how many a form asks for."""

    def named(self) -> dict[str, str]:
        return dict(zip(self.words, self.names or self.words, strict=True))

    def read(self, typed: str) -> int | str | bool | list[str]:
        """The value of what a person typed; nothing typed means the default."""
        typed = typed.strip()
        if isinstance(self.default, tuple):
            words = [word.strip().casefold() for word in typed.split(",") if word.strip()]
            by_name = {name.casefold(): word for word, name in self.named().items()}
            words = [word if word in self.words else by_name.get(word, word) for word in words]
            for word in words:
                if word not in self.words:
                    raise UsageError(f"'{word}' is not known. {suggest(word, self.words)}")
            return words or list(self.default)
        if not typed:
            return self.default
        if isinstance(self.default, bool):
            if typed.casefold() not in ("y", "yes", "n", "no"):
                raise UsageError("Answer yes or no.")
            return typed.casefold().startswith("y")
        if isinstance(self.default, int):
            if not (typed.isdecimal() and len(typed) < 10 and self.holds(int(typed))):
                raise UsageError(f"Type a whole number from {self.least} to {self.most}.")
            return int(typed)
        return typed

    def holds(self, value: object) -> bool:
        if isinstance(self.default, tuple):
            return isinstance(value, list) and all(word in self.words for word in value)
        if type(value) is not type(self.default):
            return False
        return type(value) is not int or self.least <= value <= self.most


@mypyc_attr(serializable=True)
@dataclass(slots=True, init=False)
class Chance:
    """A bounce, a roll or a draw: simulated from `weights`, or told by people at a table."""

    topic: str
    prompt: str
    options: Mapping[str, str]
    weights: Sequence[float] | None = None
    """One for each option; none means that all are equally likely."""
    stream: str = ""
    """Which random stream decides it. One a purpose and encounter keeps paired runs paired."""
    seat: int | None = None
    """Whose bounce, roll or draw it is."""
    secret: bool = False
    """Only `seat` sees how it falls."""
    draw: bool = False
    """The program can deal it even at a real table."""
    unlisted: tuple[Blank, ...] = ()
    """What to ask when people draw a piece that is not among the options."""
    outcomes: Mapping[str, float] | None = None
    """Where several answers come to the same thing: one for each outcome, and how likely it is."""
    about: Any = None
    """What the game needs to know of it, to let a person aim it on a screen."""

    def __init__(
        self,
        topic: str,
        prompt: str,
        options: Mapping[str, str],
        weights: Sequence[float] | None = None,
        stream: str = "",
        seat: int | None = None,
        secret: bool = False,
        draw: bool = False,
        unlisted: tuple[Blank, ...] = (),
        outcomes: Mapping[str, float] | None = None,
        about: Any = None,
    ) -> None:
        self.topic, self.prompt, self.options = topic, prompt, options
        self.weights, self.stream, self.seat = weights, stream, seat
        self.secret, self.draw = secret, draw
        self.unlisted, self.outcomes, self.about = unlisted, outcomes, about

    def falls(self) -> Mapping[str, float]:
        """For looking ahead: each different way that it can fall, and how likely that is."""
        if self.outcomes is not None:
            return self.outcomes
        weights = self.weights or [1.0] * len(self.options)
        total = float(sum(weights))
        return {key: each / total for key, each in zip(self.options, weights, strict=True)}


Request: TypeAlias = Decision | Chance
Flow: TypeAlias = Generator[Request, str, T]
DONE: Final = cast("Flow[None]", iter(()))
"""A flow that asks nothing. A rule that is seldom needed returns it, and saves a generator."""


class Corrected(Exception):
    """Thrown into the rules when a correction has made the pending request pointless."""


def decide(decision: Decision) -> Flow[str]:
    """Ask, unless there is only one thing to do."""
    if len(decision.options) == 1:
        return next(iter(decision.options))
    return (yield decision)


_FACES: Final = {str(face): str(face) for face in range(1, 7)}


def roll_die(prompt: str, stream: str, seat: int | None = None) -> Flow[int]:
    return int((yield Chance("die", prompt, _FACES, None, stream, seat)))


def unlisted_answer(values: Mapping[str, object]) -> str:
    """The answer that describes a piece which is not listed."""
    return json.dumps(values, sort_keys=True, ensure_ascii=False)


def unlisted_values(answer: str) -> dict[str, Any] | None:
    """What was typed about an unlisted piece, or None for an ordinary answer."""
    if not answer.startswith("{"):
        return None
    try:
        values: dict[str, Any] = json.loads(answer)
    except (ValueError, RecursionError):
        return None
    return values


def current_key(request: Request, answer: str) -> str:
    """The answer as the rules know it today."""
    if isinstance(request, Decision) and request.former:
        return request.former.get(answer, answer)
    return answer


def is_legal(request: Request, answer: str) -> bool:
    if current_key(request, answer) in request.options:
        return True
    if not isinstance(request, Chance) or not request.unlisted:
        return False
    values = unlisted_values(answer)
    if values is None:
        return False
    blanks = [each for each in request.unlisted if not each.is_optional or each.key in values]
    return len(values) == len(blanks) and all(each.holds(values.get(each.key)) for each in blanks)
