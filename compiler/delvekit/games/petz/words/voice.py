"""How a tile's text refers to its pet, and how its sentences open."""

from collections.abc import Mapping
from typing import ClassVar

from delvekit import abilities
from delvekit.abilities import Frame, Guarded, OneOf
from delvekit.games.petz.words.nouns import NEED_NAMES
from delvekit.pack.markup import parse
from delvekit.phrases import Noun, Pattern, phrase

THE_PET = Noun(Pattern("the pet"), own=Pattern("its"))
_OPENINGS = {
    "acquired": (Pattern("when you take this"), Pattern("when you take this")),
    "before_draw": (Pattern("each round, before you draw needs"), Pattern("before you draw needs")),
    "care": (Pattern("each round"), Pattern("for one round")),
    "exhibition": (
        Pattern("in each exhibition but the final ones"),
        Pattern("in an exhibition that is not final"),
    ),
    "ageing": (Pattern("before food spoils"), Pattern("before food spoils")),
}
"""How each moment is said: of an ability that always works, and of one that works once."""
_REVEALING = (
    Pattern("each round, as you reveal your needs"),
    Pattern("as you reveal your needs"),
)
_SHOWING = (
    Pattern("each round that the pet shows [{icon}] {need}"),
    Pattern("when the pet shows [{icon}] {need}"),
)


class Voice(abilities.Voice):
    periods: ClassVar[Mapping[str, Pattern]] = {"once_per_dungeon": Pattern("game")}

    def frame(self) -> Frame:
        ability, frame = self.ability, Frame(self.ability, self.periods)
        frame.opening, frame.terms = self._opening(), "offer"
        frame.leads = ability.optional or not ability.steps.verbs
        return frame

    def _opening(self) -> str:
        ability, when = self.ability, self.when
        is_once = ability.limit != "always"
        if when is None:
            return ""
        if when in _OPENINGS:
            is_vague = when == "care" and not self._implies_its_moment()
            return (_REVEALING if is_vague else _OPENINGS[when])[is_once]()
        if not ability.steps.verbs:
            return phrase("at {need}", need=NEED_NAMES[when])
        if not self._implies_its_moment():
            return _SHOWING[is_once](icon=when, need=NEED_NAMES[when])
        # Walls that are always there need no moment at all.
        is_wall = when in ("anger", "magic") and not ability.optional
        return "" if is_wall else _OPENINGS["care"][is_once]()

    def _implies_its_moment(self) -> bool:
        """A verb that works at one moment only says which in its own words."""
        verbs = self.ability.verbs()
        return all(verb.triggers or isinstance(verb, (Guarded, OneOf)) for verb in verbs)

    def spoken(self, markup: str) -> str:
        return spoken(markup)


def spoken(markup: str) -> str:
    """Our rules text for a terminal. Each of its icons stands beside its word, and is dropped."""
    return " ".join("".join(span.text for span in parse(markup) if not span.icon).split())
