"""How a piece's text refers to its pet, and how its sentences open."""

from collections.abc import Mapping
from typing import ClassVar

from delvekit import abilities
from delvekit.abilities import Ability, Frame, Gain, Guarded, OfQuantity, OneOf, walk
from delvekit.games.petz.words.nouns import NEED_NAMES
from delvekit.games.petz.words.triggers import GUESTS, NEED_MOMENTS, OWN_NEED
from delvekit.pack import Pack
from delvekit.pack.markup import parse
from delvekit.phrases import IT, Noun, Pattern, phrase

MOST_GOLD = 999
"""Gold that is gained `per` gold doubles, and each coin is one more way to form a group."""
_MUCH_GOLD = 20
_OF_A_SALE = frozenset(["price", "match", "sell"])
THE_PET = Noun(Pattern("the pet"), own=Pattern("its"))
_THIS_PET = Noun(Pattern("this pet"), own=Pattern("its"), pronoun=IT)
_OPENINGS = {
    "acquired": (Pattern("when you take this"), Pattern("when you take this")),
    "round_starts": (Pattern("at the start of each round"), Pattern("at the start of a round")),
    "before_draw": (Pattern("each round, before you draw needs"), Pattern("before you draw needs")),
    "care": (Pattern("each round"), Pattern("for one round")),
    "after_care": (Pattern("each round, after care"), Pattern("after care")),
    "exhibition": (
        Pattern("in each exhibition but the final ones"),
        Pattern("in an exhibition that is not final"),
    ),
    "wins": (Pattern("when you win an exhibition"), Pattern("when you win an exhibition")),
    "sold": (Pattern("when you sell a pet"), Pattern("when you sell a pet")),
    "ageing": (Pattern("before food spoils"), Pattern("before food spoils")),
    "round_ends": (Pattern("at the end of each round"), Pattern("at the end of a round")),
}
"""How each moment is said: of an ability that always works, and of one that works once."""
_OF_A_PET = {
    "exhibition": Pattern("when {pet} is judged in an exhibition that is not final"),
    "wins": Pattern("when {pet} wins an exhibition for you"),
    "sold": Pattern("when you sell {pet}"),
}
_OF_A_GUEST = {
    "round_starts": Pattern("at the start of this round"),
    "before_draw": Pattern("this round, before you draw needs"),
    "care": Pattern("this round, as you reveal your needs"),
    "after_care": Pattern("this round, after care"),
    "exhibition": Pattern("in this round's exhibition"),
    "wins": Pattern("if you win this round's exhibition"),
    "sold": Pattern("when you sell a pet this round"),
    "ageing": Pattern("this round, before food spoils"),
    "round_ends": Pattern("at the end of this round"),
}
_OF_ITS_OWN = {
    ("exhibitions", "exhibition"): Pattern("when you are judged here"),
    ("exhibitions", "wins"): Pattern("when you win here"),
    ("customers", "sold"): Pattern("when you sell a pet to this customer"),
}
_REVEALING = (
    Pattern("each round, as you reveal your needs"),
    Pattern("as you reveal your needs"),
)
_SHOWING = (
    Pattern("each round that {pet} shows {need}"),
    Pattern("when {pet} shows {need}"),
)


class Voice(abilities.Voice):
    periods: ClassVar[Mapping[str, Pattern]] = {"once_per_dungeon": Pattern("game")}

    def __init__(self, pack: Pack, ability: Ability) -> None:
        super().__init__(pack, ability)
        self.kind = "" if ability.holder.is_granted else ability.source.kind
        self.pet = _THIS_PET if self.kind == "pets" else THE_PET
        self.is_on_a_cage = self.kind in ("cages", "add_ons")

    def frame(self) -> Frame:
        ability, frame = self.ability, Frame(self.ability, self.periods)
        frame.opening, frame.terms = "" if ability.hearing else self._opening(), "offer"
        frame.leads = ability.optional or not ability.steps.verbs
        if ability.hearing and self.kind in GUESTS:
            frame.notes.append(self._reach())
        if ability.data.get("even_if_empty"):
            frame.notes.append(phrase("(This works with no pet here too.)"))
        if could_gain_much(ability):
            frame.notes.append(phrase("This cannot take you above {n} gold.", n=MOST_GOLD))
        return frame

    def _reach(self) -> str:
        data = self.ability.data
        heard = data["when"] if isinstance(data.get("when"), dict) else {}
        about = {*data.get("modify", ()), *data.get("forbid", ()), heard.get("would")} - {None}
        if self.kind != "customers" or about.isdisjoint(_OF_A_SALE):
            return phrase("(This round only.)")
        if about <= _OF_A_SALE:
            return phrase("(For this customer only.)")
        return phrase("(This round only, and in no sale to another customer.)")

    def _opening(self) -> str:
        ability, when = self.ability, self.when
        is_once = ability.limit != "always"
        if when is None:
            return ""
        if when in NEED_MOMENTS:
            return self._at_a_need(when, is_once)
        if self.kind in GUESTS and when in _OF_A_GUEST:
            return _OF_ITS_OWN.get((self.kind, when), _OF_A_GUEST[when])()
        if ability.holder.bearer == "pet" and when in _OF_A_PET:
            return _OF_A_PET[when](pet=self.pet)
        is_vague = when == "care" and not self._implies_its_moment()
        return (_REVEALING if is_vague else _OPENINGS[when])[is_once]()

    def _at_a_need(self, when: str, is_once: bool) -> str:
        ability = self.ability
        need = phrase("a need of this set's own")
        if when != OWN_NEED:
            need = phrase("[{icon}] {need}", icon=when, need=NEED_NAMES[when])
        if ability.holder.bearer != "pet":
            if self.kind in GUESTS:
                return phrase("this round, for each pet of yours that shows {need}", need=need)
            return phrase("when a pet of yours shows {need}", need=need)
        if not ability.steps.verbs:
            return phrase("at {need}", need=NEED_NAMES.get(when, need))
        if not self._implies_its_moment():
            return _SHOWING[is_once](pet=self.pet, need=need)
        # Walls that are always there need no moment at all.
        is_wall = when in ("anger", "magic") and not ability.optional
        return "" if is_wall else _OPENINGS["care"][is_once]()

    def _implies_its_moment(self) -> bool:
        """A verb that works at one moment only says which in its own words."""
        verbs = self.ability.verbs()
        return all(verb.triggers or isinstance(verb, (Guarded, OneOf)) for verb in verbs)

    def spoken(self, markup: str) -> str:
        return spoken(markup)


def could_gain_much(ability: Ability) -> bool:
    """Whether the limit on gold is near enough to belong on the card (Z104)."""
    gains = [each for verb in ability.verbs() if isinstance(verb, Gain) for each in verb.goods]
    for goods in gains:
        read = [word.quantity.name for word in walk(goods.parts) if isinstance(word, OfQuantity)]
        is_much = goods.amount is not None and goods.amount.guess() >= _MUCH_GOLD
        if goods.resource.name == "gold" and (is_much or "gold" in read or "reputation" in read):
            return True
    return False


def spoken(markup: str) -> str:
    """Our rules text for a terminal. Each of its icons stands beside its word, and is dropped."""
    return " ".join("".join(span.text for span in parse(markup) if not span.icon).split())
