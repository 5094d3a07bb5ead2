"""Whom a step can be aimed at (L85), and the verbs that are aimed."""

from collections.abc import Callable, Sequence

from delvekit import abilities
from delvekit.abilities import SAME, Amount, Pool, Role, Subject, Written, neighbours
from delvekit.abilities.language.declarations import BEARER
from delvekit.engine import Flow
from delvekit.games.lords.state import Creature, Invader, seat_name
from delvekit.games.lords.words.scene import Scene
from delvekit.games.lords.words.voice import Voice, one_of_class
from delvekit.phrases import IT, THEY, YOU, Noun, Pattern, any_of, phrase

_SELECTED = {
    "each": Noun(Pattern("every adventurer")),
    "choose": Noun(Pattern("any adventurer")),
    "random": Noun(Pattern("a random adventurer")),
}
_SELVES = {
    "adventurer": Noun(Pattern("this adventurer"), pronoun=THEY),
    "creature": Noun(Pattern("this creature"), pronoun=IT),
}


def _position(name: str, places: slice, noun: Pattern) -> Role[Scene, Voice]:
    """Nobody, where it is empty (L86)."""
    return Role(name, "adventurer", lambda scene: scene.lord.party[places], lambda _: Noun(noun))


def _same(scene: Scene) -> list[Invader]:
    """One who has just been captured can still be asked about by whoever hears of it."""
    chosen = scene.chosen
    if scene.heard and scene.heard.who is chosen and isinstance(chosen, Invader):
        return [chosen]
    if scene.released is not None and scene.released is chosen:
        return [scene.released]
    return [each for each in scene.lord.party if each is chosen]


def _next_to(name: str, step: int, noun: Pattern) -> Role[Scene, Voice]:
    """L123."""

    def members(scene: Scene) -> list[Invader]:
        party = scene.lord.party
        anchor = scene.invader or scene.chosen
        return [
            party[at + step]
            for at, each in enumerate(party)
            if each is anchor and 0 <= at + step < len(party)
        ]

    def said(voice: Voice) -> Noun:
        is_own = voice.ability.holder.bearer == "adventurer"
        return Noun(noun(whom=phrase("this one") if is_own else phrase("them")))

    return Role(name, "adventurer", members, said)


def _party(scene: Scene) -> list[Invader]:
    party = scene.lord.party
    if scene.is_listening and scene.heard and isinstance(who := scene.heard.who, Invader):
        return party if who in party else [*party, who]
    return party


def _creatures(scene: Scene) -> list[Creature]:
    staff = scene.lord.creatures
    if scene.is_listening and scene.heard and isinstance(who := scene.heard.who, Creature):
        return staff if who in staff else [*staff, who]
    return staff


def _pool(
    name: str, kind: str, members: Callable[[Scene], Sequence[Subject]], *nouns: Pattern
) -> Pool[Scene, Voice]:
    said = dict(zip(_SELECTED, map(Noun, nouns), strict=True))
    return Pool(name, kind, members, lambda _, how: said[how])


def _same_noun(voice: Voice) -> Noun:
    if voice.ability.uses("release", "pick"):
        return Noun(Pattern("that adventurer"))
    hearing = voice.ability.hearing
    if hearing and hearing.singles_out():
        return Noun(Pattern("that adventurer"))
    return Noun(Pattern("the same one"))


def _seat_names(scene: Scene) -> list[str]:
    return [seat_name(seat) for seat in range(len(scene.moves.lords))]


ROLES: list[Role[Scene, Voice]] = [
    _position("front", slice(1), Pattern("the front adventurer")),
    _position("second", slice(1, 2), Pattern("the second adventurer")),
    _position("rear", slice(-1, None), Pattern("the rear adventurer")),
    _next_to("ahead", -1, Pattern("the adventurer just ahead of {whom}")),
    _next_to("behind", 1, Pattern("the adventurer just behind {whom}")),
    Role(SAME, "adventurer", _same, _same_noun),
    Role(
        "self",
        BEARER,
        lambda scene: [scene.bearer],
        lambda voice: _SELVES.get(voice.ability.holder.bearer, YOU),
    ),
    *neighbours(_seat_names),
]
POOLS: list[Pool[Scene, Voice]] = [
    Pool("adventurer", "adventurer", _party, lambda _, how: _SELECTED[how]),
    _pool(
        "other_adventurer",
        "adventurer",
        lambda scene: [each for each in _party(scene) if each is not scene.invader],
        Pattern("every other adventurer"),
        Pattern("any other adventurer"),
        Pattern("another adventurer at random"),
    ),
    _pool(
        "creature",
        "creature",
        _creatures,
        Pattern("each of your creatures"),
        Pattern("one of your creatures"),
        Pattern("a random creature of yours"),
    ),
    _pool(
        "monster",
        "creature",
        lambda scene: scene.moves.monsters(_creatures(scene)),
        Pattern("each of your monsters"),
        Pattern("one of your monsters"),
        Pattern("a random monster of yours"),
    ),
    _pool(
        "other_creature",
        "creature",
        lambda scene: [each for each in _creatures(scene) if each is not scene.creature],
        Pattern("each of your other creatures"),
        Pattern("another of your creatures"),
        Pattern("another of your creatures at random"),
    ),
]


class Aimed(abilities.Aimed[Scene, Voice, Invader]):
    """A verb that does so much to adventurers, and may spare some of them with `except`."""

    kinds = ("adventurer",)

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.spared: list[str] = written.data.get("except", [])
        self.is_lethal = self.value == "remaining"
        has_number = not (self.is_lethal or self.aimed_by_value)
        self.amount = Amount(self.value if has_number else 0, self.field, written.reader)
        self.parts = self.amount.parts

    def usual_target(self) -> object:
        return "self" if self.ability.holder.bearer == "adventurer" else "front"

    def admits(self, scene: Scene, who: Invader) -> bool:
        spared = self.spared
        if scene.stage is not None and who not in scene.lord.party:
            return False
        return not spared or not (
            who.role in spared or ("front" in spared and who is scene.lord.party[0])
        )

    def suits(self, scene: Scene, who: Invader) -> bool:
        return (
            self.target.name != "choose" and not self.target.ranks
        ) or who.key not in scene.battle.immune

    def candidates(self, scene: Scene, for_later: bool = False) -> list[Invader]:
        battle = scene.battle
        if battle.won:
            return []
        if battle.taunted and scene.attacker:
            return [front for front in scene.lord.party[:1] if self.admits(scene, front)]
        return super().candidates(scene, for_later)

    def targets(self, scene: Scene, blow: int | None) -> Flow[list[Invader]]:
        """Whoever is alone in being hit is `same` from now on, picked or not."""
        scene.blow = blow
        aimed = (yield from self.aim(scene)) if self.target.picks else self.candidates(scene)
        scene.chosen = aimed[0] if len(aimed) == 1 else None
        return aimed

    def singles_out(self) -> bool:
        return self.target.name not in ("each", SAME) and self.target.number == 1

    def matters(self, scene: Scene) -> bool:
        """A step on `same` is no reason to act: the step that singles them out must be."""
        return bool(self.candidates(scene))

    def is_whole(self, scene: Scene) -> bool:
        return self.awaits_pick(scene) or self.matters(scene)

    def whom(self, voice: Voice) -> str:
        who = self.target.noun(voice)
        if not self.spared:
            return str(who)
        spared = any_of(
            [
                phrase("the front one") if word == "front" else one_of_class(word)
                for word in self.spared
            ]
        )
        if self.target.selector == "random":
            return phrase("{who} other than {spared}", who=who, spared=spared)
        if self.target.selector:
            return phrase("{who} but {spared}", who=who, spared=spared)
        return phrase("{who} unless that is {spared}", who=who, spared=spared)
