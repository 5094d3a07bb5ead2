"""The point of view of an ability's text, and how its game would have the sentence framed."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Final, Literal

from mypy_extensions import mypyc_attr

from delvekit.abilities.language.limits import limit_text
from delvekit.abilities.language.words import Ability, AnyCondition
from delvekit.pack import Pack
from delvekit.pack.markup import escape, plain
from delvekit.phrases import YOU, Noun, Pattern, any_of, title

THIS: Final = Noun(Pattern("this"))


class Frame:
    """The parts of a sentence that are its game's to settle. It starts as the plainest."""

    def __init__(self, ability: Ability, periods: Mapping[str, Pattern] | None = None) -> None:
        self.limit = limit_text(ability.limit, ability.times, periods or {})
        self.opening = ""
        """The clause for the trigger."""
        self.conditions: list[AnyCondition] = list(ability.test.conditions)
        """Those that the opening has not taken in."""
        self.leads = False
        """The opening and the conditions stand before the colon, with the limit."""
        self.cost: str | None = None
        """What it costs, where that is not just what the ability says."""
        self.terms: Literal["demand", "offer", "bargain", "purpose"] = "demand"
        """`Pay 1: heal`, `You may pay 1: heal`, `When ..., you may pay 1: heal` or `You may pay 1
        to heal`. With no cost, the last is `You may heal`."""
        self.aside = ""
        """One more thing to say before the colon."""
        self.steps: str | None = None
        """What it does, where the game has a shorter way to say that."""
        self.notes: list[str] = []
        """Whole sentences to follow."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Voice:
    """How one ability's text refers to things. A game's voice adds the nouns of its roles."""

    periods: ClassVar[Mapping[str, Pattern]] = {}
    """Its game's own names for the periods of limits."""

    def __init__(self, pack: Pack, ability: Ability) -> None:
        self.pack = pack
        self.ability = ability
        self.when = ability.when
        self.piece = THIS
        """The piece that the ability is written on."""
        self.is_brief = False
        """It words the shortest form, for a piece with no room for a clearer one."""
        self.can_shorten = False
        """It has a noun that the shortest form does without."""

    def shorten(self) -> None:
        self.is_brief = True

    def chooser(self) -> Noun:
        """Who makes its choices: the one whom its scene's `chooser` gives."""
        return YOU

    def frame(self) -> Frame:
        return Frame(self.ability, self.periods)

    def reframe(self, frame: Frame) -> None:
        """An event's opening may take in a test, as a trigger's does in `frame`."""

    def spoken(self, markup: str) -> str:
        """The text for a prompt or a transcript, where there are no icons."""
        return plain(markup)


def any_kind(words: Iterable[str]) -> str:
    """`Elf or Dwarf`, from a set's own words for races, types and the like."""
    return any_of([escape(title(word)) for word in words])
