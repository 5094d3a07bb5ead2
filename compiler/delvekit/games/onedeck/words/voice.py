"""How a power's sentence opens, and its text on a card and in a prompt."""

from functools import lru_cache
from typing import Final

from delvekit import abilities
from delvekit.abilities import Aimed, AnyVerb, Frame, OneOf, ability_text
from delvekit.games.onedeck.pieces import Power, foe_of
from delvekit.pack import Pack
from delvekit.pack.markup import parse
from delvekit.phrases import YOU, Noun, Order, Pattern, any_of, phrase

DISCARD_IT: Final = Pattern("discard it")
_OPENINGS: Final = {
    "floor_starts": Pattern("as each floor begins"),
    "turn_starts": Pattern("each turn"),
    "before_roll": Pattern("before rolling"),
    "after_roll": Pattern("after rolling"),
    "skill_used": Pattern("for each skill used"),
    "faced": Pattern("at the start"),
    "wounded": Pattern("when the boss survives being wounded"),
    "dies": Pattern("when the boss is beaten"),
    "encounter_ends": Pattern("after each encounter"),
    "turn_ends": Pattern("at the end of each turn"),
}
_OWN_OPENINGS: Final = {
    "card": {
        "door_opens": Pattern("when this door is opened"),
        "encounter_ends": Pattern("afterwards"),
    },
    "boss": {
        "faced": Pattern("each round"),
        "wounded": Pattern("when it survives being wounded"),
        "dies": Pattern("when it is beaten"),
        "encounter_ends": Pattern("after each round"),
    },
    "floor": {"faced": Pattern("each encounter")},
}
_DEEDS: Final = {
    "explores": Pattern("explore"),
    "door_opens": Pattern("open a door"),
    "flees": Pattern("flee"),
    "covered": Pattern("cover a box"),
    "damaged": Pattern("take damage"),
    "descends": Pattern("descend"),
    "loots": Pattern("take loot"),
    "levels_up": Pattern("gain a level"),
}
"""These follow "when you", which a run of them says once."""
_PIECES: Final = {"floor": Noun(Pattern("this floor")), "boss": Noun(Pattern("the boss"))}
_THIS_CARD: Final = Noun(Pattern("this card"))
_ICON_WORDS: Final = {"heart": "damage", "any": "grey"}


class Voice(abilities.Voice):
    def __init__(self, pack: Pack, power: Power) -> None:
        super().__init__(pack, power.ability)
        self.power = power
        self.foe = "" if power.is_heros else foe_of(power.ability.source) or ""
        self.piece = _PIECES.get(self.foe, _THIS_CARD)

    def chooser(self) -> Noun:
        return YOU if self.power.is_heros else Noun(phrase("the party"))

    def spoken(self, markup: str) -> str:
        return spoken(markup)

    def frame(self) -> Frame:
        ability, power, frame = self.ability, self.power, Frame(self.ability)
        if power.role == "skill" and (ability.limit, ability.times) == ("once_per_encounter", 1):
            frame.limit = ""  # Every skill is, and the reference card says so.
        die = self._die(frame)
        if power.whens == ["rolled"] and not frame.conditions and self._only_discards():
            frame.steps = phrase("discard each {die} rolled", die=die)
        else:
            frame.opening = self._opening(die)
        if power.role == "trait" and ability.optional:
            frame.terms = "bargain"
        if power.role == "feat" and ability.when == "before_roll":
            frame.terms = "purpose"
            verbs = ability.steps.verbs
            if verbs and not self._is_order(verbs[0]):  # Not "you may this card gains".
                frame.terms, frame.cost = "bargain", None if ability.costs else phrase("use this")
        if ability.uses("store"):
            frame.notes.append(phrase("Before any roll, you may add stored dice to it."))
        if not power.works_at_boss:
            frame.notes.append(phrase("Not against the boss."))
        return frame

    def _is_order(self, verb: AnyVerb) -> bool:
        """Whether its clause tells the reader what to do."""
        if isinstance(verb, OneOf):
            return verb.by.target is None
        if isinstance(verb, Aimed):
            return isinstance(verb.tell(verb.target.noun(self), self), str | Order)
        return verb.name not in ("if", "may") and not verb.counters()

    def _die(self, frame: Frame) -> str:
        """ "For each 1 rolled" reads better than "for each die rolled, if it shows 1"."""
        conditions = frame.conditions
        if self.power.whens == ["rolled"] and conditions and conditions[0].name == "value":
            return any_of(sorted(conditions.pop(0).value))
        return phrase("die")

    def _only_discards(self) -> bool:
        return [verb.say(self) for verb in self.ability.steps.verbs] == [DISCARD_IT()]

    def _opening(self, die: str) -> str:
        openings = _OPENINGS | _OWN_OPENINGS.get(self.foe, {})
        said, says_you = "", False
        for when in self.power.whens:
            if when in _DEEDS and when not in openings:
                clause = _DEEDS[when]() if says_you else phrase("when you {do}", do=_DEEDS[when])
                says_you = says_you or not said
            elif when == "rolled":
                clause = phrase("for each {die} rolled", die=die)
            else:
                clause = str(openings.get(when, ""))
            said = any_of([said, clause]) if said and clause else said or clause
        return said


def power_text(pack: Pack, power: Power) -> str:
    """A power as one paragraph of markup."""
    return ability_text(Voice(pack, power))


@lru_cache(maxsize=1024)
def power_label(pack: Pack, power: Power) -> str:
    """A power in a prompt or a transcript."""
    return f"{power.name} – {spoken(ability_text(Voice(pack, power), named=False))}"


@lru_cache(maxsize=1024)
def spoken(markup: str) -> str:
    """Rules text for a prompt, where an icon must be a word: `gain strength 6`."""
    spans, said = parse(markup), ""
    for at, span in enumerate(spans):
        if span.icon:
            is_valued = at + 1 < len(spans) and spans[at + 1].text[:1].isdigit()
            said += _ICON_WORDS.get(span.text, span.text) + " " * is_valued
        else:
            said += span.text.replace("\N{NO-BREAK SPACE}", " ")
    return said
