"""What lies on a pet, to be tested and counted. A player's is that of their whole display."""

from collections.abc import Callable, Iterable, Sequence

from delvekit.abilities import (
    AnyWord,
    Bound,
    Holder,
    Measure,
    Problem,
    Quantity,
    Subject,
    Words,
    Written,
)
from delvekit.abilities import Scene as AnyScene
from delvekit.abilities import Voice as AnyVoice
from delvekit.abilities.core.subjects import Whose
from delvekit.abilities.language.declarations import owned
from delvekit.diagnostics import suggest
from delvekit.games.petz.state import Pet
from delvekit.games.petz.words import cards
from delvekit.games.petz.words.formulas import count_cards
from delvekit.games.petz.words.nouns import COLOR_NAMES, NEED_NAMES, need_id, need_markup
from delvekit.games.petz.words.pets import OfPet
from delvekit.games.petz.words.scene import Scene
from delvekit.games.petz.words.triggers import AFTER_CARE, WITH_CARDS
from delvekit.games.petz.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import YOU, Noun, Pattern, Plural, Said, any_of, phrase

_YOUR_PETS = Noun(Pattern("your pets"), person="many")
_KINDS = ("pet", "player")
_SO_MANY = {
    "at_least": Pattern("at least {things}"),
    "under": Pattern("fewer than {things}"),
    "at_most": Pattern("at most {things}"),
}


def pet_or_display(who: Noun | None) -> Noun:
    return _YOUR_PETS if who is None or who is YOU else who


def _pets(scene: Scene, who: Subject | None) -> list[Pet]:
    return [who] if isinstance(who, Pet) else scene.player.pets


def _shown(scene: Scene, who: Subject | None) -> tuple[str, ...]:
    """Cards that are still face down are not counted."""
    if not scene.player.revealed:
        return ()
    return tuple(sorted(card for pet in _pets(scene, who) for card in pet.cards))


def usual_subject(holder: Holder) -> str:
    return "self" if "pet" in holder.roles else "player"


def _so_many(bound: Bound, noun: Callable[[int], str], bare: str) -> str:
    n, relation = bound.number or 0, bound.relation
    if (relation, n) in (("under", 1), ("at_most", 0), ("is", 0)):
        return phrase("no {things}", things=bare)
    if (relation, n) in (("at_least", 1), ("over", 0), ("is_not", 0)):
        return phrase("any {things}", things=bare)
    return _SO_MANY[relation](things=noun(n)) if relation in _SO_MANY else bound.of(noun(n))


class OnPets(Quantity[Scene, Voice]):
    """`counted` is its noun with no number: `mutation`, `mutations`."""

    def __init__(
        self,
        name: str,
        counted: Callable[[int], str],
        count: Callable[[Scene, Subject | None], int],
        triggers: Sequence[str] | None = None,
    ) -> None:
        super().__init__(name, triggers, kinds=_KINDS)
        self.counted, self._count, self.style = counted, count, "count"

    def usual_role(self, holder: Holder) -> str:
        return usual_subject(holder)

    def read(self, scene: Scene, who: Subject | None) -> int:
        return self._count(scene, who)

    def bare(self) -> str:
        return self.counted(2)

    def things(self, voice: Voice, who: Noun | None) -> str:
        return phrase("{things} on {pet}", things=self.counted(2), pet=pet_or_display(who).object)

    def each(self, voice: Voice, who: Noun | None) -> str:
        return phrase("{things} on {pet}", things=self.counted(1), pet=pet_or_display(who).object)

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        def noun(n: int) -> str:
            return phrase("{n} {pieces}", n=n, pieces=self.counted(n))

        return pet_or_display(who).has(_so_many(bound, noun, self.counted(2)))


def _needs_of(name: Callable[[], object], icon: str) -> Callable[[int], str]:
    noun = Plural("[{icon}] {need} need", "[{icon}] {need} needs")
    return lambda n: noun(n, icon=icon, need=name())


def _of_cards(key: str, counted: Callable[[int], str]) -> OnPets:
    def count(scene: Scene, who: Subject | None) -> int:
        return count_cards(_shown(scene, who)).get(key, 0)

    return OnPets(key, counted, count, WITH_CARDS)


def _manure(scene: Scene, who: Subject | None) -> int:
    """Z86."""
    if not isinstance(who, Pet):
        return sum(plot.manure for plot in scene.player.plots)
    return 0 if who.plot is None else scene.player.plot_of(who).manure


class Manure(OnPets):
    def things(self, voice: Voice, who: Noun | None) -> str:
        if who is None or who is YOU:
            return phrase("[manure] manure in your cages")
        if who is voice.pet and voice.is_on_a_cage:
            return phrase("[manure] manure in this cage")
        return phrase("[manure] manure in {whose} cage", whose=who.possessive)

    def each(self, voice: Voice, who: Noun | None) -> str:
        return self.things(voice, who)

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        if (bound.relation, bound.number) in (("under", 1), ("at_most", 0), ("is", 0)):
            amount = phrase("no [manure] manure")
        else:
            amount = bound.of(phrase("{n} [manure] manure", n=bound.number))
        if who is None or who is YOU:
            return phrase("your cages hold {amount}", amount=amount)
        if who is voice.pet and voice.is_on_a_cage:
            return phrase("this cage holds {amount}", amount=amount)
        return phrase("{cage} holds {amount}", cage=owned(who, phrase("cage")), amount=amount)


TALLIES: list[Quantity[Scene, Voice]] = [
    OnPets(
        "mutations",
        Plural("[mutation] mutation", "[mutation] mutations"),
        lambda scene, who: sum(pet.mutations for pet in _pets(scene, who)),
    ),
    Manure("manure", Plural("[manure] manure", "[manure] manure"), _manure),
    *(_of_cards(need, _needs_of(NEED_NAMES[need], need)) for need in cards.NEEDS),
    _of_cards("colors", Plural("colour of card", "colours of card")),
    _of_cards("need_types", Plural("type of need", "types of need")),
]


def unknown_needs(pack: Pack, names: Iterable[str], word: AnyWord) -> list[Problem]:
    known = [*cards.NEEDS, *(each["name"] for each in pack.of("need_types"))]
    return [
        Problem(
            word.field,
            "unknown-reference",
            f"There is no need '{name}'.",
            suggest(name, known) or "List it under `need_types`.",
        )
        for name in names
        if not need_id(pack, name)
    ]


class Cards(Measure):
    """Some of the cards on a pet, or on all of a player's."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        of = written.data.get("of", "")
        self._belongs_to(Whose(written, of, usual_subject(self.ability.holder), _KINDS))

    def fits(self, pack: Pack, card: cards.Card) -> bool:
        raise NotImplementedError

    def counted(self, pack: Pack, n: int) -> str:
        raise NotImplementedError

    def moments(self) -> Sequence[str]:
        return WITH_CARDS

    def read(self, scene: AnyScene) -> int | None:
        assert isinstance(scene, Scene)
        if (who := self.subject(scene)) is None:
            return None
        return sum(self.fits(scene.moves.pack, cards.read(card)) for card in _shown(scene, who))

    def bare(self, voice: AnyVoice) -> str:
        return self.counted(voice.pack, 2)

    def things(self, voice: AnyVoice) -> str:
        pet = pet_or_display(self._noun(voice)).object
        return phrase("{things} on {pet}", things=self.bare(voice), pet=pet)

    def each(self, voice: AnyVoice) -> str:
        pet = pet_or_display(self._noun(voice)).object
        return phrase("{things} on {pet}", things=self.counted(voice.pack, 1), pet=pet)


class OfNeed(Cards):
    name = "need"

    def fits(self, pack: Pack, card: cards.Card) -> bool:
        return need_id(pack, self.value) in card.needs

    def counted(self, pack: Pack, n: int) -> str:
        return Plural("{need} need", "{need} needs")(n, need=need_markup(pack, self.value))

    def problems(self, pack: Pack) -> Iterable[Problem]:
        return unknown_needs(pack, [self.value], self)


class OfColor(Cards):
    name = "color"

    def fits(self, pack: Pack, card: cards.Card) -> bool:
        return card.color == self.value and not card.is_potion  # Z85

    def counted(self, pack: Pack, n: int) -> str:
        noun = Plural("[{icon}] {color} card", "[{icon}] {color} cards")
        return noun(n, icon=self.value, color=COLOR_NAMES[self.value])


class Shows(OfPet):
    name = "shows"
    roles = ("pet",)
    triggers = WITH_CARDS

    def holds(self, scene: Scene) -> bool:
        shown = count_cards(_shown(scene, self.pet(scene)))
        return any(need_id(scene.moves.pack, name) in shown for name in self.value)

    def say(self, voice: Voice, negated: bool) -> str:
        need, pet = any_of([need_markup(voice.pack, n) for n in self.value]), self.noun(voice.pet)
        if negated:
            return phrase("{pet} shows no {need}", pet=pet, need=need)
        return phrase("{pet} shows {need}", pet=pet, need=need)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        return unknown_needs(pack, self.value, self)


class NeedsMet(OfPet):
    """Z108."""

    name = "needs_met"
    roles = ("pet",)
    triggers = (*AFTER_CARE, "ageing", "round_ends")

    def holds(self, scene: Scene) -> bool:
        return self.pet(scene).is_content is self.value

    def say(self, voice: Voice, negated: bool) -> str:
        if self.value == negated:
            return phrase("{pet} had a need go unmet", pet=self.noun(voice.pet))
        return phrase("{pet} had all its needs met", pet=self.noun(voice.pet))


WORDS: Words = (OfNeed, OfColor, Shows, NeedsMet)
