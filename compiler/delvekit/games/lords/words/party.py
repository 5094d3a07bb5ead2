"""An adventurer's numbers, and the verbs that reorder a party (L114)."""

from collections.abc import Callable

from delvekit import abilities
from delvekit.abilities import Acting, Bound, Holder, Quantity, Subject, Verb, Words, Written
from delvekit.engine import Chance, Decision, decide
from delvekit.games.lords.state import Invader
from delvekit.games.lords.words.scene import Scene
from delvekit.games.lords.words.triggers import IN_PLAY
from delvekit.games.lords.words.voice import Voice
from delvekit.phrases import Noun, Pattern, Plural, Said, phrase

_MOVES = {
    "front": Pattern("move {who} to the front"),
    "second": Pattern("move {who} to second place"),
    "rear": Pattern("move {who} to the rear"),
    "forward": Pattern("move {who} one place forward"),
    "back": Pattern("move {who} one place back"),
}
_ORDERS = {
    "reverse": Pattern("reverse the party's order"),
    "random": Pattern("shuffle the party"),
    "choose": Pattern("put the party in any order"),
}


class Trait(Quantity[Scene, Voice]):
    """A number that each adventurer has."""

    def __init__(
        self, name: str, count: Callable[[Scene, Invader], int], amount: Plural, noun: Pattern
    ) -> None:
        super().__init__(name, kinds=("adventurer",))
        self._count, self._amount = count, amount
        self.called(noun, "count" if name in ("hp", "wounds") else "scale")

    def usual_role(self, holder: Holder) -> str:
        return "self" if holder.bearer == "adventurer" else "front"

    def read(self, scene: Scene, who: Subject | None) -> int | None:
        return self._count(scene, who) if isinstance(who, Invader) else None

    def most(self, scene: Scene, who: Subject | None) -> int:
        return who.hp if isinstance(who, Invader) else 0

    def each(self, voice: Voice, who: Noun | None) -> str:
        assert who is not None
        if self.name == "wounds":
            return phrase("wound on {who}", who=who.object)
        return phrase("point of {value}", value=self.things(voice, who))

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        assert who is not None
        if bound.number is None:
            return who.has(bound.of(phrase("half {their} hit points", their=who.own)))
        if self.name != "position":
            return who.has(bound.of(self._amount(bound.number)))
        if bound.number == 1 and bound.relation in ("is", "at_most"):
            return who.states("{who} is at the front", "{who} are at the front")
        if bound.number == 1 and bound.relation in ("is_not", "over"):
            return who.states("{who} is not at the front", "{who} are not at the front")
        return who.states("{who} is in place {n}", "{who} are in place {n}", n=bound)


def _position(scene: Scene, who: Invader) -> int:
    party = scene.lord.party
    return party.index(who) + 1 if who in party else 0


TRAITS = [
    Trait(
        "hp",
        lambda _, who: who.left,
        Plural("{n} hit point left", "{n} hit points left"),
        Pattern("hit points left"),
    ),
    Trait(
        "max_hp",
        lambda _, who: who.hp,
        Plural("{n} hit point in full", "{n} hit points in full"),
        Pattern("full hit points"),
    ),
    Trait(
        "wounds", lambda _, who: who.wounds, Plural("{n} wound", "{n} wounds"), Pattern("wounds")
    ),
    Trait("power", lambda _, who: who.power, Plural("{n} power", "{n} power"), Pattern("power")),
    Trait("rank", lambda _, who: who.rank, Plural("rank {n}", "rank {n}"), Pattern("rank")),
    Trait("position", _position, Plural("place {n}", "place {n}"), Pattern("place in the party")),
]


def _tell_order(scene: Scene) -> None:
    if scene.log.is_read:
        names = ", ".join([each.name for each in scene.lord.party])
        scene.log("reorder", "The party is now, front first: {names}.", names=names)


class Move(abilities.Aimed[Scene, Voice, Invader]):
    name = "move"
    triggers = IN_PLAY
    aimed_by_value = True
    kinds = ("adventurer",)

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.where: str = written.data["to"]

    def admits(self, scene: Scene, who: Invader) -> bool:
        return who in scene.lord.party

    def suits(self, scene: Scene, who: Invader) -> bool:
        return self.admits(scene, who)

    def matters(self, scene: Scene) -> bool:
        return len(scene.lord.party) > 1 and super().matters(scene)

    def singles_out(self) -> bool:
        return not self.target.is_several and self.target.name != "same"

    def apply(self, scene: Scene, who: Invader) -> None:
        party = scene.lord.party
        if who not in party:
            return
        at = party.index(who)
        places = {"front": 0, "second": 1, "forward": max(0, at - 1), "back": at + 1}
        party.insert(places.get(self.where, len(party)), party.pop(at))
        scene.chosen = who
        _tell_order(scene)

    def tell(self, who: Noun, voice: Voice) -> str:
        return _MOVES[self.where](who=who.object)


class Reorder(Verb[Scene, Voice]):
    name = "reorder"
    triggers = IN_PLAY

    def matters(self, scene: Scene) -> bool:
        return len(scene.lord.party) > 1

    def act(self, scene: Scene) -> Acting:
        party = scene.lord.party
        if self.value == "reverse":
            party.reverse()
        for at in range(len(party) - 1) if self.value != "reverse" else ():
            left = {each.key: each for each in party[at:]}
            options = {key: each.name for key, each in left.items()}
            prompt = scene.log.words("Who takes place {n} in the party?", n=at + 1)
            if self.value == "random":
                key = yield Chance("random", prompt, options, None, scene.stream("reorder"))
            else:
                key = yield from decide(Decision(scene.seat, "choose", prompt, options, self))
            if left[key] in party:  # People may have corrected the table meanwhile.
                party.insert(at, party.pop(party.index(left[key])))
        _tell_order(scene)

    def say(self, voice: Voice) -> str:
        return _ORDERS[self.value]()


WORDS: Words = (Move, Reorder)
